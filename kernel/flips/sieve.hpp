// Rules out nearly every pattern of column flips with vector arithmetic, and never one that could win.
#pragma once

#include <algorithm>
#include <bit>

#include "instructions.hpp"
#include "problem.hpp"

namespace flips {

// The scores that could still win: totals, or counts of flips for that objective.
struct Window {
    Sum least, most;

    Window(const Problem& problem, Sum bound) : least(problem.least_total), most(problem.magnitude) {
        if (problem.objective == Objective::min_total) most = std::min(most, bound - 1);
        if (problem.objective == Objective::max_total) least = std::max(least, 1 - bound);
        if (problem.objective == Objective::fewest_flips) {
            least = 0;
            most = std::min(static_cast<Sum>(problem.rows + problem.cols), bound - 1);
        }
    }
};

// Keeps the tables of a `Block`, and moves it from one pattern of the high columns to another.
template <class Lane> class Sieve {
public:
    static constexpr size_t block_size = Block<Lane>::size, low_cols = std::countr_zero(block_size);

    Sieve(const Problem& problem, InstructionSet instructions)
        : sift_(sift_for<Lane>(instructions)), rows_(padded(problem.rows, BATCH_ROWS)),
          cols_(padded(problem.cols, STRIP_COLS)), cells_(rows_ * cols_), columns_(problem.cols * rows_),
          col_sums_(cols_), col_needs_(cols_), low_by_row_(problem.rows * block_size),
          low_by_pattern_(block_size * rows_), low_flips_(block_size * cols_), low_scores_(block_size),
          group_losses_(rows_ <= MOST_ROWS_FOR_GROUPS ? rows_ / GROUP_ROWS * GROUP_SETS * STRIP_COLS : 0),
          minus_high_(rows_), high_flips_(cols_),
          block_{.rows = problem.rows,
                 .padded_rows = rows_,
                 .padded_cols = cols_,
                 .counts_flips = problem.objective == Objective::fewest_flips,
                 .strict = problem.strict,
                 .cells = cells_.data(),
                 .col_sums = col_sums_.data(),
                 .col_needs = col_needs_.data(),
                 .low_by_row = low_by_row_.data(),
                 .low_by_pattern = low_by_pattern_.data(),
                 .low_flips = low_flips_.data(),
                 .low_scores = low_scores_.data(),
                 .quick_col = problem.cols - std::min(problem.cols, STRIP_COLS),
                 .group_losses = group_losses_.empty() ? nullptr : group_losses_.data(),
                 .minus_high = minus_high_.data(),
                 .high_flips = high_flips_.data(),
                 .high_score = 0,
                 .winning_scores = 0} {
        for (size_t j = 0; j < problem.cols; ++j) {
            col_needs_[j] = static_cast<Lane>(problem.col_needs[j]);
            for (size_t i = 0; i < problem.rows; ++i) {
                const auto value = static_cast<Lane>(problem.row(i)[j]);
                cells_[i * cols_ + j] = columns_[j * rows_ + i] = value;
                col_sums_[j] += value;
                if (j < low_cols) low_by_pattern_[i] += value;
                if (j >= low_cols) minus_high_[i] -= value;
            }
            if (j >= low_cols && !block_.counts_flips) high_score_ += col_sums_[j];
        }
        // Padding must not look like a row that sums to zero.
        for (size_t i = problem.rows; i < rows_; ++i) minus_high_[i] = 1;
        for (size_t pattern = 0; pattern < block_size; ++pattern) tabulate(pattern);
        if (block_.group_losses) tabulate_groups();
    }
    Sieve(const Sieve&) = delete;

    // Flips a high column, or flips it back.
    void flip(size_t col) {
        const Lane flipped = high_flips_[col] = static_cast<Lane>(~high_flips_[col]);
        auto change = [=](Lane value) { return static_cast<Lane>((value ^ flipped) - flipped); };
        high_score_ += change(static_cast<Lane>(block_.counts_flips ? -1 : 2 * col_sums_[col]));
        const Lane* column = &columns_[col * rows_];
        Lane* minus_high = minus_high_.data();
        for (size_t i = 0, rows = rows_; i < rows; ++i)
            minus_high[i] -= change(static_cast<Lane>(2 * column[i]));
    }

    // The window must hold fewer scores than a lane has values.
    Sifted sift(Window window, std::span<std::uint8_t, block_size> kept) {
        block_.high_score = static_cast<Lane>(high_score_ - static_cast<Lane>(window.least));
        block_.winning_scores = static_cast<Lane>(std::max<Sum>(0, window.most - window.least + 1));
        return sift_(block_, kept.data());
    }

private:
    static constexpr size_t MOST_ROWS_FOR_GROUPS = 512;

    // Starts on a cache line, so that no vector straddles two.
    class Table {
    public:
        explicit Table(size_t size) : lines_(padded(size * sizeof(Lane), sizeof(Line)) / sizeof(Line)) {}
        bool empty() const { return lines_.empty(); }
        Lane* data() { return reinterpret_cast<Lane*>(lines_.data()); }
        Lane& operator[](size_t index) { return data()[index]; }

    private:
        struct alignas(64) Line {
            Lane lanes[64 / sizeof(Lane)];
        };
        std::vector<Line> lines_;
    };

    static size_t padded(size_t count, size_t unit) { return (count + unit - 1) / unit * unit; }

    // Each pattern is an earlier one with one more column flipped.
    void tabulate(size_t pattern) {
        Lane* lows = &low_by_pattern_[pattern * rows_];
        if (pattern > 0) {
            const Lane* earlier = &low_by_pattern_[(pattern & (pattern - 1)) * rows_];
            const Lane* column = &columns_[std::countr_zero(pattern) * rows_];
            for (size_t i = 0; i < rows_; ++i) lows[i] = static_cast<Lane>(earlier[i] - 2 * column[i]);
        }
        for (size_t j = 0; j < low_cols; ++j)
            low_flips_[pattern * cols_ + j] = static_cast<Lane>(pattern >> j & 1 ? -1 : 0);
        Lane minus_total = 0;
        for (size_t i = 0; i < block_.rows; ++i)
            minus_total -= low_by_row_[i * block_size + pattern] = lows[i];
        low_scores_[pattern] = block_.counts_flips ? static_cast<Lane>(std::popcount(pattern)) : minus_total;
    }

    void tabulate_groups() {
        for (size_t row = 0; row < rows_; row += GROUP_ROWS) {
            Lane* losses = &group_losses_[row / GROUP_ROWS * GROUP_SETS * STRIP_COLS];
            for (size_t set = 1; set < GROUP_SETS; ++set) {
                const Lane* earlier = losses + (set & (set - 1)) * STRIP_COLS;
                const Lane* cells = &cells_[(row + std::countr_zero(set)) * cols_ + block_.quick_col];
                for (size_t k = 0; k < STRIP_COLS; ++k)
                    losses[set * STRIP_COLS + k] = static_cast<Lane>(earlier[k] + 2 * cells[k]);
            }
        }
    }

    const Sift<Lane> sift_;
    const size_t rows_, cols_; // padded
    Table cells_, columns_;    // the grid as [row][column], and as [column][row]
    Table col_sums_, col_needs_, low_by_row_, low_by_pattern_, low_flips_, low_scores_, group_losses_;
    Table minus_high_, high_flips_;
    Lane high_score_ = 0;
    Block<Lane> block_;
};

} // namespace flips
