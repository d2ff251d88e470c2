#include "ways.hpp"

#include <bit>

namespace cluegrid {

Literal Ways::next_choice(const Trail& trail) {
    for (Literal lit : literals().first(closed_))
        if (trail.truth(lit) == OPEN) return lit;
    return NONE;
}

// The ways that fit the literal's having this value. It has no branches, as values are hard to predict.
Ways::Word Ways::fitting(int index, Value value, int word) const {
    const Word listed = listing(word)[index];
    const Word drops_listed = 0 - Word{value == OFF}, drops_others = 0 - Word{value == ON && index < closed_};
    return ~((listed & drops_listed) | (~listed & drops_others));
}

void Ways::propagate(const Trail& trail, std::vector<Inference>& found) {
    const auto all = literals();
    left_.resize(words_);
    Word any_left = 0;
    for (int word = 0; word < words_; ++word) {
        Word left = all_ways(word);
        for (int index = 0; index < size_; ++index) left &= fitting(index, trail.truth(all[index]), word);
        any_left |= left_[word] = left;
    }
    if (any_left == 0) return found.push_back({NONE});
    for (int index = 0; index < size_; ++index) {
        if (trail.truth(all[index]) != OPEN) continue;
        Word with = 0, without = 0;
        for (int word = 0; word < words_; ++word) {
            with |= left_[word] & listing(word)[index];
            without |= left_[word] & ~listing(word)[index];
        }
        if (without == 0) found.push_back({all[index], 2 * index + OFF});
        if (with == 0 && index < closed_) found.push_back({negated(all[index]), 2 * index + ON});
    }
}

// With the inference denied, no way is left. Take the values that drop the most ways first, unless
// there are so many that choosing would take too long.
void Ways::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
    constexpr std::size_t MOST_WORK_TO_CHOOSE = 4'000'000;
    const bool is_choosy = table_->listing.size() * size_ <= MOST_WORK_TO_CHOOSE;
    const auto all = literals();
    auto dropped_by = [&](int index) {
        int count = 0;
        for (int word = 0; word < words_; ++word)
            if (const Word dropped = left_[word] & ~fitting(index, trail.truth(all[index]), word))
                count += std::popcount(dropped);
        return count;
    };
    auto drop = [&](int index, Value value) {
        for (int word = 0; word < words_; ++word) left_[word] &= fitting(index, value, word);
    };
    auto blame = [&](int index) {
        drop(index, trail.truth(all[index]));
        causes.push_back(variable_of(all[index]));
    };

    left_.resize(words_);
    for (int word = 0; word < words_; ++word) left_[word] = all_ways(word);
    if (inference.lit != NONE) drop(inference.detail / 2, Value(inference.detail % 2));
    candidates_.clear();
    for (int index = 0; index < size_; ++index) {
        if (trail.truth_at(all[index], moment) == OPEN) continue;
        if (is_choosy)
            candidates_.push_back(index);
        else if (dropped_by(index) > 0)
            blame(index);
    }
    while (!candidates_.empty()) {
        int best = NONE, most = 0, kept = 0;
        for (int index : candidates_) {
            const int dropped = dropped_by(index);
            if (dropped > 0) candidates_[kept++] = index;
            if (dropped > most) best = index, most = dropped;
        }
        candidates_.resize(kept);
        if (best != NONE) blame(best);
    }
}

} // namespace cluegrid
