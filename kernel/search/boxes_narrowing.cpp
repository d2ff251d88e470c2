// Dropping boxes before search, on rows of bits. For most puzzles made for people, that leaves the solution.

#include <algorithm>

#include "boxes.hpp"

namespace cluegrid {
namespace {

using Word = std::uint64_t;

// What is known of 64 cells of a row.
struct Strip {
    Word claimed;     // whichever box some anchor takes, it has these cells
    Word once, twice; // at least so many boxes cover them
};

class Narrowing {
public:
    Narrowing(const BoxGrid& grid, std::vector<Box>& boxes)
        : rows_(grid.rows), boxes_(boxes), strips_(grid.rows * ((grid.cols + 63) / 64)) {
        for (int first = 0, end = 0; first < size_of(boxes); first = end) {
            while (end < size_of(boxes) && boxes[end].anchor == boxes[first].anchor) ++end;
            const int cell = boxes[first].anchor;
            choices_.push_back({first, end - first, {cell / grid.cols, cell % grid.cols, 1, 1, cell}});
        }
        open_ = choices_.size();
    }

    // Goes round the anchors that still have a choice, and returns how many boxes that drops.
    int round(bool with_coverage) {
        const auto open = std::span(choices_).first(open_);
        if (with_coverage) count_coverage(open);
        int dropped = 0;
        for (Choice& choice : open) dropped += narrow(choice, with_coverage);
        open_ = std::partition(open.begin(), open.end(), [](auto& each) { return each.count > 1; }) -
                open.begin();
        std::reverse(open.begin(), open.begin() + open_); // so that news travels both ways
        return dropped;
    }

    std::size_t open() const { return open_; }

    // Leaves only the boxes that were not dropped, in their order.
    void finish() {
        std::erase_if(boxes_, [](const Box& box) { return box.anchor == NONE; });
    }

private:
    struct Choice {
        int first, count; // of its anchor's boxes, of which the dropped ones come last
        Box core;         // what they have in common
    };

    template <class Visit> void each_strip(const Box& box, Visit visit) {
        for (int col = box.col, end = col + box.width; col < end; col = (col | 63) + 1) {
            const Word cells = ~Word{0} >> (64 - std::min(end - col, 64)) << col % 64;
            for (Strip& strip : std::span(strips_).subspan(col / 64 * rows_ + box.row, box.height))
                visit(strip, cells);
        }
    }

    std::span<Box> boxes_of(const Choice& choice) {
        return std::span(boxes_).subspan(choice.first, choice.count);
    }

    void count_coverage(std::span<const Choice> open) {
        for (Strip& strip : strips_) strip.once = strip.twice = 0;
        for (const Choice& choice : open)
            for (const Box& box : boxes_of(choice))
                each_strip(box, [](Strip& strip, Word cells) {
                    strip.twice |= strip.once & cells;
                    strip.once |= cells;
                });
    }

    int narrow(Choice& choice, bool with_coverage) {
        each_strip(choice.core, [](Strip& strip, Word cells) { strip.claimed &= ~cells; });
        const auto boxes = boxes_of(choice);
        int kept = 0;
        for (const Box box : boxes) {
            Word taken = 0, alone = 0;
            each_strip(box, [&](Strip& strip, Word cells) {
                taken |= strip.claimed & cells;
                alone |= ~strip.twice & cells;
            });
            boxes[kept] = box;
            kept += !taken;
            if (with_coverage && alone && !taken) { // No other box can cover some cell of this one.
                boxes[0] = box;
                kept = 1;
                break;
            }
        }
        for (Box& dropped : boxes.subspan(kept)) dropped.anchor = NONE;
        choice.count = kept;
        if (kept > 0) choice.core = common_part(boxes_of(choice));
        each_strip(choice.core, [](Strip& strip, Word cells) { strip.claimed |= cells; });
        return size_of(boxes) - kept;
    }

    static Box common_part(std::span<const Box> boxes) {
        int top = 0, left = 0, bottom = boxes[0].row + boxes[0].height, right = boxes[0].col + boxes[0].width;
        for (const Box& box : boxes) {
            top = std::max(top, box.row);
            left = std::max(left, box.col);
            bottom = std::min(bottom, box.row + box.height);
            right = std::min(right, box.col + box.width);
        }
        return {top, left, bottom - top, right - left, boxes[0].anchor};
    }

    int rows_;
    std::vector<Box>& boxes_;
    std::vector<Strip> strips_; // those of the first 64 columns from the top down, and so on
    std::vector<Choice> choices_;
    std::size_t open_; // the choices that have several boxes come first
};

} // namespace

bool BoxGrid::narrow(std::vector<Box>& boxes, Pulse& pulse) const {
    Narrowing narrowing(*this, boxes);
    // Stop once a round gains little; search finds the rest.
    int left = size_of(boxes) - narrowing.round(false);
    while (narrowing.open() > 0) {
        pulse.tick(left);
        if (const int dropped = narrowing.round(true); dropped > size_of(boxes) / 512)
            left -= dropped;
        else
            break;
    }
    narrowing.finish();
    return narrowing.open() == 0 && total_area(boxes) == rows * cols;
}

} // namespace cluegrid
