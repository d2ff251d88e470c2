// Dropping boxes before search. For most puzzles made for people, that leaves just the solution.
// A set of boxes is a row of bits, so the boxes that meet a rectangle are found in a few steps.

#include <algorithm>
#include <bit>

#include "boxes.hpp"

namespace cluegrid {
namespace {

using Word = std::uint64_t;

// Each step reads a bit for every box, so a large board is taken a tile at a time.
constexpr int MOST_BOXES = 4096, MOST_CELLS_AT_ONCE = 1024, TILE_SIDE = 20;

// Which boxes meet a stretch of rows, or of columns.
class Axis {
public:
    Axis(const std::vector<Box>& boxes, int Box::* start, int Box::* length, const Box& frame, int words)
        : words_(words), origin_(frame.*start), started_((frame.*length + 1) * words), ended_(started_) {
        for (int box = 0; box < size_of(boxes); ++box) {
            const int first = boxes[box].*start - origin_;
            started_[first * words + box / 64] |= Word{1} << box % 64;
            ended_[(first + boxes[box].*length) * words + box / 64] |= Word{1} << box % 64;
        }
        for (int at = words; at < size_of(started_); ++at) {
            started_[at] |= started_[at - words];
            ended_[at] |= ended_[at - words];
        }
    }

    Word meeting(int first, int last, int word) const {
        return started_[(last - origin_) * words_ + word] & ~ended_[(first - origin_) * words_ + word];
    }

private:
    int words_, origin_;
    std::vector<Word> started_, ended_; // by line: at or before it, and before it
};

class Pruning {
public:
    // The boxes lie within `frame`. They include all that meet `tile`, and all others of the same anchors.
    Pruning(const std::vector<Box>& boxes, const Box& frame, const Box& tile)
        : boxes_(boxes), words_((size_of(boxes) + 63) / 64),
          down_(boxes, &Box::row, &Box::height, frame, words_),
          across_(boxes, &Box::col, &Box::width, frame, words_), left_(words_, ~Word{0}), own_(boxes.size()),
          had_(boxes.size()) {
        left_.back() >>= 64 * words_ - boxes.size();
        for (int first = 0, end = 0; first < size_of(boxes); first = end) {
            while (end < size_of(boxes) && boxes[end].anchor == boxes[first].anchor) ++end;
            std::fill(own_.begin() + first, own_.begin() + end, Range{first, end});
            undecided_.push_back({first, end});
        }
        contested_.reserve(tile.height * tile.width);
        for (int row = tile.row; row < tile.row + tile.height; ++row)
            for (int col = tile.col; col < tile.col + tile.width; ++col) contested_.emplace_back(row, col);
    }

    // True if no anchor has a choice any longer.
    bool run() {
        while (!undecided_.empty()) {
            dropped_ = 0;
            std::erase_if(undecided_, [&](Range anchor) { return claim_common_part(anchor) < 2; });
            std::ranges::reverse(undecided_); // so that news travels both ways
            if (dropped_ || undecided_.empty()) continue;
            std::erase_if(contested_, [&](auto cell) { return give_away(cell.first, cell.second); });
            if (!dropped_) return false;
        }
        return true;
    }

    bool keeps(int box) const { return left_[box / 64] >> box % 64 & 1; }

private:
    struct Range {
        int first, end; // of one anchor's boxes

        Word bits(int word) const {
            const auto below = [&](int box) {
                const int count = std::clamp(box - 64 * word, 0, 64);
                return (Word{count < 64} << count % 64) - 1;
            };
            return below(end) & ~below(first);
        }
    };

    template <class Visit> void each_left(Range range, Visit visit) const {
        for (int word = range.first / 64; 64 * word < range.end; ++word)
            for (Word bits = left_[word] & range.bits(word); bits; bits &= bits - 1)
                visit(boxes_[64 * word + std::countr_zero(bits)]);
    }

    void drop(int word, Word boxes) {
        dropped_ |= left_[word] & boxes;
        left_[word] &= ~boxes;
    }

    // No other anchor can have what all of this one's boxes share. Returns how many it has.
    int claim_common_part(Range anchor) {
        int top = 0, left = 0, bottom = INT32_MAX, right = INT32_MAX, count = 0;
        each_left(anchor, [&](const Box& box) {
            top = std::max(top, box.row), bottom = std::min(bottom, box.row + box.height - 1);
            left = std::max(left, box.col), right = std::min(right, box.col + box.width - 1);
            ++count;
        });
        if (count == 0) return 0;
        if (std::exchange(had_[anchor.first], count) == count) return count;
        for (int word = 0; word < words_; ++word)
            drop(word,
                 down_.meeting(top, bottom, word) & across_.meeting(left, right, word) & ~anchor.bits(word));
        return count;
    }

    // If just one anchor reaches the cell, its box must cover it. False while several do.
    bool give_away(int row, int col) {
        const auto covering = [&](int word) {
            return down_.meeting(row, row, word) & across_.meeting(col, col, word) & left_[word];
        };
        int first = 0, last = words_ - 1;
        while (first < last && !covering(first)) ++first;
        while (first < last && !covering(last)) --last;
        if (!covering(first)) return true;
        const Range anchor = own_[64 * first + std::countr_zero(covering(first))];
        if (64 * last + 63 - std::countl_zero(covering(last)) >= anchor.end) return false;
        for (int word = anchor.first / 64; 64 * word < anchor.end; ++word)
            drop(word, anchor.bits(word) & ~covering(word));
        return true;
    }

    const std::vector<Box>& boxes_;
    int words_;
    Axis down_, across_;
    std::vector<Word> left_;
    Word dropped_ = 0;       // not 0 if any box has gone in this round
    std::vector<Range> own_; // by box
    std::vector<int> had_;   // by its first box, how many an anchor had when it last made its claim
    std::vector<Range> undecided_;
    std::vector<std::pair<int, int>> contested_;
};

template <class Test> void keep_if(std::vector<Box>& boxes, Test keeps) {
    int kept = 0;
    for (int box = 0; box < size_of(boxes); ++box) {
        boxes[kept] = boxes[box];
        kept += keeps(box);
    }
    boxes.resize(kept);
}

// The smallest box that holds both.
Box round_both(const Box& a, const Box& b) {
    const int top = std::min(a.row, b.row), left = std::min(a.col, b.col);
    return {top, left, std::max(a.row + a.height, b.row + b.height) - top,
            std::max(a.col + a.width, b.col + b.width) - left, NONE};
}

void narrow_tiles(const BoxGrid& grid, std::vector<Box>& boxes, Pulse& pulse) {
    const int down = (grid.rows - 1) / TILE_SIDE + 1, across = (grid.cols - 1) / TILE_SIDE + 1;
    const Groups near_tile = Groups::gathered(down * across, [&](auto visit) {
        for (int first = 0, end = 0; first < size_of(boxes); first = end) {
            Box reach = boxes[first];
            while (end < size_of(boxes) && boxes[end].anchor == boxes[first].anchor)
                reach = round_both(reach, boxes[end++]);
            for (int row = reach.row / TILE_SIDE; row * TILE_SIDE < reach.row + reach.height; ++row)
                for (int col = reach.col / TILE_SIDE; col * TILE_SIDE < reach.col + reach.width; ++col)
                    visit(row * across + col, first);
            pulse.tick(end - first);
        }
    });
    std::vector<char> is_dropped(boxes.size());
    std::vector<int> numbers;
    std::vector<Box> near;
    for (int at = 0; at < near_tile.size(); ++at) {
        const int top = at / across * TILE_SIDE, left = at % across * TILE_SIDE;
        const Box tile{top, left, std::min(TILE_SIDE, grid.rows - top), std::min(TILE_SIDE, grid.cols - left),
                       NONE};
        Box frame = tile;
        numbers.clear(), near.clear();
        for (int first : near_tile[at]) {
            for (int box = first; box < size_of(boxes) && boxes[box].anchor == boxes[first].anchor &&
                                  size_of(near) <= MOST_BOXES;
                 ++box) {
                if (is_dropped[box]) continue;
                numbers.push_back(box), near.push_back(boxes[box]);
                frame = round_both(frame, boxes[box]);
            }
        }
        pulse.tick(size_of(near));
        if (near.empty() || size_of(near) > MOST_BOXES) continue;
        Pruning pruning(near, frame, tile);
        pruning.run();
        for (int box = 0; box < size_of(near); ++box) is_dropped[numbers[box]] = !pruning.keeps(box);
    }
    keep_if(boxes, [&](int box) { return !is_dropped[box]; });
}

} // namespace

bool BoxGrid::narrow(std::vector<Box>& boxes, Pulse& pulse) const {
    if (rows * cols > MOST_CELLS_AT_ONCE) narrow_tiles(*this, boxes, pulse);
    if (rows * cols > MOST_CELLS_AT_ONCE || boxes.empty() || size_of(boxes) > MOST_BOXES) return false;
    const Box board{0, 0, rows, cols, NONE};
    Pruning pruning(boxes, board, board);
    const bool is_decided = pruning.run();
    keep_if(boxes, [&](int box) { return pruning.keeps(box); });
    return is_decided && total_area(boxes) == rows * cols;
}

} // namespace cluegrid
