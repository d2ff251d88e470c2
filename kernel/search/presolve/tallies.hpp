#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "../model.hpp"
#include "assignment.hpp"

namespace cluegrid::presolving {

// Counts of any size, alone and in pairs. A function that returns false has found a count broken.
class Tallies {
public:
    Tallies(Assignment& assignment, int variables) : assignment_(assignment), is_unshared_(variables) {}

    bool empty() const { return tallies_.empty(); }

    // The bounds must be ones that the members can reach. Call start() after the last.
    void add(std::span<const int> members, const Bounds& bounds) {
        const int spread = bounds.most - bounds.least;
        tallies_.push_back({.room = {size_of(members) - bounds.least, bounds.most},
                            .parity_from = bounds.by_twos ? spread + 1 : NONE,
                            .members = members});
    }

    void start() {
        if (empty()) return;
        holders_ = Groups::gathered(size_of(is_unshared_), [&](auto visit) {
            for (int index = 0; index < size_of(tallies_); ++index)
                for (int variable : tallies_[index].members) visit(variable, index);
        });
        changed_.resize(tallies_.size() + 1);
        for (int index = size_of(tallies_); index-- > 0;) note_change(index);
        for (const Tally& tally : tallies_)
            if (tally.is_full() || tally.parity_tells()) enforce(tally);
    }

    bool take(Literal lit) {
        bool holds = true;
        for (int index : holders_[variable_of(lit)]) {
            Tally& tally = tallies_[index];
            note_change(index);
            if (--tally.room[value_of(lit)] <= 0 || tally.parity_tells()) holds &= enforce(tally);
        }
        return holds;
    }

    void take_back(Literal lit) {
        for (int index : holders_[variable_of(lit)]) ++tallies_[index].room[value_of(lit)];
    }

    bool has_changed() const { return changes_ > 0; }
    void forget_changes() {
        while (has_changed()) next_changed();
    }

    // Compares a count that has changed with those that it overlaps. All values must have been taken.
    // Each shared member takes room from one count if it is off, and from the other if it is on. Two counts
    // say more together than apart only when those two rooms are just enough.
    bool compare_next() {
        const int index = next_changed();
        Tally& tally = tallies_[index];
        const auto [offs, ons] = tally.room;
        if (tally.is_full() || size_of(tally.members) > MOST_COMPARED) return true;
        // Counting on from a new base saves clearing what the last comparison counted.
        const std::int64_t base = base_ += 2 * MOST_COMPARED;
        std::array<int, MOST_COMPARED + 1> open;
        int opens = 0;
        for (int variable : tally.members) {
            open[opens] = variable;
            opens += assignment_.value(variable) == OPEN;
        }
        for (int variable : std::span(open).first(opens)) {
            for (int holder : holders_[variable]) {
                Tally& other = tallies_[holder];
                other.shared = std::max(other.shared, base) + (holder != index);
                if (other.shared - base != std::min(offs + other.room[ON], ons + other.room[OFF])) continue;
                const int before = assignment_.size();
                if (!squeeze(tally, other, ons + other.room[OFF] < offs + other.room[ON])) return false;
                if (assignment_.size() == before) continue;
                note_change(index);
                return true;
            }
        }
        return true;
    }

    // Visits the members of those of the variable's counts that are worth comparing.
    template <class Visit> void each_neighbour(int variable, Visit visit) const {
        for (int index : holders_[variable])
            if (const Tally& tally = tallies_[index];
                size_of(tally.members) <= MOST_COMPARED && !tally.is_full())
                for (int member : tally.members) visit(member);
    }

private:
    static constexpr int MOST_COMPARED = 16;

    struct Tally {
        std::array<int, 2> room; // how many more members may be off, and on
        int parity_from;         // in a count by twos, the sum of the rooms when one member is open
        int has_changed = false;
        std::int64_t shared = 0; // open members in common with the count being compared, from base_
        std::span<const int> members;

        bool parity_tells() const { return room[OFF] + room[ON] <= parity_from; }
        bool is_full() const { return room[OFF] == 0 || room[ON] == 0; }
    };

    // For a count that has run out of room, or whose parity tells.
    bool enforce(const Tally& tally) {
        const auto [offs, ons] = tally.room;
        if (offs < 0 || ons < 0) return false;
        if (offs + ons == 0) return true;
        if (offs + ons < tally.parity_from) return ons % 2 == 0;
        const bool value = offs == 0 || (ons > 0 && ons % 2 == 1);
        for (int variable : tally.members) assignment_.set_if_open(literal(variable, value));
        return true;
    }

    // The shared members use up the first count's room for `value`, and the second's for the opposite.
    bool squeeze(const Tally& first, const Tally& second, bool value) {
        int room = first.room[value] + second.room[!value];
        for (int variable : first.members) is_unshared_[variable] = true;
        for (int variable : second.members) {
            if (std::exchange(is_unshared_[variable], false))
                room -= assignment_.value(variable) == OPEN;
            else
                assignment_.set_if_open(literal(variable, value));
        }
        for (int variable : first.members)
            if (std::exchange(is_unshared_[variable], false))
                assignment_.set_if_open(literal(variable, !value));
        return room == 0;
    }

    void note_change(int index) {
        changed_[changes_] = index;
        changes_ += !std::exchange(tallies_[index].has_changed, true);
    }

    int next_changed() {
        const int index = changed_[--changes_];
        tallies_[index].has_changed = false;
        return index;
    }

    Assignment& assignment_;
    std::vector<Tally> tallies_;
    Groups holders_; // by variable
    std::vector<int> changed_;
    std::ptrdiff_t changes_ = 0;
    std::int64_t base_ = 0;
    std::vector<short> is_unshared_; // by variable, within squeeze()
};

} // namespace cluegrid::presolving
