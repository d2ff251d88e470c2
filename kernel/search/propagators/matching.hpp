#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "../propagator.hpp"

namespace cluegrid {

// Each place can be given a value of its own. Counts see this one value at a time; a matching also sees
// Hall sets, in which n places use up n values. Clause learning alone needs exponential time for those.
class Matching final : public Propagator {
public:
    static constexpr int MOST_VALUES = 64;

    // `literals` holds, place by place, a literal for each value.
    Matching(std::vector<Literal> literals, int values)
        : literals_(std::move(literals)), values_(values), possible_(literals_.size() / values),
          holder_(values, NONE) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Matching>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    Effort effort() const override { return Effort::WHOLE_BOARD; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        read_values(trail, trail.size());
        if (match() != NONE) return found.push_back({NONE});
        // moves[v]: where a chain of swaps can send the holder of v, and those whom it displaces.
        Values moves[MOST_VALUES], unheld = 0;
        for (int value = 0; value < values_; ++value) {
            moves[value] = holder_[value] == NONE ? bit(value) : possible_[holder_[value]];
            if (holder_[value] == NONE) unheld |= bit(value);
        }
        for (int via = 0; via < values_; ++via)
            for (int value = 0; value < values_; ++value)
                if (moves[value] & bit(via)) moves[value] |= moves[via];
        for (int own = 0; own < values_; ++own) {
            if (holder_[own] == NONE) continue;
            for (Values rest = possible_[holder_[own]]; rest != 0; rest &= rest - 1) {
                const int value = std::countr_zero(rest), index = holder_[own] * values_ + value;
                if (!(moves[value] & (unheld | bit(own))))
                    found.push_back({negated(literals_[index]), index});
            }
        }
    }

    // With the inference denied, some places have too few values between them: blame the others' loss.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        const int denied = inference.lit == NONE ? NONE : inference.detail / values_;
        read_values(trail, moment);
        if (denied != NONE) possible_[denied] = bit(inference.detail % values_);
        auto blame = [&](int place) {
            for (int value = 0; value < values_ && place != denied; ++value)
                if (!(tried_ & bit(value))) causes.push_back(variable_of(literals_[place * values_ + value]));
        };
        blame(match());
        for (Values rest = tried_; rest != 0; rest &= rest - 1) blame(holder_[std::countr_zero(rest)]);
    }

private:
    using Values = std::uint64_t;
    static Values bit(int value) { return Values(1) << value; }

    void read_values(const Trail& trail, int moment) {
        auto lit = literals_.begin();
        for (Values& values : possible_) {
            values = 0;
            for (int value = 0; value < values_; ++value)
                values |= Values(trail.truth_at(*lit++, moment) != OFF) << value;
        }
    }

    // Mends the last matching. Returns a place that cannot be given a value, or NONE.
    int match() {
        placed_.assign(possible_.size(), false);
        for (int value = 0; value < values_; ++value) {
            if (holder_[value] != NONE && !(possible_[holder_[value]] & bit(value))) holder_[value] = NONE;
            if (holder_[value] != NONE) placed_[holder_[value]] = true;
        }
        for (int place = 0; place < size_of(possible_); ++place) {
            tried_ = 0;
            if (!placed_[place] && !find_value(place)) return place;
        }
        return NONE;
    }

    bool find_value(int place) {
        while (const Values untried = possible_[place] & ~tried_) {
            const int value = std::countr_zero(untried);
            tried_ |= bit(value);
            if (holder_[value] == NONE || find_value(holder_[value])) {
                holder_[value] = place;
                return true;
            }
        }
        return false;
    }

    std::vector<Literal> literals_;
    int values_;
    std::vector<Values> possible_; // by place
    std::vector<int> holder_;      // by value
    std::vector<char> placed_;
    Values tried_ = 0;
};

} // namespace cluegrid
