// What every part of the sign-flip search shares: the problem, the best answer so far, and when to stop.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace flips {

using std::size_t;
using Sum = std::int64_t;
using Flips = std::vector<std::uint8_t>; // 1 for each flipped line

enum class Objective { min_total, max_total, fewest_flips, any };

// The cells' absolute values must add up to less than 2^62, so that twice any sum of them fits a Sum.
struct Problem {
    Problem(std::vector<Sum> values, size_t width, Objective goal, bool positive);

    std::span<const Sum> row(size_t index) const { return {cells.data() + index * cols, cols}; }

    // Every objective is a cost to make small.
    Sum cost(Sum total, Sum flip_count) const;
    // No answer costs less than this.
    Sum least_cost() const;

    std::vector<Sum> cells;
    size_t rows, cols;
    Objective objective;
    bool strict;

    Sum magnitude = 0;          // the sum of all absolute values
    Sum line_magnitude = 0;     // the most that one line's absolute values add up to
    Sum least_total = 0;        // no valid grid has a smaller total
    std::vector<Sum> col_needs; // no valid grid has smaller column sums
};

// Only an answer that costs strictly less replaces this one, so the first of equals stays.
struct Best {
    Sum cost;
    Flips rows, cols; // empty while `cost` is only a bound to beat

    // If set, nothing replaces the bound. Each valid pattern is added here: the columns' flips, then the
    // rows'.
    Flips* census = nullptr;
};

constexpr std::uint8_t EITHER_WAY = 2; // in a census: the row sums to zero

struct Stopped {};

// Counts work, roughly in cells touched, and asks every few milliseconds whether to go on.
class Pacer {
public:
    explicit Pacer(std::function<bool()> should_stop) : should_stop_(std::move(should_stop)) {}

    void spend(size_t work) {
        credit_ -= static_cast<Sum>(work);
        if (credit_ > 0) return;
        credit_ = interval;
        if (should_stop_()) throw Stopped{};
    }

    // Put off the next question by some hundredths of a second.
    void grant_grace() { credit_ += 8 * interval; }

private:
    static constexpr Sum interval = 1 << 22;
    std::function<bool()> should_stop_;
    Sum credit_ = interval;
};

} // namespace flips
