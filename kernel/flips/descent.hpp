// Good answers quickly, without proof.
#pragma once

#include "problem.hpp"

namespace flips {

// Flips negative lines until none is left, `attempts` times: first from the grid as given (from random
// flips unless `seed` is 0), then from small random changes to the best grid these attempts reached.
void descend(const Problem& problem, size_t attempts, std::uint64_t seed, Best& best, Pacer& pacer);

} // namespace flips
