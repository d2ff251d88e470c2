// What the search does differently in an exact cover by boxes.

#include <algorithm>
#include <tuple>

#include "solver.hpp"

namespace cluegrid {

// At level 0. Whichever box covers a cell also covers all that the cell's boxes have in common, so no box
// that misses the cell may reach into that. Search would need a conflict for each box that this rules out.
void Solver::clear_common_ground() {
    std::vector<int> cells(model_.covered_cells);
    std::iota(cells.begin(), cells.end(), 0);
    for (int before = NONE; before < trail_.size() && !exhausted_;) {
        before = trail_.size();
        std::erase_if(cells, [&](int cell) { return tallies_[cell].ones > 0; });
        for (int cell : cells) {
            if (tallies_[cell].ones > 0) continue;
            clear_common_ground_of(cell);
            if (propagate()) {
                exhausted_ = true;
                return;
            }
        }
        std::reverse(cells.begin(), cells.end()); // so that news travels both ways
    }
}

void Solver::clear_common_ground_of(int cell) {
    const int cols = model_.covered_cols, row = cell / cols, col = cell % cols;
    int top = 0, left = 0, bottom = model_.covered_cells / cols, right = cols;
    for (int variable : model_.groups[cell]) {
        if (value(variable) == OFF) continue;
        const Box& box = model_.boxes[variable - model_.first_box];
        top = std::max(top, box.row);
        left = std::max(left, box.col);
        bottom = std::min(bottom, box.row + box.height);
        right = std::min(right, box.col + box.width);
        if (bottom - top == 1 && right - left == 1) return;
    }
    // A box that reaches in from outside covers part of the rim.
    for (int r = top; r < bottom; ++r) {
        const int stride = r == top || r == bottom - 1 ? 1 : std::max(1, right - left - 1);
        for (int c = left; c < right; c += stride) {
            const int other = r * cols + c;
            if (tallies_[other].open == tallies_[cell].open) continue; // the very same boxes
            pulse_.tick(size_of(model_.groups[other]));
            for (int variable : model_.groups[other]) {
                const Box& box = model_.boxes[variable - model_.first_box];
                const bool covers = box.row <= row && row < box.row + box.height && box.col <= col &&
                                    col < box.col + box.width;
                if (!covers && value(variable) == OPEN)
                    assign(literal(variable, false), {Reason::DECISION, NONE});
            }
        }
    }
}

// As Algorithm X does: take a cell that few boxes can cover, and try the largest (or the one last tried).
Literal Solver::choose_box() {
    constexpr int CELLS_COMPARED = 1000;
    const int cells = model_.covered_cells;
    while (first_uncovered_ < cells && tallies_[first_uncovered_].ones > 0) ++first_uncovered_;
    if (first_uncovered_ == cells) return NONE;
    int tightest = first_uncovered_;
    for (int cell = tightest;
         cell < std::min(cells, first_uncovered_ + CELLS_COMPARED) && tallies_[tightest].open > 2; ++cell)
        if (tallies_[cell].ones == 0 && tallies_[cell].open < tallies_[tightest].open) tightest = cell;
    auto appeal = [&](int variable) {
        const Box& box = model_.boxes[variable - model_.first_box];
        return std::tuple(value(variable) == OPEN, phase_[variable], box.height * box.width);
    };
    const auto boxes = model_.groups[tightest];
    return literal(
        *std::max_element(boxes.begin(), boxes.end(), [&](int a, int b) { return appeal(a) < appeal(b); }),
        true);
}

} // namespace cluegrid
