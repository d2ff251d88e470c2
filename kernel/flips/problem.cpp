#include "problem.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace flips {
namespace {

// What is known of a line's sum, whatever the signs of its cells.
struct Line {
    Sum magnitude = 0, largest = 0, divisor = 0;

    void add(Sum value) {
        magnitude += std::abs(value);
        largest = std::max(largest, std::abs(value));
        if (divisor != 1) divisor = std::gcd(divisor, value);
    }

    // A change of sign moves the sum by an even multiple of the divisor, and the other cells can
    // cancel only so much of the largest.
    Sum least_valid_sum(bool strict) const {
        if (divisor == 0) return strict;
        const Sum by_parity = (magnitude / divisor) % 2 ? divisor : strict ? 2 * divisor : 0;
        return std::max(by_parity, 2 * largest - magnitude);
    }
};

} // namespace

Problem::Problem(std::vector<Sum> values, size_t width, Objective goal, bool positive)
    : cells(std::move(values)), rows(cells.size() / width), cols(width), objective(goal), strict(positive) {
    std::vector<Line> columns(cols);
    for (size_t i = 0; i < rows; ++i) {
        Line line;
        for (size_t j = 0; j < cols; ++j) {
            line.add(row(i)[j]);
            columns[j].add(row(i)[j]);
        }
        magnitude += line.magnitude;
        line_magnitude = std::max(line_magnitude, line.magnitude);
        least_total += line.least_valid_sum(strict);
    }
    for (const Line& line : columns) {
        line_magnitude = std::max(line_magnitude, line.magnitude);
        col_needs.push_back(line.least_valid_sum(strict));
    }
    least_total = std::max(least_total, std::accumulate(col_needs.begin(), col_needs.end(), Sum{0}));
}

Sum Problem::cost(Sum total, Sum flip_count) const {
    switch (objective) {
    case Objective::min_total:
        return total;
    case Objective::max_total:
        return -total;
    case Objective::fewest_flips:
        return flip_count;
    default:
        return 0;
    }
}

Sum Problem::least_cost() const {
    return cost(objective == Objective::max_total ? magnitude : least_total, 0);
}

} // namespace flips
