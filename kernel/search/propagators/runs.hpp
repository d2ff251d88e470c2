#pragma once

#include <bitset>
#include <utility>

#include "../propagator.hpp"

namespace cluegrid {

// Along a line, the true literals form runs of given lengths, in order.
//
// The runs 2 and 1 are read as the pattern 011010, in which a 0 may repeat and the outer ones may be absent.
// A state is a place in the pattern, and all states move together as the bits of one set.
template <std::size_t MOST_STATES> class Runs final : public Propagator {
public:
    // The pattern, which has a state for each true literal, each run and one more, must fit MOST_STATES.
    Runs(std::vector<Literal> line, std::span<const int> lengths) : line_(std::move(line)) {
        int state = 0;
        gaps_.set(0);
        for (int length : lengths) {
            while (length-- > 0) filled_.set(++state);
            gaps_.set(++state);
        }
        ends_.set(state).set(std::max(state - 1, 0));
    }

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Runs>(*this); }
    std::span<const Literal> literals() const override { return line_; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        auto truth = [&](int place) { return trail.truth(line_[place]); };
        if (!look_back(truth)) return found.push_back({NONE});
        States states = 1;
        for (int place = 0; place < size_of(line_); ++place) {
            states = forward(states, truth(place)) & viable_[place];
            if (truth(place) != OPEN) continue;
            if ((states & gaps_).none()) found.push_back({line_[place], place});
            if ((states & filled_).none()) found.push_back({negated(line_[place]), place});
        }
    }

    // With the inference denied, no state is viable. Forget each value in turn while that stays so.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        auto truth = [&](int place) {
            if (place == inference.detail) return inference.lit == line_[place] ? OFF : ON;
            return trail.truth_at(line_[place], moment);
        };
        look_back(truth);
        States states = 1;
        for (int place = 0; place < size_of(line_); ++place) {
            const bool needed = place == inference.detail || (forward(states, OPEN) & viable_[place]).any();
            if (needed && place != inference.detail) causes.push_back(variable_of(line_[place]));
            states = forward(states, needed ? truth(place) : OPEN);
        }
    }

private:
    using States = std::bitset<MOST_STATES>;

    States allowed(Value truth) const {
        return (truth == ON ? States() : gaps_) | (truth == OFF ? States() : filled_);
    }
    States forward(States states, Value truth) const {
        return (states << 1 | (states & gaps_)) & allowed(truth);
    }

    // Finds, for each place, the states from which the rest of the line can be read. False if it cannot.
    template <class Truth> bool look_back(Truth truth) {
        viable_.resize(line_.size());
        States states = ends_;
        for (int place = size_of(line_) - 1; place >= 0; --place) {
            viable_[place] = states;
            states &= allowed(truth(place));
            states = states >> 1 | (states & gaps_);
        }
        return states[0];
    }

    std::vector<Literal> line_;
    States gaps_, filled_, ends_;
    std::vector<States> viable_;
};

} // namespace cluegrid
