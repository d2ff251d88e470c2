// The solver.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "../solver.hpp"
#include "python.hpp"

namespace cluegrid {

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

} // namespace cluegrid
