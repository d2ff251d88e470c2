// The graphs that loops run on, and the propagator that forbids loops.

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include "../model.hpp"
#include "../propagators/acyclic.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

Made acyclic(int points, const Groups& ends, Literals literals) {
    require(size_of(literals) == ends.size(), "one literal an edge");
    for (int edge = 0; edge < ends.size(); ++edge) require(ends[edge].size() == 2, "two ends an edge");
    require_below(ends.all_members(), points);
    return std::make_shared<Acyclic>(points, ends, std::move(literals));
}

} // namespace

void bind_loops(nb::module_& module) {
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

    module.def("acyclic", acyclic);
}

} // namespace cluegrid
