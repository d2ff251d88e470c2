#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "workings.hpp"

namespace cluegrid {

// A set of small numbers: bit k says that k is in it.
using Amounts = unsigned;

constexpr Amounts up_to(int most) { return (2u << most) - 1; }

// How many of 16 bits are set. A table, since x86-64 does not promise an instruction for it.
inline int bits_in(unsigned bits) {
    static constexpr auto TABLE = [] {
        std::array<std::uint8_t, 256> table{};
        for (int byte = 1; byte < 256; ++byte) table[byte] = table[byte / 2] + byte % 2;
        return table;
    }();
    return TABLE[bits & 255] + TABLE[bits >> 8];
}

// How many of a small count's open members may still be on.
inline Amounts still_needed(const Workings& work, int count) {
    const Bounds left = work.remaining(count);
    const Amounts range = up_to(left.most) >> left.least << left.least;
    return left.by_twos ? range & (0x55555555u << left.least) : range;
}

// How many may be on among `part` of the `open` members.
inline Amounts share_of(const Bounds& left, int open, int part) {
    const int least = std::max(0, left.least - (open - part)), most = std::min(part, left.most);
    const Amounts range = up_to(most) >> least << least;
    return left.by_twos && part == open ? range & (0x55555555u << least) : range;
}

// Whether `amounts` says that the members in `bits` are all off, or all on.
inline bool is_settled(unsigned bits, Amounts amounts) {
    return bits != 0 && (amounts == 1 || amounts == 1u << bits_in(bits));
}

// The pairs of small counts that share two open members or more.
class Overlaps {
public:
    // An overlap as one of its counts sees it. Sides k and k ^ 1 face each other.
    struct Side {
        int count;
        unsigned bits; // the shared members that were open at the start
    };

    explicit Overlaps(const Workings& work) {
        std::vector<int> found(work.counts(), NONE); // each later count's side of the overlap being gathered
        std::vector<Side> draft;
        for (int count = 0; count < work.counts(); ++count) {
            const Workings::Tally& tally = work.tally(count);
            if (!tally.active || tally.open < 2) continue;
            for (unsigned bits = tally.open_bits; bits != 0; bits &= bits - 1) {
                const int place = std::countr_zero(bits);
                work.each_count(work.model.groups[count][place], [&](int other, unsigned bit) {
                    if (other <= count || bit == 0) return;
                    if (found[other] == NONE) {
                        found[other] = size_of(draft);
                        draft.push_back({count, 0});
                        draft.push_back({other, 0});
                    }
                    draft[found[other]].bits |= 1u << place;
                    draft[found[other] + 1].bits |= bit;
                });
            }
            for (int side = 0; side < size_of(draft); side += 2) {
                found[draft[side + 1].count] = NONE;
                if (bits_in(draft[side].bits) < 2) continue;
                sides_.push_back(draft[side]);
                sides_.push_back(draft[side + 1]);
            }
            draft.clear();
        }
        sides_of_ = Groups::gathered(work.counts(), [&](auto visit) {
            for (int side = 0; side < size(); ++side) visit(sides_[side].count, side);
        });
    }

    int size() const { return size_of(sides_); }
    const Side& operator[](int side) const { return sides_[side]; }
    std::span<const int> sides_of(int count) const { return sides_of_[count]; }

private:
    std::vector<Side> sides_;
    Groups sides_of_;
};

} // namespace cluegrid
