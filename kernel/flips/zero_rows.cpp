#include "zero_rows.hpp"

#include <algorithm>
#include <cstdlib>

namespace flips {
namespace {

// Most searches are over before remembering would pay.
constexpr size_t steps_before_remembering = 512;
constexpr size_t memory_bytes = 32 << 20, bytes_per_entry = 96;

} // namespace

void ZeroRows::pose(std::span<const size_t> rows, std::span<const Sum> col_signs,
                    std::span<const Sum> surplus) {
    const size_t cols = problem_.cols;
    rows_.clear();
    for (size_t index : rows) {
        Sum magnitude = 0;
        for (Sum value : problem_.row(index)) magnitude += std::abs(value);
        rows_.push_back({magnitude, index});
    }
    std::sort(rows_.begin(), rows_.end(), [](const Row& a, const Row& b) {
        return a.magnitude != b.magnitude ? a.magnitude > b.magnitude : a.index < b.index;
    });

    magnitudes_.assign(1, 0);
    for (const Row& row : rows_) magnitudes_.push_back(magnitudes_.back() + row.magnitude);
    changes_.resize(rows_.size() * cols);
    gains_.assign(changes_.size() + cols, 0);
    for (size_t depth = rows_.size(); depth--;) {
        for (size_t j = 0, at = depth * cols; j < cols; ++j, ++at) {
            changes_[at] = -2 * col_signs[j] * problem_.row(rows_[depth].index)[j];
            gains_[at] = gains_[at + cols] + std::max<Sum>(changes_[at], 0);
        }
    }
    start_.assign(surplus.begin(), surplus.end());
    if (!dead_ends_.empty()) dead_ends_ = {};
    pacer_.spend(4 * gains_.size());
}

// Depth first, without recursion: there can be half a million rows.
bool ZeroRows::solve(size_t allowance) {
    const size_t cols = problem_.cols, capacity = memory_bytes / (bytes_per_entry + cols * sizeof(Sum));
    surplus_ = start_;
    path_.clear();
    const auto usable = [&] { return std::min(allowance, rows_.size() - path_.size()); };
    const auto take = [&](Choice choice) {
        if (choice.flipped) turn(path_.size(), 1), --allowance;
        path_.push_back(choice);
    };

    for (size_t step = 0;; ++step) {
        const bool remembering = step >= steps_before_remembering;
        pacer_.spend(8 * cols + (remembering ? 256 : 0));
        const Sum missing = shortfall();
        if (missing == 0) break;

        bool failed = hopeless(missing, usable());
        if (!failed && remembering) {
            const auto known = dead_ends_.find(state());
            failed = known != dead_ends_.end() && known->second >= usable();
        }
        if (!failed) {
            take({shortfall(&changes_[path_.size() * cols]) < missing, false});
            continue;
        }
        for (;;) {
            if (path_.empty()) return false;
            const Choice choice = path_.back();
            path_.pop_back();
            if (choice.flipped) turn(path_.size(), -1), ++allowance;
            if (!choice.last_try) {
                take({!choice.flipped, true});
                break;
            }
            if (dead_ends_.size() >= capacity) dead_ends_.clear();
            if (remembering) dead_ends_[state()] = usable();
        }
    }

    flipped_.clear();
    for (size_t depth = 0; depth < path_.size(); ++depth)
        if (path_[depth].flipped) flipped_.push_back(rows_[depth].index);
    return true;
}

// How much the columns lack in all, after `change` if one is given.
Sum ZeroRows::shortfall(const Sum* change) const {
    Sum missing = 0;
    for (size_t j = 0; j < surplus_.size(); ++j)
        missing -= std::min<Sum>(surplus_[j] + (change ? change[j] : 0), 0);
    return missing;
}

bool ZeroRows::hopeless(Sum missing, size_t allowance) const {
    // Half of a zero-sum row's magnitude is negative, and a flip adds twice that to the columns it helps.
    const size_t depth = path_.size();
    if (missing > magnitudes_[depth + allowance] - magnitudes_[depth]) return true;
    for (size_t j = 0; j < surplus_.size(); ++j)
        if (surplus_[j] + gains_[depth * surplus_.size() + j] < 0) return true;
    return false;
}

void ZeroRows::turn(size_t depth, Sum direction) {
    for (size_t j = 0; j < surplus_.size(); ++j)
        surplus_[j] += direction * changes_[depth * surplus_.size() + j];
}

std::string ZeroRows::state() const {
    std::string key(reinterpret_cast<const char*>(surplus_.data()), surplus_.size() * sizeof(Sum));
    return key += std::to_string(path_.size());
}

} // namespace flips
