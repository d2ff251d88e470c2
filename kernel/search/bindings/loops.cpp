// Plane graphs, which are boards and what loops run on, and the propagator that forbids loops.

#include <cmath>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include "../model.hpp"
#include "../polygons.hpp"
#include "../propagators/acyclic.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

Made acyclic(int points, const Groups& ends, Literals literals) {
    require(size_of(literals) == ends.size(), "one literal an edge");
    for (int edge = 0; edge < ends.size(); ++edge) require(ends[edge].size() == 2, "two ends an edge");
    require_below(ends.all_members(), points);
    return std::make_shared<Acyclic>(points, ends, std::move(literals));
}

// Numbered as SquareBoard is.
Graph graph_of_squares(int rows, int cols) {
    require(rows > 0 && cols > 0 && rows < (1 << 26) / cols, "the size is out of range");
    Graph graph;
    const int stride = cols + 1, points = (rows + 1) * stride, first_vertical = (rows + 1) * cols;
    for (int first = 0; first < points; first += stride)
        for (int point = first; point < first + cols; ++point)
            graph.edge_points.append(std::array{point, point + 1});
    for (int point = 0; point + stride < points; ++point)
        graph.edge_points.append(std::array{point, point + stride});
    for (int cell = 0; cell < rows * cols; ++cell) {
        const int left = first_vertical + cell + cell / cols;
        graph.cell_edges.append(std::array{cell, left + 1, cell + cols, left});
    }
    graph.point_edges = graph.edge_points.transposed(points);
    return graph;
}

// Nothing unless it is an int or a float.
std::optional<double> plain_number(PyObject* value) {
    if (PyFloat_CheckExact(value)) return PyFloat_AS_DOUBLE(value);
    if (const auto number = plain_int(value)) return static_cast<double>(*number);
    return std::nullopt;
}

// Of rows of plain numbers.
nb::object as_tuples(nb::handle rows) {
    const nb::object held = tuple_of(items_of(rows.ptr()));
    const Items items = items_of(held.ptr());
    return tuple_from(items.size(),
                      [&](std::size_t at) { return untracked(owned(PySequence_Tuple(items[at]))); });
}

nb::object plain_vertices(nb::handle vertices, double limit) {
    for (PyObject* vertex : items_of(vertices.ptr())) {
        if (!is_listed(vertex) || items_of(vertex).size() != 2) return nb::none();
        const auto x = plain_number(items_of(vertex)[0]), y = plain_number(items_of(vertex)[1]);
        if (!x || !y || !(std::abs(*x) + std::abs(*y) < limit)) return nb::none();
    }
    return as_tuples(vertices);
}

nb::object plain_faces(nb::handle faces, int points) {
    std::vector<int> last_face(std::max(points, 0), NONE);
    int number = 0;
    for (PyObject* face : items_of(faces.ptr())) {
        if (!is_listed(face) || items_of(face).size() < 3) return nb::none();
        for (PyObject* corner : items_of(face)) {
            const long long point = plain_int(corner).value_or(NONE);
            if (point < 0 || point >= points || std::exchange(last_face[point], number) == number)
                return nb::none();
        }
        ++number;
    }
    return as_tuples(faces);
}

nb::tuple survey_polygons(nb::handle vertices, const Groups& faces) {
    std::vector<std::array<double, 2>> points;
    for (PyObject* vertex : items_of(vertices.ptr())) {
        const Items pair = items_of(vertex);
        require(pair.size() == 2, "two numbers a vertex");
        points.push_back({plain_number(pair[0]).value_or(0), plain_number(pair[1]).value_or(0)});
    }
    require_below(faces.all_members(), size_of(points));
    Graph graph = graph_of_faces(size_of(points), faces);
    const Flaws flaws = flaws_of(graph);
    const auto misdrawn = first_misdrawn(graph, faces, points);
    return nb::make_tuple(
        std::move(graph),
        nb::make_tuple(flaws.crowded_edge, flaws.loose_face, flaws.loose_point, flaws.has_border), misdrawn);
}

nb::object rows_of(const Groups& groups) {
    return tuple_from(groups.size(), [&](std::size_t group) {
        const auto members = groups[group];
        return tuple_from(members.size(),
                          [&](std::size_t at) { return owned(PyLong_FromLong(members[at])); });
    });
}

nb::object outline(const Graph& graph, nb::bytes inside, nb::tuple keys) {
    require(size_of(inside) == graph.cell_edges.size(), "one byte a cell");
    require(size_of(keys) == graph.point_edges.size(), "one key a point");
    const char* is_inside = inside.c_str();
    std::vector<char> is_line(graph.edge_points.size());
    for (int cell = 0; cell < graph.cell_edges.size(); ++cell)
        for (int edge : graph.cell_edges[cell]) is_line[edge] ^= is_inside[cell] != 0;
    auto line_from = [&](int point) {
        for (int edge : graph.point_edges[point])
            if (std::exchange(is_line[edge], false)) return edge;
        return NONE;
    };
    std::vector<int> points;
    points.reserve(keys.size());
    for (int start = 0; start < graph.point_edges.size() && points.empty(); ++start)
        for (int point = start, edge; (edge = line_from(point)) != NONE; point = graph.across(edge, point))
            points.push_back(point);
    const Items key_of = items_of(keys.ptr());
    return tuple_from(points.size(), [&](std::size_t at) { return nb::borrow(key_of[points[at]]); });
}

} // namespace

void bind_loops(nb::module_& module) {
    nb::class_<Graph>(module, "Graph")
        .def("__init__",
             [](Graph* self, int points, const Groups& edge_points, const Groups& cell_edges) {
                 for (int edge = 0; edge < edge_points.size(); ++edge)
                     require(edge_points[edge].size() == 2, "two ends an edge");
                 require_below(edge_points.all_members(), points);
                 require_below(cell_edges.all_members(), edge_points.size());
                 new (self) Graph{edge_points, edge_points.transposed(points), cell_edges};
             })
        .def_static("of_squares", graph_of_squares)
        .def("outline", outline)
        .def_ro("edge_points", &Graph::edge_points)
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

    module.def("plain_vertices", plain_vertices);
    module.def("plain_faces", plain_faces);
    module.def("survey_polygons", survey_polygons);
    module.def("rows_of", rows_of);
    module.def("acyclic", acyclic);
}

} // namespace cluegrid
