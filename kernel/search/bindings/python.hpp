#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include <nanobind/nanobind.h>

#include "../../gil.hpp"
#include "../propagator.hpp"
#include "../pulse.hpp"
#include "objects.hpp"

namespace cluegrid {

namespace nb = nanobind;

using WithoutGil = nb::call_guard<gil::Released>;
using Literals = std::vector<Literal>;
using Made = std::shared_ptr<Propagator>;

// Of adding many constraints at once: one may be unable to hold, or may name a place twice.
enum Outcome { ADDED, IMPOSSIBLE, REPEATED };

// Calls a Python function, which raises on a timeout or Ctrl-C. The caller keeps the function alive.
inline Pulse pulse_from(nb::handle check) {
    return Pulse([check] { gil::holding([check] { check(); }); });
}

inline void require(bool holds, const char* what) {
    if (!holds) throw std::invalid_argument(what);
}

// NONE for what is not an int, and the nearest for what is out of range. nanobind's cast is several times
// slower.
inline int as_int(nb::handle item) {
    if (!PyLong_Check(item.ptr())) return NONE;
    constexpr long long FURTHEST = 1 << 30;
    int overflow = 0;
    const long long number = long_of(item.ptr(), overflow);
    return static_cast<int>(overflow ? overflow * FURTHEST : std::clamp(number, -FURTHEST, FURTHEST));
}

// Numbers from Python index arrays unchecked in the inner loops, so they are checked on the way in.
template <class Numbers> void require_below(const Numbers& numbers, int limit) {
    bool inside = true;
    for (int number : numbers) inside &= static_cast<unsigned>(number) < static_cast<unsigned>(limit);
    if (!inside) throw std::out_of_range("index out of range");
}

template <class Source> nb::bytes values_as_bytes(const Source& source, int variables) {
    std::string values(variables, OPEN);
    for (int variable = 0; variable < variables; ++variable) values[variable] = source.value(variable);
    return nb::bytes(values.data(), values.size());
}

} // namespace cluegrid
