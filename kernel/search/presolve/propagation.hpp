#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "../pulse.hpp"
#include "small_counts.hpp"
#include "strands.hpp"
#include "tallies.hpp"

namespace cluegrid::presolving {

// What follows from a model's loop and from the counts on its slots. It can go back to the last keep().
// A function that returns false has found that the values so far lead to no solution.
class Propagation {
public:
    // Round a loop, most counts are small and meet at corners. Elsewhere they are compared as tallies.
    Propagation(const Model& model, int slots, Pulse& pulse)
        : model_(model), slots_(slots), pulse_(pulse), assignment_(model.variables),
          tallies_(assignment_, slots), small_(assignment_, model.loop ? slots : 0) {
        if (model.loop) strands_.emplace(assignment_, *model.loop);
    }
    Propagation(const Propagation&) = delete; // its parts point into it

    // Lists in `left_out` the counts that have variables past the slots.
    bool start(std::vector<int>& left_out) {
        const bool has_helpers = slots_ < model_.variables;
        auto is_helper = [&](int variable) { return variable >= slots_; };
        for (int count = 0; count < model_.groups.size(); ++count) {
            if (!model_.bounds[count].binds()) continue;
            const auto members = model_.groups[count];
            if (has_helpers && std::ranges::any_of(members, is_helper)) {
                left_out.push_back(count);
                continue;
            }
            const Bounds bounds = model_.bounds[count].remaining(0, size_of(members));
            if (bounds.empty()) return false;
            if (!strands_ || !small_.add(members, bounds)) tallies_.add(members, bounds);
        }
        for (Literal fact : model_.facts) {
            if (is_helper(variable_of(fact))) continue;
            if (assignment_.value(variable_of(fact)) == Value(!value_of(fact))) return false;
            assignment_.set_if_open(fact);
        }
        small_.start();
        tallies_.start();
        return run(ENDLESS);
    }

    Assignment& assignment() { return assignment_; }
    bool is_complete() const { return assignment_.size() == slots_; }
    bool lacks_loop() const { return strands_ && !strands_->is_closed(); }
    std::span<const Literal> news() const { return assignment_.since(kept_); }

    // Sets an open variable and follows it. With a `reach`, it may stop after that many values.
    bool follow(Literal lit, int reach = ENDLESS) {
        assignment_.set_if_open(lit);
        return run(reach);
    }

    // Calls visit(variable) for those near the news, some more than once.
    template <class Visit> void keep(Visit visit) {
        if (!tallies_.empty())
            for (Literal lit : news()) tallies_.each_neighbour(variable_of(lit), visit);
        small_.keep_changes(visit);
        if (strands_) strands_->keep_changes();
        kept_ = taken_;
    }

    void undo() {
        if (!tallies_.empty())
            while (taken_ > kept_) tallies_.take_back(assignment_[--taken_]);
        tallies_.forget_changes();
        small_.undo_changes();
        if (strands_) strands_->undo_changes();
        assignment_.shrink_to(taken_ = kept_);
    }

private:
    static constexpr int ENDLESS = std::numeric_limits<int>::max();

    // The cheapest work comes first.
    bool run(int reach) {
        const bool has_tallies = !tallies_.empty(), has_loop = strands_.has_value();
        for (;;) {
            if (taken_ < assignment_.size()) {
                pulse_.tick();
                if (reach-- == 0) return true;
                const Literal lit = assignment_[taken_++];
                if (has_tallies && !tallies_.take(lit)) return false;
                if (has_loop && !(small_.take(lit) && strands_->take(lit))) return false;
            } else if (small_.has_news()) {
                if (!small_.pass_on()) return false;
            } else if (tallies_.has_changed()) {
                pulse_.tick();
                if (!tallies_.compare_next()) return false;
            } else {
                return true;
            }
        }
    }

    const Model& model_;
    int slots_;
    Pulse& pulse_;
    Assignment assignment_;
    Tallies tallies_;
    SmallCounts small_;
    std::optional<Strands> strands_;
    int taken_ = 0, kept_ = 0; // values that the constraints have been told of, and that undo() leaves
};

} // namespace cluegrid::presolving
