#pragma once

#include "../model.hpp"
#include "../pulse.hpp"

namespace cluegrid {

// Adds to the model's facts what follows quickly from its loop and from the counts on its first `slots`
// variables. Search would take many conflicts to learn it. If the facts are then the one solution, they
// are all that it leaves of the model.
void presolve(Model& model, int slots, Pulse pulse);

} // namespace cluegrid
