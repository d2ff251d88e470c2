// Dropping boxes before search. For most puzzles made for people, that leaves just the solution.
// A set of boxes is a row of bits, so the boxes that meet a rectangle are found in a few steps.

#include <algorithm>
#include <bit>
#include <numeric>

#include "boxes.hpp"

namespace cluegrid {
namespace {

using Word = std::uint64_t;

// Each step reads a bit for every box. With more than this, search does the same work sooner.
constexpr int MOST_BOXES = 4096;

// Which boxes meet a stretch of rows, or of columns.
class Axis {
public:
    Axis(const std::vector<Box>& boxes, int Box::* start, int Box::* length, int lines, int words)
        : words_(words), started_((lines + 1) * words), ended_(started_) {
        for (int box = 0; box < size_of(boxes); ++box) {
            started_[boxes[box].*start * words + box / 64] |= Word{1} << box % 64;
            ended_[(boxes[box].*start + boxes[box].*length) * words + box / 64] |= Word{1} << box % 64;
        }
        for (int at = words; at < size_of(started_); ++at) {
            started_[at] |= started_[at - words];
            ended_[at] |= ended_[at - words];
        }
    }

    Word meeting(int first, int last, int word) const {
        return started_[last * words_ + word] & ~ended_[first * words_ + word];
    }

private:
    int words_;
    std::vector<Word> started_, ended_; // by line: at or before it, and before it
};

class Narrowing {
public:
    Narrowing(const BoxGrid& grid, const std::vector<Box>& boxes)
        : boxes_(boxes), words_((size_of(boxes) + 63) / 64),
          down_(boxes, &Box::row, &Box::height, grid.rows, words_),
          across_(boxes, &Box::col, &Box::width, grid.cols, words_), left_(words_, ~Word{0}),
          own_(boxes.size()), had_(boxes.size()) {
        left_.back() >>= 64 * words_ - boxes.size();
        for (int first = 0, end = 0; first < size_of(boxes); first = end) {
            while (end < size_of(boxes) && boxes[end].anchor == boxes[first].anchor) ++end;
            std::fill(own_.begin() + first, own_.begin() + end, Range{first, end});
            undecided_.push_back({first, end});
        }
        contested_.reserve(grid.rows * grid.cols);
        for (int row = 0; row < grid.rows; ++row)
            for (int col = 0; col < grid.cols; ++col) contested_.emplace_back(row, col);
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

    std::vector<Box> boxes_left() const {
        std::vector<Box> left;
        left.reserve(boxes_.size());
        each_left({0, size_of(boxes_)}, [&](const Box& box) { left.push_back(box); });
        return left;
    }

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

} // namespace

bool BoxGrid::narrow(std::vector<Box>& boxes) const {
    if (boxes.empty() || size_of(boxes) > MOST_BOXES || rows * cols > MOST_BOXES) return false;
    Narrowing narrowing(*this, boxes);
    const bool is_decided = narrowing.run();
    boxes = narrowing.boxes_left();
    return is_decided && total_area(boxes) == rows * cols;
}

} // namespace cluegrid
