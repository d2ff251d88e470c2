#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "literal.hpp"

namespace cluegrid {

// Which variable to decide next: the one with the greatest recent part in conflicts (VSIDS).
// They meet in a knock-out tournament, which unlike a heap needs no branches that are hard to predict.
class Order {
public:
    Order() = default;

    // All the variables start in it, except those whose activity is zero.
    explicit Order(std::vector<double> activities)
        : activities_(std::move(activities)), leaves_(std::bit_ceil(activities_.size() + 1)),
          winners_(2 * leaves_) {
        for (int variable = 0; variable < size_of(activities_); ++variable)
            winners_[leaves_ + variable] = activities_[variable] > 0 ? key(variable) : ABSENT;
        play_all();
    }

    bool is_set_up() const { return leaves_ > 0; }
    bool empty() const { return winners_[1] == ABSENT; }

    void insert(int variable) {
        if (winners_[leaves_ + variable] == ABSENT) promote(variable);
    }

    int pop() {
        const int variable = static_cast<int>(winners_[1] & (leaves_ - 1));
        Key best = winners_[leaves_ + variable] = ABSENT;
        for (std::size_t node = leaves_ + variable; node > 1; node /= 2)
            winners_[node / 2] = best = std::max(best, winners_[node ^ 1]);
        return variable;
    }

    void bump(int variable) {
        activities_[variable] += increment_;
        if (winners_[leaves_ + variable] != ABSENT) promote(variable);
    }

    void decay() {
        if ((increment_ /= DECAY) < RESCALE_AT) return;
        increment_ /= RESCALE_AT;
        for (int variable = 0; variable < size_of(activities_); ++variable) {
            activities_[variable] /= RESCALE_AT;
            if (Key& leaf = winners_[leaves_ + variable]; leaf != ABSENT) leaf = key(variable);
        }
        play_all();
    }

private:
    // An activity's bits, which sort as it does, with the variable in place of the lowest.
    using Key = std::uint64_t;
    static constexpr Key ABSENT = 0, PRESENT = Key{1} << 63;
    static constexpr double DECAY = 0.92, RESCALE_AT = 1e100;

    Key key(int variable) const {
        return PRESENT | (std::bit_cast<Key>(activities_[variable]) & ~Key{leaves_ - 1}) | variable;
    }

    void promote(int variable) {
        const Key raised = key(variable);
        for (std::size_t node = leaves_ + variable; node > 0; node /= 2)
            winners_[node] = std::max(winners_[node], raised);
    }

    void play_all() {
        for (std::size_t node = leaves_ - 1; node > 0; --node)
            winners_[node] = std::max(winners_[2 * node], winners_[2 * node + 1]);
    }

    std::vector<double> activities_;
    std::size_t leaves_ = 0;
    std::vector<Key> winners_; // node k is the better of nodes 2k and 2k + 1
    double increment_ = 1;
};

} // namespace cluegrid
