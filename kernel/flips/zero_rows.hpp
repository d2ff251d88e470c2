// A row that sums to zero may face either way. This search turns such rows to suit the columns.
#pragma once

#include <string>
#include <unordered_map>

#include "problem.hpp"

namespace flips {

class ZeroRows {
public:
    ZeroRows(const Problem& problem, Pacer& pacer) : problem_(problem), pacer_(pacer) {}

    // `surplus` is each column's sum less its need, with `rows` unflipped and columns signed by `col_signs`.
    void pose(std::span<const size_t> rows, std::span<const Sum> col_signs, std::span<const Sum> surplus);

    // Looks for at most `allowance` rows whose flips leave no column short. The order of search does not
    // depend on `allowance`, so neither does which of several equally short answers is found.
    bool solve(size_t allowance);

    // The answer that `solve` last found.
    const std::vector<size_t>& flipped() const { return flipped_; }

private:
    struct Row {
        Sum magnitude;
        size_t index;
    };
    struct Choice {
        bool flipped, last_try;
    };

    Sum shortfall(const Sum* change = nullptr) const;
    bool hopeless(Sum missing, size_t allowance) const;
    void turn(size_t depth, Sum direction);
    std::string state() const;

    const Problem& problem_;
    Pacer& pacer_;
    std::vector<Row> rows_;       // largest first
    std::vector<Sum> changes_;    // [depth][column]: what flipping that row adds
    std::vector<Sum> gains_;      // [depth][column]: the most that rows from here on can add
    std::vector<Sum> magnitudes_; // [depth]: the summed magnitudes of the rows before it
    std::vector<Sum> start_, surplus_;
    std::vector<Choice> path_;
    std::vector<size_t> flipped_;
    // Rows with small values lead to the same sums in many ways. Maps a state to the allowance it failed
    // with.
    std::unordered_map<std::string, size_t> dead_ends_;
};

} // namespace flips
