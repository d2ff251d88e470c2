#pragma once

#include <vector>

#include "model.hpp"

namespace cluegrid {

// How far each of a model's counts has got, and which of them have come to force their open variables.
// Branches here would be mispredicted half of the time, so the loops have none.
class Tallies {
public:
    struct Tally {
        int ones, open;
        Bounds bounds;
        Literal guard; // NONE, or the count binds only while this is true
    };

    Tallies() = default;

    // Takes in the trail, which is there to stay. Count switchable[k] is guarded by variable model.variables
    // + k.
    Tallies(const Model& model, const Trail& trail, std::span<const int> switchable)
        : tallies_(model.groups.size()) {
        std::vector<int> unsettled(tallies_.size() + 1);
        int kept = 0;
        for (int count = 0; count < size_of(tallies_); ++count) {
            Tally& tally = tallies_[count] = {0, 0, model.bounds[count], NONE};
            if (!tally.bounds.binds()) continue;
            int ones = 0, open = 0;
            for (int variable : model.groups[count]) {
                ones += trail.value(variable) == ON;
                open += trail.value(variable) == OPEN;
            }
            tally = {ones, open, tally.bounds.remaining(0, size_of(model.groups[count])), NONE};
            const Bounds left = tally.bounds.remaining(ones, open);
            unsettled[kept] = count;
            kept += (left.least > 0) | (left.most < open) | (left.by_twos & (open > 0));
        }
        unsettled.resize(kept);
        for (int k = 0; k < size_of(switchable); ++k)
            tallies_[switchable[k]].guard = literal(model.variables + k, true);
        counts_of_ = Groups::gathered(model.variables + size_of(switchable), [&](auto visit) {
            for (int count : unsettled)
                for (int variable : model.groups[count]) visit(variable, count);
        });
        // A count is due at the start, at each of its bounds, for its parity, and for its guard.
        due_.resize(4 * kept + switchable.size() + 1);
        for (int count : unsettled) {
            const Tally& tally = tallies_[count];
            const Bounds left = tally.bounds.remaining(tally.ones, tally.open);
            due_[last_due_] = count;
            last_due_ += left.empty() | (left.most == 0) | (left.least == tally.open);
        }
    }

    const Tally& operator[](int count) const { return tallies_[count]; }

    // Leaves out the counts that could not be broken after the first trail.
    std::span<const int> counts_of(int variable) const { return counts_of_[variable]; }

    // A count cannot break without first forcing something, so only that needs noticing.
    void take_in(Literal lit) {
        const int one = value_of(lit), if_zero = one - 1;
        int last = last_due_;
        for (int count : counts_of_[variable_of(lit)]) {
            Tally& tally = tallies_[count];
            const int ones = tally.ones += one, open = --tally.open;
            const int bound = (tally.bounds.least & if_zero) | (tally.bounds.most & ~if_zero);
            due_[last] = count;
            last += (open > 0) & ((ones + (open & if_zero) == bound) | (open == tally.bounds.by_twos));
        }
        last_due_ = last;
    }

    void take_back(Literal lit) {
        for (int count : counts_of_[variable_of(lit)]) {
            tallies_[count].ones -= value_of(lit);
            ++tallies_[count].open;
        }
    }

    void make_due(int count) { due_[last_due_++] = count; }
    bool any_due() const { return first_due_ < last_due_; }
    int next_due() { return due_[first_due_++]; }
    void clear_due() { first_due_ = last_due_ = 0; }

private:
    std::vector<Tally> tallies_;
    Groups counts_of_; // by variable
    std::vector<int> due_;
    int first_due_ = 0, last_due_ = 0;
};

} // namespace cluegrid
