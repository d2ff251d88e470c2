// What the sieve's inner loops are given. They are compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace flips {

using std::size_t;

constexpr size_t BATCH_ROWS = 32; // rows whose signs are taken at once
constexpr size_t GROUP_ROWS = 8;  // rows whose flips are looked up at once
constexpr size_t GROUP_SETS = size_t{1} << GROUP_ROWS;
constexpr size_t STRIP_COLS = 16; // columns that are summed at once

// All the patterns of the first few columns (the "low" ones) under one pattern of the rest.
// A row's sum is its low part, from a table, plus its high part, which is the same for the whole block.
//
// `Lane` is unsigned, so that sums may wrap round on the way. Read as signed, it must hold any line's sum.
// It need not hold a total: a score that could win still seems so after it has wrapped.
template <class Lane> struct Block {
    static constexpr size_t size = 512 / sizeof(Lane);

    size_t rows, padded_rows, padded_cols; // padded to whole batches and strips
    bool counts_flips, strict;

    const Lane* cells;          // [row][column]
    const Lane* col_sums;       // [column], with nothing flipped
    const Lane* col_needs;      // [column]
    const Lane* low_by_row;     // [row][pattern]
    const Lane* low_by_pattern; // [pattern][row]
    const Lane* low_flips;      // [pattern][column]: all ones if it is flipped
    const Lane* low_scores;     // [pattern]: the part of the score that no block changes

    // One strip is checked first, by tables. It starts at this column.
    size_t quick_col;
    const Lane* group_losses; // [group][set of its rows][column]: what flipping them takes away; may be null

    const Lane* minus_high; // [row]: its high part, negated
    const Lane* high_flips; // [column]: all ones if it is flipped
    Lane high_score;        // the block's part of the score, less the least score that could win
    Lane winning_scores;    // how many scores could win
};

struct Sifted {
    size_t checked; // patterns that got as far as a check of all their columns
    size_t kept;
};

enum class InstructionSet { baseline, avx2, avx512 };

// Lists in `kept`, in order, the block's patterns that could win.
template <InstructionSet, class Lane> Sifted sift(const Block<Lane>& block, std::uint8_t* kept);

} // namespace flips
