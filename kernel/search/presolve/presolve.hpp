#pragma once

#include "../model.hpp"
#include "../pulse.hpp"

namespace cluegrid {

// Adds to the model's facts what follows quickly from its loop and from the counts on its first `slots`
// variables. Search would take many conflicts to learn it. True if the facts are then the one solution.
bool presolve(Model& model, int slots, Pulse pulse);

} // namespace cluegrid
