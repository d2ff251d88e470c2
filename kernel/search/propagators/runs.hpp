#pragma once

#include <algorithm>
#include <array>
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
    // With `blames_oldest`, explanations prefer the values that came first, which makes better learnt
    // clauses.
    Runs(std::vector<Literal> line, std::span<const int> lengths, bool blames_oldest)
        : line_(std::move(line)), blames_oldest_(blames_oldest) {
        int state = 0;
        entered_by_[OFF].set(0);
        for (int length : lengths) {
            while (length-- > 0) entered_by_[ON].set(++state);
            entered_by_[OFF].set(++state);
        }
        entered_by_[OPEN] = entered_by_[OFF] | entered_by_[ON];
        ends_.set(state).set(std::max(state - 1, 0));
    }

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Runs>(*this); }
    std::span<const Literal> literals() const override { return line_; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        places_.resize(line_.size());
        States states = ends_;
        for (int at = size_of(line_) - 1; at >= 0; --at) {
            places_[at].viable = states;
            states = backward(states, places_[at].truth = trail.truth(line_[at]));
        }
        if (!states[0]) return found.push_back({NONE});
        states = 1;
        for (int at = 0; at < size_of(line_); ++at) {
            states = forward(states, places_[at].truth) & places_[at].viable;
            const bool is_on = (states & entered_by_[OFF]).none(), is_off = (states & entered_by_[ON]).none();
            if ((is_on | is_off) & (places_[at].truth == OPEN)) found.push_back({line_[at] ^ is_off, at});
        }
    }

    // With the inference denied, the line cannot be read. Forget each value in turn while that stays so.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        if (line_.empty()) return;
        places_.resize(line_.size());
        suspects_.clear();
        for (int at = 0; at < size_of(line_); ++at) {
            Value& truth = places_[at].truth = trail.truth_at(line_[at], moment);
            if (at == inference.detail)
                truth = inference.lit == line_[at] ? OFF : ON;
            else if (truth != OPEN)
                suspects_.emplace_back(-trail.place(variable_of(line_[at])), at);
        }
        if (blames_oldest_) std::ranges::sort(suspects_);
        places_.front().reached = 1;
        places_.back().viable = ends_;
        int ahead = 0, behind = size_of(line_) - 1; // how far `reached` and `viable` are up to date
        for (const auto& [age, at] : suspects_) {
            for (; ahead < at; ++ahead)
                places_[ahead + 1].reached = forward(places_[ahead].reached, places_[ahead].truth);
            for (; behind > at; --behind)
                places_[behind - 1].viable = backward(places_[behind].viable, places_[behind].truth);
            if ((forward(places_[at].reached, OPEN) & places_[at].viable).any()) {
                causes.push_back(variable_of(line_[at]));
            } else {
                places_[at].truth = OPEN;
                ahead = at;
                if (blames_oldest_) behind = at; // otherwise no earlier place is still to come
            }
        }
    }

private:
    using States = std::bitset<MOST_STATES>;

    struct Place {
        States reached; // by reading the line up to here
        States viable;  // after this place, for reading the rest
        Value truth;
    };

    States forward(States states, Value truth) const {
        return (states << 1 | (states & entered_by_[OFF])) & entered_by_[truth];
    }
    States backward(States states, Value truth) const {
        states &= entered_by_[truth];
        return states >> 1 | (states & entered_by_[OFF]);
    }

    std::vector<Literal> line_;
    bool blames_oldest_;
    std::array<States, 3> entered_by_;
    States ends_;
    std::vector<Place> places_;
    std::vector<std::pair<int, int>> suspects_;
};

} // namespace cluegrid
