#pragma once

#include <cstdint>

namespace cluegrid {

constexpr int NONE = -1;

// A variable's state. The numbers are the bytes of a position in Python.
enum Value : std::uint8_t { OFF = 0, ON = 1, OPEN = 2 };

// The statement "this variable has this value", packed as 2 * variable + value.
using Literal = int;

constexpr Literal literal(int variable, bool value) { return 2 * variable + value; }
constexpr int variable_of(Literal lit) { return lit >> 1; }
constexpr bool value_of(Literal lit) { return lit & 1; }
constexpr Literal negated(Literal lit) { return lit ^ 1; }

template <class Container> int size_of(const Container& items) { return static_cast<int>(items.size()); }

} // namespace cluegrid
