// Shapes that are laid on the cells of a region.

#pragma once

#include <utility>

#include "../model.hpp"
#include "../pulse.hpp"
#include "grid.hpp"

namespace cluegrid {

// One way to turn a shape.
struct Form {
    int shape;
    std::vector<std::pair<int, int>> offsets; // down and right from its first cell, in reading order
};

struct Shapes {
    int count;
    std::vector<Form> forms;
};

struct Placements {
    Groups covered; // by their places in the region
    std::vector<int> shapes;
};

Placements placements_in(std::span<const int> region, int cols, const Shapes& shapes);

// For each region, a propagator that lays one shape in it, unlike any that it touches in another.
// A cell on a border gets a variable for each shape, a *cover*, which says that such a shape is on it.
// A `lean` model has only the covers that could clash.
std::vector<std::shared_ptr<Propagator>> unlike_shapes(Model& model, Grid grid,
                                                       std::span<const Literal> literals,
                                                       const Groups& regions, const Shapes& shapes, bool lean,
                                                       Pulse& pulse);

} // namespace cluegrid
