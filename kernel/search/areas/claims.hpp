// Models in which each cell belongs to one of some areas. An area has a variable, a *claim*, for each cell
// within its *reach*, which says that it holds the cell.

#pragma once

#include <optional>

#include "../model.hpp"
#include "../pulse.hpp"
#include "grid.hpp"

namespace cluegrid {

// How many counts, formulas, propagators and variables a model has.
using ModelSizes = std::array<int, 4>;

struct AreaClue {
    int cell;
    int size; // NONE: any
};

// The cells whose literals are true form an area round each clue; `outside` has a variable for each cell that
// says the opposite. Gives the model's sizes as it comes to each clue and after the last, or nothing if it
// would have more than `most_variables`.
std::optional<std::vector<ModelSizes>> add_clued_areas(Model& model, const Groups& neighbours,
                                                       std::span<const Literal> literals,
                                                       std::span<const int> outside,
                                                       std::span<const AreaClue> clues, int most_variables,
                                                       Pulse& pulse);

// For each centre, which is a group of cells in reading order, the cells that an area could hold if it is the
// same after a half turn. Each comes with its opposite, nearest first. Nothing if there are more than `most`.
// To `narrow` them, a cell that only one centre reaches is taken from the others' paths.
std::optional<Groups> mirrored_reaches(Grid grid, const Groups& centres, bool narrow, int most, Pulse& pulse);

// The first variables are the edges, and those that are on cut the board into one area for each centre.
// Each two cells of a reach share a claim, unless the centre is `loose`. Gives each reach's claims.
Groups add_mirrored_areas(Model& model, Grid grid, const Groups& centres, const Groups& reaches,
                          std::span<const int> loose, Pulse& pulse);

} // namespace cluegrid
