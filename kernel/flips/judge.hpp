// The exact verdict on one pattern of column flips.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "zero_rows.hpp"

namespace flips {

class Judge {
public:
    Judge(const Problem& problem, Best& best, Pacer& pacer)
        : problem_(problem), best_(best), pacer_(pacer), search_(problem, pacer), signs_(problem.cols),
          surplus_(problem.cols), rows_(problem.rows) {}

    // Makes the cheapest valid grid with these column flips the best, if it beats the best.
    void consider(const Flips& cols) {
        pacer_.spend(2 * problem_.cells.size());
        for (size_t j = 0; j < problem_.cols; ++j) {
            signs_[j] = cols[j] ? -1 : 1;
            surplus_[j] = -problem_.col_needs[j];
        }
        Sum total = 0, flip_count = std::count(cols.begin(), cols.end(), 1);
        zero_rows_.clear();
        for (size_t i = 0; i < problem_.rows; ++i) {
            const auto row = problem_.row(i);
            const Sum sum = std::inner_product(row.begin(), row.end(), signs_.begin(), Sum{0});
            if (sum == 0 && problem_.strict) return;
            if (sum == 0) zero_rows_.push_back(i);
            rows_[i] = sum < 0;
            flip_count += sum < 0;
            total += std::abs(sum);
            const Sum sign = sum < 0 ? -1 : 1;
            for (size_t j = 0; j < problem_.cols; ++j) surplus_[j] += sign * signs_[j] * row[j];
        }
        const Sum cost = problem_.cost(total, flip_count);
        if (cost >= best_.cost || total < problem_.least_total) return;

        search_.pose(zero_rows_, signs_, surplus_);
        if (best_.census) return enrol(cols);
        const bool flips_cost = problem_.objective == Objective::fewest_flips;
        size_t allowance = flips_cost ? static_cast<size_t>(best_.cost - cost - 1) : zero_rows_.size();
        // At the largest total no column is negative however the zero rows face, or flipping it would gain.
        if (problem_.objective == Objective::max_total) allowance = 0;
        while (search_.solve(allowance)) {
            const size_t extra = search_.flipped().size();
            best_ = {problem_.cost(total, flip_count + static_cast<Sum>(extra)), rows_, cols};
            for (size_t i : search_.flipped()) best_.rows[i] = 1;
            if (!flips_cost || extra == 0) break;
            allowance = extra - 1;
        }
    }

private:
    void enrol(const Flips& cols) {
        if (!search_.solve(zero_rows_.size())) return;
        for (size_t i : zero_rows_) rows_[i] = EITHER_WAY;
        best_.census->insert(best_.census->end(), cols.begin(), cols.end());
        best_.census->insert(best_.census->end(), rows_.begin(), rows_.end());
    }

    const Problem& problem_;
    Best& best_;
    Pacer& pacer_;
    ZeroRows search_;
    std::vector<Sum> signs_, surplus_;
    Flips rows_;
    std::vector<size_t> zero_rows_;
};

} // namespace flips
