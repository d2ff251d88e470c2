#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "../model.hpp"
#include "assignment.hpp"
#include "ways.hpp"

namespace cluegrid::presolving {

// Counts of up to four members, each kept as the set of its ways. Two that share a pair of members agree on
// the values that the pair may have, so what one knows travels along a chain of them.
class SmallCounts {
public:
    SmallCounts(Assignment& assignment, int variables) : assignment_(assignment), holders_(variables) {
        counts_.reserve(variables + 2);
        counts_.push_back({.ways = ALL_WAYS}); // holds the places that no count does
    }

    // False if it does not fit. The bounds must be ones that the members can reach. Call start() after the
    // last.
    bool add(std::span<const int> members, const Bounds& bounds) {
        const int size = size_of(members), index = size_of(counts_);
        if (size > PLACES) return false;
        for (int variable : members)
            if (holders_[variable].back() != NO_HOLDER) return false;
        Count& count = counts_.emplace_back();
        count.ways = ways_within(size, bounds);
        count.wanted = (1u << 2 * size) - 1;
        count.members.fill(size > 0 ? members[0] : 0);
        for (int place = 0; place < size; ++place) {
            count.members[place] = members[place];
            auto holder = holders_[members[place]].begin();
            for (; *holder != NO_HOLDER; ++holder) {
                Count& other = counts_[*holder >> 3];
                const int its_place = *holder & 7;
                if (other.met >> 4 == index) {
                    const int first = other.met & 3, its_first = other.met >> 2 & 3;
                    link(count, first, place, *holder >> 3, its_first, its_place);
                    link(other, its_first, its_place, index, first, place);
                }
                other.met = index << 4 | its_place << 2 | place;
            }
            *holder = index << 3 | place;
        }
        return true;
    }

    void start() {
        // Each change takes a way from a count.
        changes_ = std::make_unique_for_overwrite<Change[]>(counts_.size() * WAYS);
        news_ = std::make_unique_for_overwrite<News[]>(counts_.size() * WAYS);
        for (int index = 1; index < size_of(counts_); ++index) {
            const Count& count = counts_[index];
            news_[told_] = {index, count.wanted & ~traits_of(count.ways)};
            told_ += news_[told_].lost != 0;
        }
    }

    // False if a count has no way left.
    bool take(Literal lit) {
        bool holds = true;
        for (int holder : holders_[variable_of(lit)]) {
            const int place = holder & 7;
            holds &= narrow(holder >> 3, WAYS_WITH[place][value_of(lit)], TRAITS_AT[place]);
        }
        return holds;
    }

    bool has_news() const { return heard_ < told_; }

    // Passes on what one count has learnt. False if that leaves another no way.
    bool pass_on() {
        const auto [index, lost] = news_[heard_++];
        const Count& count = counts_[index];
        for (Traits values = lost & VALUES; values != 0; values &= values - 1) {
            const int trait = std::countr_zero(values);
            assignment_.set_if_open(literal(count.members[trait >> 1], !(trait & 1)));
        }
        const Traits left = traits_of(count.ways);
        for (Traits pairs = lost & OPEN_PAIRS[left & VALUES]; pairs != 0;) {
            const int shift = std::countr_zero(pairs) & ~3;
            pairs &= ~(15u << shift);
            const int link = count.links[shift / 4 - 2], places = link & 15;
            if (!narrow(link >> 4, WAYS_OF_PAIR[places][left >> shift & 15], 15u << PAIR_SHIFT[places]))
                return false;
        }
        return true;
    }

    // Calls visit(variable) for the members of the counts that have changed since the last call.
    template <class Visit> void keep_changes(Visit visit) {
        for (const Change& change : std::span(changes_.get(), changed_))
            if (const Count& count = counts_[change.count]; !std::has_single_bit(count.ways))
                for (int variable : count.members) visit(variable);
        changed_ = heard_ = told_ = 0;
    }

    void undo_changes() {
        for (; changed_ > 0; --changed_)
            counts_[changes_[changed_ - 1].count].ways = changes_[changed_ - 1].ways;
        heard_ = told_ = 0;
    }

private:
    static constexpr int NO_HOLDER = PLACES;

    struct Count {
        Ways ways = 0;
        Traits wanted = 0; // its members' values, and the pairs that it shares
        int met = 0;       // while adding: the last count to share a member, and that member's two places
        std::array<int, PLACES> members = {};
        std::array<int, PAIRS> links = {}; // 16 * the count that shares the pair + its places there
    };
    struct Holders : std::array<int, 4> { // 8 * count + place
        Holders() { fill(NO_HOLDER); }
    };
    struct Change {
        int count;
        Ways ways; // before
    };
    struct News {
        int count;
        Traits lost;
    };

    static void link(Count& count, int first, int second, int other, int its_first, int its_second) {
        const int shift = PAIR_SHIFT[4 * first + second];
        count.wanted |= 15u << shift;
        count.links[shift / 4 - 2] =
            other << 4 | (first < second ? 4 * its_first + its_second : 4 * its_second + its_first);
    }

    // Most of the time goes here. It takes no branch, as none could be predicted.
    bool narrow(int index, Ways allowed, Traits known) {
        Count& count = counts_[index];
        const Ways before = count.ways, after = before & allowed;
        const Traits lost = traits_of(before) & ~traits_of(after) & count.wanted & ~known;
        count.ways = after;
        changes_[changed_] = {index, before};
        changed_ += after != before;
        news_[told_] = {index, lost};
        told_ += lost != 0;
        return after != 0;
    }

    Assignment& assignment_;
    std::vector<Count> counts_;
    std::vector<Holders> holders_; // by variable
    std::unique_ptr<Change[]> changes_;
    std::unique_ptr<News[]> news_;
    std::size_t changed_ = 0, told_ = 0, heard_ = 0;
};

} // namespace cluegrid::presolving
