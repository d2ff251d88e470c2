// The slots of boards of squares, and the stencils that are moved across them.

#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../stencils.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

nb::object spelt_links(const Lattice& lattice) {
    std::vector<std::array<int, 4>> links;
    for (int row = 0; row < lattice.rows; ++row) {
        for (int col = 0; col < lattice.cols; ++col) {
            if (col + 1 < lattice.cols) links.push_back({row, col, row, col + 1});
            if (row + 1 < lattice.rows) links.push_back({row, col, row + 1, col});
        }
    }
    return tuple_from(links.size(), [&](std::size_t link) {
        return tuple_from(4, [&](std::size_t at) { return nb::int_(links[link][at]); });
    });
}

bool learn(Stencils& stencils, int tree, const std::vector<std::tuple<int, int, int>>& seen,
           const Model& part, const std::vector<int>& places, const Lattice& lattice, int row, int col) {
    constexpr int FURTHEST = 1 << 20;
    require_below(std::array{tree}, stencils.size());
    require(part.variables == lattice.variables() && 0 <= std::min(row, col),
            "a part of the lattice's model");
    std::vector<Stencils::Look> looks;
    for (const auto& [down, right, ground] : seen) {
        require_below(std::array{ground}, Stencils::ORDINARY + 1);
        require(-FURTHEST < std::min(down, right) && std::max(down, right) < FURTHEST, "a look is too long");
        looks.push_back({{down, right}, ground});
    }
    auto is_named = [&](int variable) { return std::ranges::count(places, variable / lattice.width) > 0; };
    return part.propagators.empty() && part.preferred.empty() &&
           std::ranges::all_of(part.groups.all_members(), is_named) &&
           std::ranges::all_of(part.clauses.all_members(), is_named, variable_of) &&
           std::ranges::all_of(part.facts, is_named, variable_of) &&
           stencils.learn(tree, looks, Stencil(part, lattice, {row, col}));
}

// A place and the node at which its looks end.
using Leaves = std::vector<std::pair<Offset, int>>;

// Leaves out the places whose clue has the tree NONE. A clue that has no entry gets the node NONE.
Leaves leaves_of(const Stencils& stencils, const Lattice& lattice, nb::dict trees, Items clues, int across,
                 nb::iterable valueless) {
    std::vector<char> grounds(lattice.rows * lattice.cols, Stencils::ORDINARY);
    for (nb::handle cell : valueless) grounds.at(as_int(cell)) = Stencils::VALUELESS;
    auto ground = [&](Offset cell) -> int {
        if (!lattice.has(cell)) return Stencils::OFF_BOARD;
        return grounds[cell.row * lattice.cols + cell.col];
    };
    constexpr int UNSEEN = -2;
    auto tree_of = [&](PyObject* clue) {
        PyObject* const entry = PyDict_GetItemWithError(trees.ptr(), clue);
        if (!entry && PyErr_Occurred()) throw nb::python_error();
        const int tree = entry ? as_int(entry) : UNSEEN;
        require(UNSEEN <= tree && tree < stencils.size(), "no such tree");
        return tree;
    };
    Leaves leaves;
    leaves.reserve(clues.size());
    const int blank_tree = tree_of(Py_None);
    for (int place = 0; place < size_of(clues); ++place) {
        const int tree = clues[place] == Py_None ? blank_tree : tree_of(clues[place]);
        if (tree == NONE) continue;
        const Offset at{place / across, place % across};
        leaves.emplace_back(at, tree == UNSEEN ? NONE : stencils.leaf(tree, at, ground));
    }
    return leaves;
}

nb::list stamp(const Stencils& stencils, Model& model, const Lattice& lattice, nb::dict trees,
               nb::tuple clues, nb::iterable valueless, nb::handle check) {
    const int across = lattice.cols + (size_of(clues) != lattice.rows * lattice.cols);
    require(lattice.variables() <= model.variables, "the model lacks the slots");
    const Leaves leaves = leaves_of(stencils, lattice, trees, items_of(clues.ptr()), across, valueless);
    nb::list unknown;
    std::vector<int> listed;
    for (const auto& [at, leaf] : leaves) {
        if (leaf != NONE && (stencils.at(leaf) || std::ranges::count(listed, leaf))) continue;
        if (leaf != NONE) listed.push_back(leaf);
        unknown.append(at.row * across + at.col);
    }
    if (unknown.size() > 0) return unknown;
    constexpr int STAMPS_A_CHECK = 8192;
    int stamped = 0;
    for (const auto& [at, leaf] : leaves) {
        require(stencils.at(leaf)->stamp(model, lattice, at, listed), "a stencil leaves the board");
        if (++stamped % STAMPS_A_CHECK == 0) check();
    }
    model.formula_ends.push_back(model.clauses.size());
    return unknown;
}

} // namespace

void bind_stencils(nb::module_& module) {
    nb::class_<Lattice>(module, "Lattice")
        .def("__init__",
             [](Lattice* self, int rows, int cols, bool has_links, bool has_cells, int width) {
                 require(std::min({rows, cols, width}) > 0 && 1.0 * rows * cols < 1e8, "no such board");
                 new (self) Lattice{rows, cols, has_links, has_cells, width};
             })
        .def("spelt_links", spelt_links);

    nb::class_<Stencils>(module, "Stencils")
        .def(nb::init<>())
        .def("__len__", &Stencils::size)
        .def("add_tree", &Stencils::add_tree)
        .def("learn", learn)
        .def("stamp", stamp);
}

} // namespace cluegrid
