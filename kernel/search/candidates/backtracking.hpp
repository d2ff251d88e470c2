#pragma once

#include "../pulse.hpp"
#include "restrictions.hpp"

namespace cluegrid {

// Search on each place's candidates, without learning. It stops early where clause learning would do better.
FirstSolutions first_solutions(Restrictions restrictions, Pulse pulse);

} // namespace cluegrid
