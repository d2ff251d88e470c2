#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "../literal.hpp"
#include "../pulse.hpp"

namespace cluegrid {

// What follows from numbers that count cells next to their own, taken alone and in pairs. Nothing if they
// clash.
//
// Bit 3 * row + col of `shape` is set if that cell of the 3x3 block round a number is counted. The numbers
// that are met, with none of their cells left open, become NONE.
std::optional<std::vector<Literal>> settle_windows(int rows, int cols, unsigned shape, std::span<int> numbers,
                                                   Pulse& pulse);

} // namespace cluegrid
