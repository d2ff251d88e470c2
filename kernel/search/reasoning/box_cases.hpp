#pragma once

#include "tactic.hpp"

namespace cluegrid {

// For levels 2 to 5. It must be asked only when level 1 has nothing to say.
std::unique_ptr<Tactic> box_cases(Workings& work, Pulse& pulse, int level);

} // namespace cluegrid
