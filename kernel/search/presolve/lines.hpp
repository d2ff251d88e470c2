#pragma once

#include <optional>
#include <vector>

#include "../groups.hpp"
#include "../pulse.hpp"

namespace cluegrid {

constexpr int LONGEST_SETTLED_LINE = 62;

// The values that places have, as far as one line at a time shows. Nothing if a line cannot hold its runs.
// Each line has different places, and room for its runs.
std::optional<std::vector<Value>> settle_lines(const Groups& lines, const Groups& runs, int places,
                                               Pulse& pulse);

} // namespace cluegrid
