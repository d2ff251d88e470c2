#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// One of some *ways* holds. Each lists literals that are then true. Of the first `closed` literals, those
// that it does not list are then false.
class Ways final : public Propagator {
public:
    Ways(std::vector<Literal> literals, int closed, const Groups& ways)
        : literals_(std::move(literals)), closed_(closed), ways_(ways.size()), words_(ways_ / 64 + 1) {
        std::vector<Word> listing(literals_.size() * words_);
        for (int way = 0; way < ways_; ++way)
            for (int index : ways[way]) listing[index * words_ + way / 64] |= Word(1) << way % 64;
        listing_ = std::make_shared<const std::vector<Word>>(std::move(listing));
    }

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Ways>(*this); }
    std::span<const Literal> literals() const override { return literals_; }

    Literal next_choice(const Trail& trail) override {
        for (Literal lit : literals().first(closed_))
            if (trail.truth(lit) == OPEN) return lit;
        return NONE;
    }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        revive_all();
        for (int index = 0; index < size_of(literals_); ++index) drop(index, trail.truth(literals_[index]));
        if (is_none_left()) return found.push_back({NONE});
        for (int index = 0; index < size_of(literals_); ++index) {
            if (trail.truth(literals_[index]) != OPEN) continue;
            if (survivors(index, OFF) == 0) found.push_back({literals_[index], 2 * index + OFF});
            if (survivors(index, ON) == 0) found.push_back({negated(literals_[index]), 2 * index + ON});
        }
    }

    // With the inference denied, no way is left. Take the values that drop the most ways first, unless
    // there are so many that choosing would take too long.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        revive_all();
        if (inference.lit != NONE) drop(inference.detail / 2, Value(inference.detail % 2));
        const bool is_choosy = listing_->size() * literals_.size() <= MOST_WORK_TO_CHOOSE;
        for (int best = NONE; !is_none_left();) {
            int fewest = survivors(0, OPEN);
            for (int index = is_choosy ? 0 : best + 1; index < size_of(literals_); ++index) {
                const Value value = trail.truth_at(literals_[index], moment);
                if (value == OPEN) continue;
                if (const int left = survivors(index, value); left < fewest) {
                    fewest = left;
                    best = index;
                    if (!is_choosy) break;
                }
            }
            drop(best, trail.truth(literals_[best]));
            causes.push_back(variable_of(literals_[best]));
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t MOST_WORK_TO_CHOOSE = 4'000'000;

    // The ways that fit the literal's having this value.
    Word fitting(int index, Value value, int word) const {
        const Word listed = (*listing_)[index * words_ + word];
        return value == OFF ? ~listed : value == ON && index < closed_ ? listed : ~Word(0);
    }

    void revive_all() {
        left_.assign(words_, ~Word(0));
        left_.back() = (Word(1) << ways_ % 64) - 1;
    }

    void drop(int index, Value value) {
        for (int word = 0; value != OPEN && word < words_; ++word) left_[word] &= fitting(index, value, word);
    }

    int survivors(int index, Value value) const {
        int count = 0;
        for (int word = 0; word < words_; ++word)
            count += std::popcount(left_[word] & fitting(index, value, word));
        return count;
    }

    bool is_none_left() const { return std::ranges::count(left_, Word(0)) == words_; }

    std::vector<Literal> literals_;
    int closed_, ways_, words_;
    std::shared_ptr<const std::vector<Word>> listing_; // for each literal, a bit for each way that lists it
    std::vector<Word> left_;
};

} // namespace cluegrid
