// Compiled once for each instruction set, which FLIPS_INSTRUCTIONS names. The linker keeps just one copy of
// an inline function that files share, so this file uses no containers or algorithms of the library.

#include "block.hpp"

#include <bit>

#include "lanes.hpp"

namespace flips {
namespace {

constexpr auto INSTRUCTIONS = InstructionSet::FLIPS_INSTRUCTIONS;

template <class Lane> constexpr Lane SIGN_BIT = Lane{1} << (8 * sizeof(Lane) - 1);
template <class Lane> using Batch = Lanes<Lane, BATCH_ROWS>;
template <class Lane> using Strip = Lanes<Lane, STRIP_COLS>;

// Sets a bit for each pattern whose score could win.
template <bool counts_flips, class Lane> inline void score(const Block<Lane>& block, std::uint64_t* hopeful) {
    constexpr size_t size = Block<Lane>::size, run = 8 * VECTOR_BYTES / sizeof(Lane); // eight registers
    using Run = Lanes<Lane, run>;
    Lane scores[size];
    for (size_t first = 0; first < size; first += run) {
        Run sums = Run::all(0);
        for (size_t i = 0; i < block.rows; ++i) {
            const Run lows = Run::at(block.low_by_row + i * size + first),
                      minus_high = Run::all(block.minus_high[i]);
            // |low + high| = 2 max(low, -high) - low + high, which leaves two operations in the loop.
            sums = counts_flips ? sums - lows.below(minus_high) : sums + lows.max(minus_high);
        }
        // With their sign bits turned, unsigned numbers can be compared as signed ones.
        const Run rest = Run::at(block.low_scores + first) + Run::all(block.high_score ^ SIGN_BIT<Lane>);
        ((counts_flips ? sums : sums + sums) + rest).store(scores + first);
    }
    const auto limit = Batch<Lane>::all(block.winning_scores ^ SIGN_BIT<Lane>);
    auto winning = [&](size_t first) -> std::uint64_t {
        return compare(Batch<Lane>::at(scores + first), limit).below;
    };
    for (size_t first = 0; first < size; first += 64)
        hopeful[first / 64] = winning(first) | winning(first + 32) << 32;
}

// What flipping a row takes from the columns' sums.
template <class Lane> inline Strip<Lane> loss(const Lane* cells) {
    return Strip<Lane>::at(cells) + Strip<Lane>::at(cells);
}

// A row that sums to zero may face either way, so it is flipped for just the columns that would gain.
template <class Lane> inline Strip<Lane> welcome_loss(const Lane* cells, const Strip<Lane>& flips) {
    return loss(cells) & (Strip<Lane>::at(cells) ^ flips).below(Strip<Lane>::all(0));
}

template <class Lane> bool columns_allow(const Block<Lane>& block, size_t pattern) {
    const Lane *lows = block.low_by_pattern + pattern * block.padded_rows,
               *low_flips = block.low_flips + pattern * block.padded_cols;
    for (size_t col = 0; col < block.padded_cols; col += STRIP_COLS) {
        const auto flips = Strip<Lane>::at(block.high_flips + col) ^ Strip<Lane>::at(low_flips + col);
        auto sums = Strip<Lane>::at(block.col_sums + col);
        for (size_t row = 0; row < block.padded_rows; row += BATCH_ROWS) {
            auto [negative, zero] =
                compare(Batch<Lane>::at(lows + row), Batch<Lane>::at(block.minus_high + row));
            if (zero && block.strict) return false;
            const Lane* cells = block.cells + row * block.padded_cols + col;
            for (; negative; negative &= negative - 1)
                sums = sums - loss(cells + std::countr_zero(negative) * block.padded_cols);
            for (; zero; zero &= zero - 1)
                sums = sums - welcome_loss(cells + std::countr_zero(zero) * block.padded_cols, flips);
        }
        if (any(((sums ^ flips) - flips).below(Strip<Lane>::at(block.col_needs + col)))) return false;
    }
    return true;
}

// Lists the hopeful patterns that suit the high columns of the quick strip. Returns how many.
// A tenth of all patterns can come here, and about one in a hundred of those gets through.
template <class Lane, class Count>
inline size_t thin(const Block<Lane>& block, Count padded_rows, const std::uint64_t* hopeful,
                   std::uint8_t* kept) {
    constexpr size_t size = Block<Lane>::size;
    const size_t col = block.quick_col;
    const auto flips = Strip<Lane>::at(block.high_flips + col),
               unflipped = Strip<Lane>::at(block.col_sums + col);
    // Turning a sum's bits gives one less than its negative. Low columns get a limit that nothing is below.
    const auto needs = Strip<Lane>::at(block.col_needs + col) + flips;
    const auto is_low = Strip<Lane>::at(block.low_flips + (size - 1) * block.padded_cols + col);
    const auto limits = needs ^ ((needs ^ Strip<Lane>::all(SIGN_BIT<Lane>)) & is_low);
    const Lane *const lows = block.low_by_pattern, *const minus_high = block.minus_high,
                      *const groups = block.group_losses;

    size_t count = 0;
    for (size_t first = 0; first < size; first += 64) {
        for (std::uint64_t word = hopeful[first / 64]; word; word &= word - 1) {
            const size_t pattern = first + static_cast<unsigned>(std::countr_zero(word));
            auto sums = unflipped;
            const Lane* losses = groups;
            for (size_t row = 0; row < padded_rows; row += BATCH_ROWS) {
                auto [negative, zero] = compare(Batch<Lane>::at(lows + pattern * padded_rows + row),
                                                Batch<Lane>::at(minus_high + row));
                for (size_t bit = 0; bit < BATCH_ROWS; bit += GROUP_ROWS, losses += GROUP_SETS * STRIP_COLS)
                    sums =
                        sums - Strip<Lane>::at(losses + (size_t{negative} >> bit) % GROUP_SETS * STRIP_COLS);
                for (; zero; zero &= zero - 1) [[unlikely]]
                    sums = sums -
                           welcome_loss(
                               block.cells + (row + std::countr_zero(zero)) * block.padded_cols + col, flips);
            }
            if (!any((sums ^ flips).below(limits))) [[unlikely]]
                kept[count++] = static_cast<std::uint8_t>(pattern);
        }
    }
    return count;
}

} // namespace

template <InstructionSet, class Lane> Sifted sift(const Block<Lane>& block, std::uint8_t* kept) {
    constexpr size_t size = Block<Lane>::size;
    std::uint64_t hopeful[size / 64];
    block.counts_flips ? score<true>(block, hopeful) : score<false>(block, hopeful);

    Sifted sifted{};
    if (!block.group_losses) {
        for (size_t pattern = 0; pattern < size; ++pattern)
            if (hopeful[pattern / 64] >> pattern % 64 & 1)
                kept[sifted.checked++] = static_cast<std::uint8_t>(pattern);
    } else if (block.padded_rows == BATCH_ROWS) {
        sifted.checked = thin(block, std::integral_constant<size_t, BATCH_ROWS>{}, hopeful, kept);
    } else {
        sifted.checked = thin(block, block.padded_rows, hopeful, kept);
    }
    for (size_t k = 0; k < sifted.checked; ++k)
        if (columns_allow(block, kept[k])) kept[sifted.kept++] = kept[k];
    return sifted;
}

template Sifted sift<INSTRUCTIONS>(const Block<std::uint16_t>&, std::uint8_t*);
template Sifted sift<INSTRUCTIONS>(const Block<std::uint32_t>&, std::uint8_t*);
template Sifted sift<INSTRUCTIONS>(const Block<std::uint64_t>&, std::uint8_t*);

} // namespace flips
