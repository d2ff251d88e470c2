// The exhaustive search. Once the columns' flips are chosen, each row must face the way that makes its
// sum positive, so only patterns of column flips are tried.
#pragma once

#include "block.hpp"
#include "problem.hpp"

namespace flips {

// Tries every pattern of the first `free_cols` columns (fewer than 64), keeping the others as in `cols`.
// Patterns are taken in counting order, whatever the bound, the lanes or the instruction set.
void walk(const Problem& problem, Flips cols, size_t free_cols, InstructionSet instructions, Best& best,
          Pacer& pacer);

} // namespace flips
