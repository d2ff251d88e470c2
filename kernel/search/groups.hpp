#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "literal.hpp"

namespace cluegrid {

// Many short lists of numbers, stored end to end.
class Groups {
public:
    int size() const { return size_of(starts_) - 1; }

    std::span<const int> operator[](int group) const {
        return {members_.data() + starts_[group], members_.data() + starts_[group + 1]};
    }

    // Of the groups from `first` up to `last`, which is left out.
    std::span<const int> members_of(int first, int last) const {
        return {members_.data() + starts_[first], members_.data() + starts_[last]};
    }

    std::span<const int> all_members() const { return members_; }

    // Build a group with add() for each member, then close().
    void add(int member) { members_.push_back(member); }
    void close() { starts_.push_back(size_of(members_)); }

    void append(std::span<const int> members) {
        members_.insert(members_.end(), members.begin(), members.end());
        close();
    }

    void extend(const Groups& more) {
        const int offset = size_of(members_), first = size_of(starts_);
        members_.insert(members_.end(), more.members_.begin(), more.members_.end());
        starts_.insert(starts_.end(), more.starts_.begin() + 1, more.starts_.end());
        for (int& start : std::span(starts_).subspan(first)) start += offset;
    }

    // Sorts pairs into `size` groups. `each_pair(visit)` calls visit(group, member), the same way twice.
    template <class Pairs> static Groups gathered(int size, Pairs each_pair) {
        Groups result;
        auto& starts = result.starts_;
        starts.assign(size + 2, 0);
        each_pair([&](int group, int) { ++starts[group + 2]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        result.members_.resize(starts.back());
        each_pair([&](int group, int member) { result.members_[starts[group + 1]++] = member; });
        starts.pop_back();
        return result;
    }

    bool has_repeats() const {
        if (members_.empty()) return false;
        const auto [least, most] = std::ranges::minmax(members_);
        std::vector<int> last_group(most - least + 1, NONE);
        for (int group = 0; group < size(); ++group)
            for (int member : (*this)[group])
                if (std::exchange(last_group[member - least], group) == group) return true;
        return false;
    }

    // For each number below `limit`, the groups that hold it.
    Groups transposed(int limit) const {
        return gathered(limit, [this](auto visit) {
            for (int group = 0; group < size(); ++group)
                for (int member : (*this)[group]) visit(member, group);
        });
    }

private:
    std::vector<int> starts_{0};
    std::vector<int> members_;
};

} // namespace cluegrid
