// The Python face of models and the solver. src/cluegrid/_search.pyi describes it.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "boxes.hpp"
#include "python.hpp"
#include "solver.hpp"

using namespace cluegrid;

namespace {

using AnchorTuples = std::vector<std::tuple<int, int, int>>;
using BoxTuple = std::tuple<int, int, int, int, int>;

BoxTuple as_tuple(const Box& box) { return {box.row, box.col, box.height, box.width, box.anchor}; }

std::vector<Anchor> anchors_on(const BoxGrid& grid, const AnchorTuples& tuples) {
    std::vector<Anchor> anchors;
    for (const auto& [cell, least, most] : tuples) {
        require_below(std::array{cell}, grid.rows * grid.cols);
        anchors.push_back({cell, std::max(least, 1), most});
    }
    return anchors;
}

std::optional<std::vector<BoxTuple>> list_boxes(int rows, int cols, const AnchorTuples& anchors, int limit,
                                                nb::handle check) {
    Pulse pulse = pulse_from(check);
    const BoxGrid grid{rows, cols};
    const auto boxes = grid.boxes(anchors_on(grid, anchors), limit, pulse);
    if (!boxes) return std::nullopt;
    std::vector<BoxTuple> tuples;
    for (const Box& box : *boxes) tuples.push_back(as_tuple(box));
    return tuples;
}

// NONE for what is not an int. nanobind's cast is several times slower, and this runs once a cell.
int as_int(nb::handle item) {
    int overflow = 0;
    return PyLong_Check(item.ptr()) ? static_cast<int>(PyLong_AsLongAndOverflow(item.ptr(), &overflow))
                                    : NONE;
}

bool all_none_or_within(nb::tuple items, int least, int most) {
    return std::all_of(items.begin(), items.end(), [&](nb::handle item) {
        if (item.is_none()) return true;
        int overflow = 0;
        const long number =
            PyLong_CheckExact(item.ptr()) ? PyLong_AsLongAndOverflow(item.ptr(), &overflow) : NONE;
        return least <= number && number <= most;
    });
}

Groups windows(int rows, int cols, const std::vector<std::pair<int, int>>& offsets) {
    Groups groups;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            for (const auto& [down, right] : offsets)
                if (0 <= row + down && row + down < rows && 0 <= col + right && col + right < cols)
                    groups.add((row + down) * cols + col + right);
            groups.close();
        }
    }
    return groups;
}

// The slots of places that have `width` each: a group for each place or, `across`, one for each value.
Groups slots_of(const std::vector<int>& places, int width, bool across) {
    Groups groups;
    for (int outer = 0; outer < (across ? width : size_of(places)); ++outer) {
        for (int inner = 0; inner < (across ? size_of(places) : width); ++inner)
            groups.add(across ? places[inner] * width + outer : places[outer] * width + inner);
        groups.close();
    }
    return groups;
}

Groups shifted(const Groups& groups, int first, int last, int by) {
    Groups moved;
    for (int group = 0; group < groups.size(); ++group) {
        for (int member : groups[group]) moved.add(first <= member && member < last ? member + by : member);
        moved.close();
    }
    return moved;
}

int add_groups(Model& model, const Groups& groups) {
    require_below(groups.all_members(), model.variables);
    const int first = model.groups.size();
    model.groups.extend(groups);
    return first;
}

void bind_model(nb::module_& module) {
    nb::class_<Groups>(module, "Groups")
        .def("__init__",
             [](Groups* self, nb::iterable rows) {
                 Groups groups;
                 for (nb::handle row : rows) {
                     if (!PyTuple_Check(row.ptr())) throw nb::type_error("groups are tuples");
                     for (nb::handle item : nb::borrow<nb::tuple>(row))
                         if (const int member = as_int(item); member >= 0) groups.add(member);
                     groups.close();
                 }
                 new (self) Groups(std::move(groups));
             })
        .def_static("windows", windows)
        .def_static("within",
                    [](const std::vector<int>& places, int width) { return slots_of(places, width, false); })
        .def_static("across",
                    [](const std::vector<int>& places, int width) { return slots_of(places, width, true); })
        .def("shifted", shifted)
        .def("has_repeats", &Groups::has_repeats)
        .def("__len__", &Groups::size);

    nb::class_<Graph>(module, "Graph")
        .def("__init__",
             [](Graph* self, int points, const Groups& edge_points, const Groups& cell_edges) {
                 require_below(edge_points.all_members(), points);
                 require_below(cell_edges.all_members(), edge_points.size());
                 new (self) Graph{edge_points, edge_points.transposed(points), cell_edges};
             })
        .def_ro("point_edges", &Graph::point_edges)
        .def_ro("cell_edges", &Graph::cell_edges)
        .def("crossings", [](const Graph& graph, int first_cell) {
            const Groups edge_cells = graph.cell_edges.transposed(graph.edge_points.size());
            Groups crossings;
            for (int edge = 0; edge < edge_cells.size(); ++edge) {
                crossings.add(edge);
                for (int cell : edge_cells[edge]) crossings.add(first_cell + cell);
                crossings.close();
            }
            return crossings;
        });

    nb::class_<Model>(module, "Model")
        .def(nb::init<>())
        .def("copy", [](const Model& model) { return model; })
        .def_rw("variables", &Model::variables)
        .def_rw("refuted", &Model::refuted)
        .def_prop_ro("sizes",
                     [](const Model& model) {
                         return std::tuple(model.groups.size(), model.formulas(), size_of(model.propagators),
                                           model.variables);
                     })
        .def("join_formulas",
             [](Model& model, int first) {
                 require_below(std::array{first}, model.formulas());
                 model.formula_ends.erase(model.formula_ends.begin() + first + 1,
                                          model.formula_ends.end() - 1);
             })
        .def("settled_values",
             [](const Model& model) -> std::optional<nb::bytes> {
                 if (model.refuted || size_of(model.facts) != model.variables) return std::nullopt;
                 std::string values(model.variables, OPEN);
                 for (Literal fact : model.facts) values[variable_of(fact)] = value_of(fact);
                 return nb::bytes(values.data(), values.size());
             })
        .def("add_facts",
             [](Model& model, const std::vector<Literal>& facts) {
                 require_below(facts, 2 * model.variables);
                 model.facts.insert(model.facts.end(), facts.begin(), facts.end());
             })
        .def("prefer",
             [](Model& model, const std::vector<Literal>& literals) {
                 require_below(literals, 2 * model.variables);
                 model.preferred.insert(model.preferred.end(), literals.begin(), literals.end());
             })
        .def("add_clauses",
             [](Model& model, const Groups& clauses) {
                 require_below(clauses.all_members(), 2 * model.variables);
                 for (int clause = 0; clause < clauses.size(); ++clause) model.add_clause(clauses[clause]);
                 model.formula_ends.push_back(model.clauses.size());
             })
        .def("add_propagator",
             [](Model& model, const Propagator& propagator) {
                 require_below(propagator.literals(), 2 * model.variables);
                 model.propagators.push_back(propagator.copy());
             })
        .def("set_loop", [](Model& model, std::shared_ptr<Graph> graph) { model.loop = std::move(graph); })
        .def("count_all",
             [](Model& model, const Groups& groups, int least, int most, bool by_twos) {
                 const int first = add_groups(model, groups);
                 model.bounds.resize(model.groups.size(), {least, most, by_twos});
                 return first;
             })
        .def("count_each",
             [](Model& model, const Groups& groups, nb::tuple numbers) {
                 if (size_of(numbers) != groups.size()) throw std::invalid_argument("one number a group");
                 const int first = add_groups(model, groups);
                 for (nb::handle item : numbers) {
                     const int number = as_int(item);
                     model.bounds.push_back({number, number, 0});
                 }
                 return first;
             })
        .def(
            "cover_with_boxes",
            [](Model& model, int rows, int cols, const AnchorTuples& anchors, bool edges, bool prune,
               int box_limit, std::int64_t area_limit, nb::handle check) {
                if (model.groups.size() > 0)
                    throw std::invalid_argument("the cover must be a model's first counts");
                Pulse pulse = pulse_from(check);
                const BoxGrid grid{rows, cols};
                auto boxes = grid.boxes(anchors_on(grid, anchors), box_limit, pulse);
                if (boxes && prune) grid.drop_misfits(*boxes, pulse);
                if (!boxes || total_area(*boxes) > area_limit) return NONE;
                const int first = model.groups.size();
                grid.cover(model, std::move(*boxes), edges, pulse);
                return first;
            },
            WithoutGil())
        .def("box", [](const Model& model,
                       int variable) { return as_tuple(model.boxes.at(variable - model.first_box)); })
        .def("chosen_boxes",
             [](const Model& model, nb::bytes values) {
                 if (size_of(values) != model.variables) throw std::invalid_argument("one value a variable");
                 std::vector<std::tuple<int, int, int, int>> chosen;
                 const char* value = values.c_str() + model.first_box;
                 for (const Box& box : model.boxes)
                     if (*value++ == ON) chosen.emplace_back(box.row, box.col, box.height, box.width);
                 return chosen;
             })
        .def("count",
             [](const Model& model, int count) {
                 const Bounds& bounds = model.bounds.at(count);
                 const auto members = model.groups[count];
                 return std::tuple(std::vector(members.begin(), members.end()), bounds.least, bounds.most,
                                   1 + bounds.by_twos);
             })
        .def("binding_counts", [](const Model& model, int first, int last) {
            std::vector<int> counts;
            for (int count = first; count < last; ++count)
                if (model.bounds.at(count).binds()) counts.push_back(count);
            return counts;
        });
}

void bind_solver(nb::module_& module) {
    nb::class_<Solver>(module, "Solver")
        .def(
            "__init__",
            [](Solver* self, const Model& model, const std::vector<int>& switchable, nb::handle check) {
                require_below(switchable, model.groups.size());
                gil::Released released;
                new (self) Solver(model, switchable, pulse_from(check));
            },
            nb::keep_alive<1, 2>(), nb::keep_alive<1, 4>())
        .def(
            "solve",
            [](Solver& solver, std::vector<Literal> assumptions, std::int64_t conflict_limit) {
                require_below(assumptions, 2 * solver.variables());
                return solver.solve(std::move(assumptions), conflict_limit);
            },
            WithoutGil())
        .def("next_solution", &Solver::next_solution, WithoutGil())
        .def(
            "count",
            [](Solver& solver, std::int64_t limit) {
                while (solver.solutions_found() < limit && solver.next_solution()) continue;
            },
            WithoutGil())
        .def("add_clause",
             [](Solver& solver, const std::vector<Literal>& literals) {
                 require_below(literals, 2 * solver.variables());
                 solver.add_clause(literals);
             })
        .def("prefer",
             [](Solver& solver, const std::vector<Literal>& literals) {
                 require_below(literals, 2 * solver.variables());
                 solver.prefer(literals);
             })
        .def("values", [](const Solver& solver) { return values_as_bytes(solver, solver.model().variables); })
        .def_prop_ro("core", &Solver::core)
        .def_prop_ro("solutions_found", &Solver::solutions_found)
        .def_prop_ro("conflicts", &Solver::conflicts);
}

} // namespace

NB_MODULE(_search, module) {
    nb::set_leak_warnings(false); // cached boards keep their groups until the process ends
    module.def("all_none_or_within", all_none_or_within);
    module.def("boxes", list_boxes, WithoutGil());
    bind_propagators(module);
    bind_model(module);
    bind_solver(module);
    bind_reasoner(module);
}
