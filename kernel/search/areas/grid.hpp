#pragma once

#include <array>

#include "../literal.hpp"

namespace cluegrid {

// A board of squares, with its cells and edges numbered as SquareBoard does it.
struct Grid {
    int rows, cols;

    int cells() const { return rows * cols; }
    int edges() const { return 2 * cells() + rows + cols; }

    // NONE if it is off the board.
    int cell_at(int row, int col) const {
        return 0 <= row && row < rows && 0 <= col && col < cols ? row * cols + col : NONE;
    }

    // Clockwise from the top, with NONE beyond the border.
    std::array<int, 4> beside(int cell) const {
        const int col = cell % cols;
        return {cell >= cols ? cell - cols : NONE, col + 1 < cols ? cell + 1 : NONE,
                cell + cols < cells() ? cell + cols : NONE, col > 0 ? cell - 1 : NONE};
    }

    // The edges, in the same order.
    std::array<int, 4> sides(int cell) const {
        const int left = cells() + cols + cell + cell / cols;
        return {cell, left + 1, cell + cols, left};
    }
};

} // namespace cluegrid
