#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "../groups.hpp"
#include "../propagators/diagram.hpp"

namespace cluegrid {

// A set of values. Bit 0 is the lowest.
using Values = std::uint64_t;

constexpr Values just(int value) { return Values(1) << value; }
constexpr Values lowest_values(int count) { return count < 64 ? just(count) - 1 : ~Values(0); }
constexpr bool is_several(Values values) { return (values & (values - 1)) != 0; }

// Each is true if the digits may make their amount in that way. - and / start from the largest digit.
struct Operations {
    bool add, subtract, multiply, divide;
};

// What a group of places must satisfy.
struct Restriction {
    enum Kind { APART, SUM, ARITHMETIC, DIAGRAM };

    Kind kind;
    Values apart = 0;  // none of these is there twice
    Values needed = 0; // each of these is there
    std::int64_t amount = 0;
    Operations operations = {};
    // Of a sum, each set of values that makes it. Of arithmetic, each way to fill the places, side by side.
    std::vector<Values> ways = {};
    std::shared_ptr<const Diagram> diagram = {};
};

// A puzzle in which each place takes one of `width` consecutive numbers, stated without Boolean variables.
// The methods that return a bool add nothing, and say false, if there would be too many cases.
struct Restrictions {
    static constexpr int MOST_VALUES = 64;

    Restrictions(int places, int lowest_number, int value_count)
        : lowest(lowest_number), width(value_count), allowed(places, lowest_values(value_count)) {}

    Values all_values() const { return lowest_values(width); }
    Values value_of(std::int64_t number) const {
        return lowest <= number && number < lowest + width ? just(static_cast<int>(number - lowest)) : 0;
    }

    void add(std::span<const int> places, Restriction restriction);
    void extend(const Restrictions& more);

    // The places hold different values from among the lowest `count`.
    void add_distinct(std::span<const int> places, int count);
    void add_apart(const Groups& groups, Values values);
    bool add_distinct_sum(std::span<const int> places, std::int64_t amount);
    bool add_arithmetic(std::span<const int> places, std::int64_t amount, Operations operations);

    // Whether no value may repeat in just these places, in this order or in reverse.
    bool keeps_apart(std::span<const int> places) const;

    int lowest, width;
    std::vector<Values> allowed; // by place
    std::vector<int> valueless;  // the places that take no value
    Groups scopes;               // by restriction
    std::vector<Restriction> list;
    bool refuted = false;
};

// What a search found before it stopped.
struct FirstSolutions {
    static constexpr int WANTED = 2;

    std::vector<std::vector<std::int8_t>> solutions; // each place's value, or NONE
    bool are_all = false;
};

} // namespace cluegrid
