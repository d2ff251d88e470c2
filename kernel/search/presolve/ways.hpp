// Sets of the ways to give values to four places, and tables of what such a set allows.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "../model.hpp"

namespace cluegrid::presolving {

constexpr int PLACES = 4, PAIRS = 6, WAYS = 1 << PLACES;

// Bit w stands for the way in which place k has the value of bit k of w.
using Ways = std::uint32_t;
constexpr Ways ALL_WAYS = (1u << WAYS) - 1;

// What some way of a set has. Bit 2 * place + value stands for one value. Then each pair of places has four
// bits, one for each 2 * value + value, of which the lower place's comes first.
using Traits = std::uint32_t;
constexpr Traits VALUES = (1u << 2 * PLACES) - 1;

template <class Item, int SIZE, class Make> constexpr std::array<Item, SIZE> tabulate(Make make) {
    std::array<Item, SIZE> table{};
    for (int index = 0; index < SIZE; ++index) table[index] = make(index);
    return table;
}

template <class Test> constexpr Ways ways_where(Test test) {
    Ways ways = 0;
    for (unsigned way = 0; way < WAYS; ++way) ways |= Ways{test(way)} << way;
    return ways;
}

// By 4 * place + place: where the pair's traits begin.
constexpr auto PAIR_SHIFT = tabulate<std::uint8_t, 16>([](int places) {
    const int low = std::min(places / 4, places % 4), high = std::max(places / 4, places % 4);
    return 2 * PLACES + 4 * (high * (high - 1) / 2 + low);
});

constexpr auto TRAITS_OF_WAY = tabulate<Traits, WAYS>([](int way) {
    Traits traits = 0;
    for (int high = 0; high < PLACES; ++high) {
        traits |= 1u << literal(high, way >> high & 1);
        for (int low = 0; low < high; ++low)
            traits |= 1u << (PAIR_SHIFT[4 * low + high] + 2 * (way >> low & 1) + (way >> high & 1));
    }
    return traits;
});

// By the low byte of a set, and then by the high byte.
constexpr auto TRAITS_OF_BYTE = tabulate<Traits, 512>([](int byte) {
    Traits traits = 0;
    for (int way = 0; way < 8; ++way)
        if (byte >> way & 1) traits |= TRAITS_OF_WAY[byte / 256 * 8 + way];
    return traits;
});

constexpr Traits traits_of(Ways ways) {
    return TRAITS_OF_BYTE[ways & 255] | TRAITS_OF_BYTE[256 + (ways >> 8)];
}

// By place and value. A place past the last allows every way.
constexpr std::array<std::array<Ways, 2>, PLACES + 1> WAYS_WITH{
    {{0x5555, 0xaaaa}, {0x3333, 0xcccc}, {0x0f0f, 0xf0f0}, {0x00ff, 0xff00}, {ALL_WAYS, ALL_WAYS}}};

// By place: the traits that it has a part in.
constexpr auto TRAITS_AT = tabulate<Traits, PLACES + 1>([](int place) {
    Traits traits = 3u << 2 * place;
    for (int other = 0; other < PLACES && place < PLACES; ++other)
        if (other != place) traits |= 15u << PAIR_SHIFT[4 * place + other];
    return traits;
});

// By the VALUES of a set: the traits of the pairs in which both places can have either value.
constexpr auto OPEN_PAIRS = tabulate<Traits, VALUES + 1>([](int values) {
    Traits traits = ~VALUES;
    for (int place = 0; place < PLACES; ++place)
        if ((values >> 2 * place & 3) != 3) traits &= ~TRAITS_AT[place];
    return traits;
});

// By 4 * place + place, and then by that pair's four traits: the ways that have one of them.
constexpr auto WAYS_OF_PAIR = tabulate<std::array<std::uint16_t, 16>, 16>([](int places) {
    return tabulate<std::uint16_t, 16>([&](int traits) {
        return ways_where([&](unsigned way) -> bool {
            return traits >> (2 * (way >> places / 4 & 1) + (way >> places % 4 & 1)) & 1;
        });
    });
});

constexpr auto WAYS_WITH_TOTAL = tabulate<Ways, PLACES + 1>(
    [](int total) { return ways_where([&](unsigned way) { return std::popcount(way) == total; }); });

// For a count of `size` members. The places past them are off.
inline Ways ways_within(int size, const Bounds& bounds) {
    Ways ways = 0;
    for (int total = bounds.least; total <= std::min(bounds.most, size); total += 1 + bounds.by_twos)
        ways |= WAYS_WITH_TOTAL[total];
    return ways & ((1u << (1 << size)) - 1);
}

} // namespace cluegrid::presolving
