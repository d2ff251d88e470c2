// The propagators on shaded cells and the areas that they form.

#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include "../areas/claims.hpp"
#include "../areas/shapes.hpp"
#include "../propagators/arms.hpp"
#include "../propagators/connected.hpp"
#include "../propagators/connected_squares.hpp"
#include "../propagators/pairing.hpp"
#include "../propagators/sized.hpp"
#include "../propagators/unlike.hpp"
#include "../propagators/ways.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

using Size = std::pair<int, int>;

Grid grid_of(Size size) {
    const auto [rows, cols] = size;
    require(rows > 0 && cols > 0 && rows <= (1 << 24) / cols, "the size is out of range");
    return {rows, cols};
}

Made connected(const Groups& neighbours, Literals literals, int size) {
    require(size_of(literals) <= neighbours.size(), "at most one literal a node");
    require_below(neighbours.all_members(), neighbours.size());
    return std::make_shared<Connected>(std::make_shared<Groups>(neighbours), std::move(literals), size);
}

// Whether the model has a count or a clause against each two false literals that share a side.
bool keeps_walls_apart(const Model& model, int cols, const Literals& literals) {
    std::vector<int> cell_of(2 * model.variables, NONE);
    for (int cell = 0; cell < size_of(literals); ++cell) cell_of[literals[cell]] = cell;
    std::vector<char> is_parted(2 * literals.size()); // by cell: from the next in its row, and in its column
    auto note_clause = [&](Literal one, Literal other) {
        const auto [first, second] = std::minmax(cell_of[one], cell_of[other]);
        if (first == NONE) return;
        if (second == first + cols)
            is_parted[2 * first + 1] = true;
        else if (second == first + 1 && second % cols != 0)
            is_parted[2 * first] = true;
    };
    for (int count = 0; count < model.groups.size(); ++count) {
        const auto pair = model.groups[count];
        const Bounds bounds = model.bounds[count];
        if (pair.size() != 2 || !bounds.binds()) continue;
        if (bounds.most < 2) note_clause(literal(pair[0], false), literal(pair[1], false));
        if (bounds.least > 0) note_clause(literal(pair[0], true), literal(pair[1], true));
    }
    for (int clause = 0; clause < model.clauses.size(); ++clause)
        if (const auto pair = model.clauses[clause]; pair.size() == 2) note_clause(pair[0], pair[1]);
    return std::ranges::count(is_parted, 1) == 2 * size_of(literals) - cols - size_of(literals) / cols;
}

Made connected_squares(const Model& model, int cols, Literals literals, bool to_border) {
    require(cols > 0 && !literals.empty() && literals.size() % cols == 0, "the literals must fill some rows");
    require_below(literals, 2 * model.variables);
    require(std::ranges::adjacent_find(literals, std::greater_equal(), variable_of) == literals.end(),
            "the variables must rise");
    const bool walls_apart = keeps_walls_apart(model, cols, literals);
    return std::make_shared<ConnectedSquares>(cols, std::move(literals), to_border, walls_apart);
}

Made sized(std::shared_ptr<Groups> neighbours, Literals literals, int least, int most) {
    require(size_of(literals) == neighbours->size(), "one literal a node");
    require(0 < least && least <= most && most <= size_of(literals), "the sizes are out of range");
    require_below(neighbours->all_members(), neighbours->size());
    return std::make_shared<Sized>(std::move(neighbours), std::move(literals), least, most);
}

// What Sized says where no piece has more than two nodes.
Groups small_pieces(const Groups& neighbours, const Literals& literals, int least, int most) {
    require(size_of(literals) == neighbours.size(), "one literal a node");
    require(0 < least && least <= most && most <= 2, "the sizes are out of range");
    require_below(neighbours.all_members(), neighbours.size());
    Groups clauses;
    for (int node = 0; node < neighbours.size(); ++node) {
        const auto beside = neighbours[node];
        auto forbid = [&](auto... others) {
            clauses.append(std::array{negated(literals[node]), negated(literals[others])...});
        };
        for (int k = 0; k < size_of(beside); ++k) {
            if (most == 1 && node < beside[k]) forbid(beside[k]);
            for (int earlier = 0; most == 2 && earlier < k; ++earlier) forbid(beside[earlier], beside[k]);
        }
        if (least == 1) continue;
        clauses.add(negated(literals[node]));
        for (int other : beside) clauses.add(literals[other]);
        clauses.close();
    }
    return clauses;
}

void add_sight(Model& model, int rows, int cols, int row, int col, int amount, Literal first,
               Literal second) {
    const Grid grid = grid_of({rows, cols});
    const auto stride = std::int64_t{second} - first;
    require(grid.cell_at(row, col) != NONE && amount >= 0, "the cell or the amount is out of range");
    require(first >= 0 && stride > 0 && first + stride * (grid.cells() - 1) < 2 * model.variables,
            "the literals are out of range");
    const std::array lengths{row, cols - 1 - col, rows - 1 - row, col}, steps{-cols, 1, cols, -1};
    Arms::Rows arms;
    for (int arm = 0; arm < Arms::ARMS; ++arm) {
        const auto step = static_cast<int>(stride * steps[arm]);
        arms[arm] = {static_cast<int>(first + stride * grid.cell_at(row, col)) + step, step,
                     std::min(lengths[arm], amount)};
    }
    model.propagators.push_back(std::make_shared<Arms>(arms, amount - 1));
}

Made unlike(const Groups& rows) {
    for (int row = 1; row < rows.size(); ++row)
        require(rows[row].size() == rows[0].size(), "the rows must be equally long");
    require(rows.size() < 1 << 15, "there are too many rows");
    return std::make_shared<Unlike>(rows);
}

Made pairing(const Groups& spots_of, Literals literals) {
    require_below(spots_of.all_members(), size_of(literals));
    return std::make_shared<Pairing>(spots_of, std::move(literals));
}

Made ways(Literals literals, const nb::tuple& places, const nb::list& lists) {
    require(literals.size() == places.size(), "one literal a place");
    std::vector<std::pair<int, int>> indices; // by place
    for (nb::handle place : places) indices.emplace_back(as_int(place), size_of(indices));
    std::ranges::sort(indices);
    return std::make_shared<Ways>(
        std::move(literals), size_of(places), size_of(lists), [&](int way, auto list) {
            for (nb::handle item : nb::tuple(lists[way])) {
                const int place = as_int(item);
                const auto found = std::ranges::lower_bound(indices, place, {}, &std::pair<int, int>::first);
                if (found == indices.end() || found->first != place) throw nb::key_error("it is not a place");
                list(found->second);
            }
        });
}

void make_shapes(Shapes* self, int count, const std::vector<std::pair<int, decltype(Form::offsets)>>& forms) {
    Shapes shapes{count, {}};
    require(count >= 0, "the count is out of range");
    for (const auto& [shape, offsets] : forms) {
        require_below(std::array{shape}, count);
        require(!offsets.empty(), "a form has cells");
        shapes.forms.push_back({shape, offsets});
    }
    new (self) Shapes(std::move(shapes));
}

std::pair<nb::list, std::vector<int>> laid_in(const Shapes& shapes, const nb::tuple& cells, int cols) {
    require(cols > 0, "a board has columns");
    std::vector<int> region;
    for (nb::handle cell : cells) region.push_back(as_int(cell));
    auto [covered, shape_of] = placements_in(region, cols, shapes);
    nb::list found;
    for (int way = 0; way < covered.size(); ++way) {
        const auto places = covered[way];
        found.append(tuple_from(places.size(), [&](std::size_t k) { return nb::object(cells[places[k]]); }));
    }
    return {found, std::move(shape_of)};
}

std::vector<Made> unlike_tables(const Shapes& shapes, Model& model, Size size, const Literals& literals,
                                const Groups& regions, bool lean, nb::handle check) {
    const Grid grid = grid_of(size);
    require(size_of(literals) == grid.cells(), "one literal a cell");
    require_below(regions.all_members(), grid.cells());
    Pulse pulse = pulse_from(check);
    return unlike_shapes(model, grid, literals, regions, shapes, lean, pulse);
}

auto clued_areas(Model& model, const Groups& neighbours, const Literals& literals,
                 const std::vector<int>& outside, const std::vector<std::pair<int, int>>& given,
                 int most_variables, nb::handle check) {
    require(size_of(literals) == neighbours.size() && outside.size() == literals.size(),
            "one of each a cell");
    require_below(neighbours.all_members(), neighbours.size());
    require_below(literals, 2 * model.variables);
    require_below(outside, model.variables);
    std::vector<AreaClue> clues;
    for (const auto& [cell, size] : given) {
        require(0 <= cell && cell < neighbours.size() && size >= NONE, "a clue is out of range");
        clues.push_back({cell, size});
    }
    Pulse pulse = pulse_from(check);
    return add_clued_areas(model, neighbours, literals, outside, clues, most_variables, pulse);
}

std::optional<Groups> reaches_of(Size size, const Groups& centres, bool narrow, int most, nb::handle check) {
    const Grid grid = grid_of(size);
    require_below(centres.all_members(), grid.cells());
    for (int centre = 0; centre < centres.size(); ++centre)
        require(!centres[centre].empty(), "a centre has cells");
    Pulse pulse = pulse_from(check);
    return mirrored_reaches(grid, centres, narrow, most, pulse);
}

std::optional<Groups> mirrored_areas(Model& model, Size size, const Groups& centres,
                                     const std::vector<int>& loose, bool narrow, int most, nb::handle check) {
    require(grid_of(size).edges() <= model.variables, "the first variables are the edges");
    const auto reaches = reaches_of(size, centres, narrow, most, check);
    if (!reaches) return std::nullopt;
    Pulse pulse = pulse_from(check);
    return add_mirrored_areas(model, grid_of(size), centres, *reaches, loose, pulse);
}

std::vector<int> piece_labels(Size size, const nb::bytes& borders) {
    const Grid grid = grid_of(size);
    require(grid.edges() <= size_of(borders), "one value an edge");
    std::vector<int> labels(grid.cells(), NONE), pending;
    for (int start = 0, label = 0; start < grid.cells(); ++start) {
        if (labels[start] != NONE) continue;
        labels[start] = label;
        for (pending.assign(1, start); !pending.empty();) {
            const auto beside = grid.beside(pending.back()), sides = grid.sides(pending.back());
            pending.pop_back();
            for (int side = 0; side < 4; ++side) {
                const int other = beside[side];
                if (other == NONE || labels[other] != NONE || borders.c_str()[sides[side]] != OFF) continue;
                labels[other] = label;
                pending.push_back(other);
            }
        }
        ++label;
    }
    return labels;
}

} // namespace

void bind_areas(nb::module_& module) {
    module.def("connected", connected).def("sized", sized).def("add_sight", add_sight).def("unlike", unlike);
    module.def("connected_squares", connected_squares).def("small_pieces", small_pieces);
    module.def("add_clued_areas", clued_areas).def("add_mirrored_areas", mirrored_areas);
    module.def("mirrored_reaches", reaches_of).def("piece_labels", piece_labels);
    nb::class_<Shapes>(module, "Shapes")
        .def("__init__", make_shapes)
        .def("laid_in", laid_in)
        .def("unlike_tables", unlike_tables);
    module.def("pairing", pairing).def("ways", ways);
}

} // namespace cluegrid
