// Rules out nearly every pattern of column flips with vector arithmetic, and never one that could win.
//
// A block is all the patterns of the first few columns (the "low" ones) under one pattern of the rest.
// A row's sum is its low part, from a table, plus its high part, which is the same for the whole block.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <type_traits>

#include "problem.hpp"

// The hot functions must be compiled inside their caller, which chooses the instruction set.
#define FLIPS_INLINE [[gnu::always_inline]] inline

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

// `Lane` must hold any line's sum. It need not hold a total: scores wrap round, and one that is inside
// the window is still inside it after both have wrapped.
template <class Lane, size_t vector_bytes> class Sieve {
    using Unsigned = std::make_unsigned_t<Lane>;
    typedef Unsigned Vector __attribute__((vector_size(vector_bytes)));
    typedef Lane Signed __attribute__((vector_size(vector_bytes)));
    struct alignas(vector_bytes) Pack {
        Vector v;
    };
    using Packs = std::vector<Pack>;
    using Words = std::array<std::uint64_t, vector_bytes / 8>;

    static constexpr size_t lanes = vector_bytes / sizeof(Lane), lane_bits = 8 * sizeof(Lane);
    static constexpr size_t depth = 8; // vectors in a block; a pattern is lane * depth + vector
    // A batch of rows fills eight words. The rows at one place in each word are a group.
    static constexpr size_t batch_packs = 64 / vector_bytes, batch_rows = batch_packs * lanes;
    static constexpr size_t batch_groups = batch_rows / 8, most_rows_for_groups = 512;
    static_assert(std::endian::native == std::endian::little, "lanes are read back as words");

public:
    static constexpr size_t block_size = lanes * depth, low_cols = std::countr_zero(block_size);

    explicit Sieve(const Problem& problem)
        : problem_(problem), rows_(problem.rows),
          row_packs_((rows_ + batch_rows - 1) / batch_rows * batch_packs),
          col_packs_((problem.cols + lanes - 1) / lanes),
          counts_flips_(problem.objective == Objective::fewest_flips), columns_(problem.cols * row_packs_),
          strips_(col_packs_ * rows_), col_sums_(col_packs_), col_needs_(col_packs_), high_flips_(col_packs_),
          low_flips_(block_size * col_packs_), low_by_row_(rows_ * depth),
          low_by_pattern_(block_size * row_packs_), low_scores_(depth), minus_high_(row_packs_),
          negative_(row_packs_), zero_(row_packs_) {
        for (size_t j = 0; j < problem.cols; ++j) {
            flat(col_needs_)[j] = static_cast<Unsigned>(problem.col_needs[j]);
            for (size_t i = 0; i < rows_; ++i) {
                const auto value = static_cast<Unsigned>(problem.row(i)[j]);
                flat(columns_)[j * row_packs_ * lanes + i] = value;
                flat(strips_)[(j / lanes * rows_ + i) * lanes + j % lanes] = value;
                flat(col_sums_)[j] += value;
                if (j >= low_cols) flat(minus_high_)[i] -= value;
            }
        }
        // Padding must not look like a row that sums to zero.
        for (size_t i = rows_; i < row_packs_ * lanes; ++i) flat(minus_high_)[i] = 1;
        for (size_t pattern = 0; pattern < block_size; ++pattern) tabulate(pattern);
        if (rows_ <= most_rows_for_groups) tabulate_groups();
    }

    // Flips a high column, or flips it back.
    FLIPS_INLINE void flip(size_t col) {
        Unsigned& flipped = flat(high_flips_)[col];
        flipped = static_cast<Unsigned>(~flipped);
        high_flip_count_ += flipped ? 1 : -1;
        for (size_t k = 0; k < row_packs_; ++k) {
            const Vector twice = columns_[col * row_packs_ + k].v * 2;
            minus_high_[k].v += flipped ? twice : -twice;
        }
    }

    // Lists, in order, the block's patterns whose score may be in the window. Returns how many.
    FLIPS_INLINE size_t sift(Window window, std::array<std::uint8_t, block_size>& hopeful) const {
        Pack scores[depth] = {};
        const Unsigned* minus_high = flat(minus_high_);
        auto shift = static_cast<Unsigned>(-window.least);
        if (counts_flips_) {
            for (size_t i = 0; i < rows_; ++i)
                for (size_t k = 0; k < depth; ++k)
                    scores[k].v -= Vector(Signed(low_by_row_[i * depth + k].v) < Lane(minus_high[i]));
            shift += static_cast<Unsigned>(high_flip_count_);
        } else {
            // |low + high| = 2 max(low, -high) - low + high, which leaves two operations in the loop.
            for (size_t i = 0; i < rows_; ++i) {
                const Signed limit = Signed(Vector{} + minus_high[i]);
                for (size_t k = 0; k < depth; ++k) {
                    const Signed low = Signed(low_by_row_[i * depth + k].v);
                    scores[k].v += Vector(low > limit ? low : limit);
                }
                shift -= minus_high[i];
            }
            for (Pack& score : scores) score.v += score.v;
        }

        const auto span = static_cast<Unsigned>(std::min<std::uint64_t>(
            static_cast<std::uint64_t>(window.most - window.least), std::numeric_limits<Unsigned>::max()));
        Vector hits = {};
        for (size_t k = 0; k < depth; ++k) {
            const auto bit = static_cast<Unsigned>(1 << k);
            hits |= Vector(scores[k].v + low_scores_[k].v + shift <= span) & bit;
        }

        size_t count = 0;
        const Words words = words_of(hits);
        for (size_t w = 0; w < words.size(); ++w) {
            for (std::uint64_t word = words[w]; word; word &= word - 1) {
                const size_t bit = 64 * w + static_cast<size_t>(std::countr_zero(word));
                hopeful[count++] = static_cast<std::uint8_t>(bit / lane_bits * depth + bit % lane_bits);
            }
        }
        return count;
    }

    // Drops listed patterns that leave one of the first pack of columns short. Returns how many remain.
    // A tenth of all patterns can come here, so it looks up eight rows at a time and does not branch.
    FLIPS_INLINE size_t thin(std::array<std::uint8_t, block_size>& hopeful, size_t count) const {
        if (group_losses_.empty()) return count;
        std::array<bool, block_size> stays;
        for (size_t at = 0; at < count; ++at) {
            const size_t pattern = hopeful[at];
            const Pack* lows = &low_by_pattern_[pattern * row_packs_];
            const Pack* losses = group_losses_.data();
            Vector sums = col_sums_[0].v, zero = {};
            for (size_t first = 0; first < row_packs_; first += batch_packs) {
                Vector negative = {};
                for (size_t k = 0; k < batch_packs; ++k) {
                    const Signed low = Signed(lows[first + k].v), limit = Signed(minus_high_[first + k].v);
                    negative |= Vector(low < limit) & word_bits_[k].v;
                    zero |= Vector(low == limit);
                }
                const std::uint64_t groups = folded(negative);
                for (size_t group = 0; group < batch_groups; ++group, losses += 256)
                    sums -= losses[groups >> group * lane_bits & 255].v;
            }
            const Vector flipped = low_flips_[pattern * col_packs_].v | high_flips_[0].v;
            const bool enough = !any(Vector(Signed((sums ^ flipped) - flipped) < Signed(col_needs_[0].v)));
            const bool has_zero_rows = any(zero);
            stays[at] = (has_zero_rows & !problem_.strict) | (enough & !has_zero_rows);
        }
        // Apart from the loop above, where a store to an address not yet known would hold up later loads.
        size_t kept = 0;
        for (size_t at = 0; at < count; ++at) {
            hopeful[kept] = hopeful[at];
            kept += stays[at];
        }
        return kept;
    }

    // Whether each column can meet its need, if every zero-sum row faces the way that column would like.
    FLIPS_INLINE bool columns_allow(size_t pattern) {
        Vector any_zero = {};
        for (size_t k = 0; k < row_packs_; ++k) {
            const Signed low = Signed(low_by_pattern_[pattern * row_packs_ + k].v);
            negative_[k].v = Vector(low < Signed(minus_high_[k].v));
            any_zero |= zero_[k].v = Vector(low == Signed(minus_high_[k].v));
        }
        const bool has_zero_rows = any(any_zero);
        if (has_zero_rows && problem_.strict) return false;

        const Unsigned *negative = flat(negative_), *zero = flat(zero_);
        for (size_t k = 0; k < col_packs_; ++k) {
            const Pack* strip = &strips_[k * rows_];
            const Vector flipped = low_flips_[pattern * col_packs_ + k].v | high_flips_[k].v;
            Vector lost = {};
#pragma GCC unroll 4
            for (size_t i = 0; i < rows_; ++i) lost += strip[i].v & negative[i];
            Vector sums = ((col_sums_[k].v - 2 * lost) ^ flipped) - flipped;
            if (has_zero_rows) {
                Vector drag = {};
                for (size_t i = 0; i < rows_; ++i) {
                    const Signed cells = Signed((strip[i].v ^ flipped) - flipped);
                    drag += Vector(cells < 0 ? cells : Signed{}) & zero[i];
                }
                sums -= 2 * drag;
            }
            if (any(Vector(Signed(sums) < Signed(col_needs_[k].v)))) return false;
        }
        return true;
    }

private:
    static Unsigned* flat(Packs& packs) { return reinterpret_cast<Unsigned*>(packs.data()); }
    static const Unsigned* flat(const Packs& packs) {
        return reinterpret_cast<const Unsigned*>(packs.data());
    }

    FLIPS_INLINE static Words words_of(const Vector& vector) {
        Words words;
        std::memcpy(words.data(), &vector, vector_bytes);
        return words;
    }

    // All the words, ORed together.
    FLIPS_INLINE static std::uint64_t folded(const Vector& vector) {
        typedef std::uint64_t Pair __attribute__((vector_size(16)));
        Pair pairs[vector_bytes / 16];
        std::memcpy(pairs, &vector, vector_bytes);
        const Pair pair = pairs[0] | pairs[vector_bytes / 16 - 1];
        return pair[0] | pair[1];
    }

    FLIPS_INLINE static bool any(const Vector& vector) { return folded(vector) != 0; }

    void tabulate_groups() {
        word_bits_.resize(batch_packs);
        for (size_t i = 0; i < batch_rows; ++i) flat(word_bits_)[i] = Unsigned(1 << i / batch_groups);
        group_losses_.resize(row_packs_ / batch_packs * batch_groups * 256);
        for (size_t group = 0; group < group_losses_.size() / 256; ++group) {
            Pack* losses = &group_losses_[group * 256];
            const size_t first_row = group / batch_groups * batch_rows + group % batch_groups;
            for (size_t set = 1; set < 256; ++set) {
                const size_t i = first_row + static_cast<size_t>(std::countr_zero(set)) * batch_groups;
                losses[set] = losses[set & (set - 1)];
                if (i < rows_) losses[set].v += 2 * strips_[i].v;
            }
        }
    }

    void tabulate(size_t pattern) {
        Pack* low = &low_by_pattern_[pattern * row_packs_];
        for (size_t j = 0; j < low_cols; ++j) {
            const bool flipped = pattern >> j & 1;
            if (flipped) flat(low_flips_)[pattern * col_packs_ * lanes + j] = Unsigned(-1);
            for (size_t k = 0; k < row_packs_; ++k)
                low[k].v += flipped ? -columns_[j * row_packs_ + k].v : columns_[j * row_packs_ + k].v;
        }
        const size_t place = pattern % depth * lanes + pattern / depth;
        Unsigned low_total = 0;
        for (size_t i = 0; i < rows_; ++i) {
            const Unsigned sum = flat(low_by_pattern_)[pattern * row_packs_ * lanes + i];
            flat(low_by_row_)[i * block_size + place] = sum;
            low_total += sum;
        }
        flat(low_scores_)[place] = counts_flips_ ? Unsigned(std::popcount(pattern)) : Unsigned(-low_total);
    }

    const Problem& problem_;
    const size_t rows_, row_packs_, col_packs_;
    const bool counts_flips_;
    Sum high_flip_count_ = 0;

    Packs columns_;                // the grid as [column][row]
    Packs strips_;                 // the grid as [pack of columns][row]
    Packs col_sums_, col_needs_;   // [column]
    Packs high_flips_, low_flips_; // masks: [column], and [pattern][column]
    Packs low_by_row_;             // rows' low parts as [row][pattern]
    Packs low_by_pattern_;         // the same as [pattern][row]
    Packs low_scores_;             // [pattern]: the part of the score that no block changes
    Packs group_losses_;    // [group][set of its rows]: what flipping them takes from the first columns
    Packs word_bits_;       // [row of a batch]: its bit in such a set
    Packs minus_high_;      // [row]: its high part, negated
    Packs negative_, zero_; // masks by row, for the pattern in hand
};

} // namespace flips
