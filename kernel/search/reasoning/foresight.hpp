#pragma once

#include <vector>

#include "../pulse.hpp"
#include "workings.hpp"

namespace cluegrid {

// What the solver can quickly tell of the solutions that fit the marks. No step rests on it: it only says
// which arguments are worth seeking.

bool is_surely_unique(const Workings& work, Pulse& pulse);

// By literal: whether it is open, and holds in every solution.
std::vector<char> surely_forced(const Workings& work, Pulse& pulse);

} // namespace cluegrid
