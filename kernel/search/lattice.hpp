#pragma once

#include "literal.hpp"

namespace cluegrid {

// A cell's row and column, or the step from one cell to another.
struct Offset {
    int row, col;

    bool operator==(const Offset&) const = default;
};

// How the slots of a board of squares are numbered: the links in reading order, if any, and then the cells.
struct Lattice {
    enum Part { RIGHT_LINK, DOWN_LINK, CELL };

    struct Slot {
        Offset cell;
        Part part;
        int value; // which of the place's slots
    };

    int rows, cols;
    bool has_links, has_cells;
    int width; // slots a place

    int links() const { return has_links ? rows * (cols - 1) + (rows - 1) * cols : 0; }
    long long variables() const { return 1LL * width * (links() + has_cells * rows * cols); }

    bool has(Offset cell) const {
        return 0 <= cell.row && cell.row < rows && 0 <= cell.col && cell.col < cols;
    }

    bool has(const Slot& slot) const {
        const auto [row, col] = slot.cell;
        if (!has(slot.cell) || slot.value >= width) return false;
        if (slot.part == CELL) return has_cells;
        return has_links && (slot.part == RIGHT_LINK ? col + 1 < cols : row + 1 < rows);
    }

    int place(Offset cell, Part part) const {
        if (part == CELL) return links() + cell.row * cols + cell.col;
        const int first = cell.row * (2 * cols - 1) + (cell.row + 1 < rows ? 2 : 1) * cell.col;
        return first + (part == DOWN_LINK && cell.col + 1 < cols);
    }

    int variable(const Slot& slot) const { return place(slot.cell, slot.part) * width + slot.value; }

    Slot slot(int variable) const {
        const int place = variable / width, value = variable % width;
        if (const int cell = place - links(); cell >= 0) return {{cell / cols, cell % cols}, CELL, value};
        const int row = place / (2 * cols - 1), rest = place % (2 * cols - 1);
        if (row + 1 == rows) return {{row, rest}, RIGHT_LINK, value};
        return {{row, rest / 2}, rest % 2 || rest / 2 + 1 == cols ? DOWN_LINK : RIGHT_LINK, value};
    }
};

} // namespace cluegrid
