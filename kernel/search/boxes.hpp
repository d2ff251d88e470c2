#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model.hpp"
#include "pulse.hpp"

namespace cluegrid {

struct Anchor {
    int cell, least_area, most_area;
};

// Axis-aligned boxes on a grid whose cells and edges are numbered as in Python's SquareBoard.
struct BoxGrid {
    int rows, cols;

    // Every box that holds exactly one anchor and has an area that it allows, anchor by anchor.
    // The anchors come in reading order. Nothing if there are more than `limit`.
    std::optional<std::vector<Box>> boxes(const std::vector<Anchor>& anchors, int limit, Pulse& pulse) const;

    // Drops boxes that can be part of no tiling because nothing fits against one of their corners.
    void drop_misfits(std::vector<Box>& boxes, Pulse& pulse) const;

    // Drops boxes that overlap what another anchor must have, and those whose anchor is needed for some cell.
    // True if the rest are a tiling.
    bool narrow(std::vector<Box>& boxes, Pulse& pulse) const;

    // Gives the model a variable for each box of a tiling, as a fact. The cells' counts are left empty.
    void lay(Model& model, std::vector<Box> tiling) const;

    // Gives the model a variable for each box and a count for each cell: exactly one box covers it.
    // With `edges`, a chosen box turns the edges round it on and those inside it off.
    void cover(Model& model, std::vector<Box> boxes, bool edges, Pulse& pulse) const;
};

std::int64_t total_area(const std::vector<Box>& boxes);

} // namespace cluegrid
