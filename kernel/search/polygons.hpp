// Plane graphs that are given by the corners of their faces.

#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "model.hpp"

namespace cluegrid {

// Calls visit(corner, next corner) for each side of a face.
template <class Visit> void each_side(std::span<const int> corners, Visit visit) {
    for (int side = 0; side < size_of(corners); ++side)
        visit(corners[side], corners[side + 1 < size_of(corners) ? side + 1 : 0]);
}

// Edges are numbered as a walk round each face meets them, and have their lower point first.
inline Graph graph_of_faces(int points, const Groups& faces) {
    std::vector<std::array<int, 2>> sides;
    sides.reserve(faces.all_members().size());
    for (int face = 0; face < faces.size(); ++face)
        each_side(faces[face], [&](int a, int b) { sides.push_back({std::min(a, b), std::max(a, b)}); });
    const Groups sides_from = Groups::gathered(points, [&](auto visit) {
        for (int side = 0; side < size_of(sides); ++side) visit(sides[side][0], side);
    });
    std::vector<int> first_alike(sides.size()), first_to(points, NONE);
    for (int point = 0; point < points; ++point) {
        for (int side : sides_from[point]) {
            int& first = first_to[sides[side][1]];
            if (first == NONE || sides[first][0] != point) first = side;
            first_alike[side] = first;
        }
    }
    Graph graph;
    for (int face = 0, side = 0; face < faces.size(); ++face) {
        for (const int end = side + size_of(faces[face]); side < end; ++side) {
            const bool is_new = first_alike[side] == side;
            graph.cell_edges.add(is_new ? graph.edge_points.size()
                                        : graph.cell_edges.all_members()[first_alike[side]]);
            if (is_new) graph.edge_points.append(sides[side]);
        }
        graph.cell_edges.close();
    }
    graph.point_edges = graph.edge_points.transposed(points);
    return graph;
}

// The first of each thing that keeps faces from being a board, or NONE.
struct Flaws {
    int crowded_edge = NONE; // in three faces or more
    int loose_face = NONE;   // no shared edges lead to it from face 0
    int loose_point = NONE;  // in no face
    bool has_border = false;
};

inline Flaws flaws_of(const Graph& graph) {
    Flaws flaws;
    const Groups beside = graph.cell_edges.transposed(graph.edge_points.size());
    for (int edge = 0; edge < beside.size(); ++edge) {
        if (beside[edge].size() > 2) return {.crowded_edge = edge};
        flaws.has_border |= beside[edge].size() == 1;
    }
    std::vector<char> is_reached(graph.cell_edges.size());
    std::vector<int> reached{0};
    is_reached.at(0) = true;
    for (int next = 0; next < size_of(reached); ++next)
        for (int edge : graph.cell_edges[reached[next]])
            for (int face : beside[edge])
                if (!std::exchange(is_reached[face], true)) reached.push_back(face);
    for (int face = size_of(is_reached); face-- > 0;)
        if (!is_reached[face]) flaws.loose_face = face;
    for (int point = graph.point_edges.size(); point-- > 0;)
        if (graph.point_edges[point].empty()) flaws.loose_point = point;
    return flaws;
}

// The first face that is drawn over an earlier one, and the first of those; NONE for that if it is flat.
inline std::optional<std::pair<int, int>> first_misdrawn(const Graph& graph, const Groups& faces,
                                                         std::span<const std::array<double, 2>> points) {
    const int nobody = faces.size();
    std::vector<std::array<int, 2>> face_on(graph.edge_points.size(), {nobody, nobody}); // by edge and side
    for (int face = 0; face < faces.size(); ++face) {
        double area = 0;
        each_side(faces[face], [&](int a, int b) {
            const auto [x, y] = points[faces[face][0]];
            area += (points[a][0] - x) * (points[b][1] - y) - (points[b][0] - x) * (points[a][1] - y);
        });
        if (area == 0) return std::pair(face, NONE);
        int overlapped = nobody, side = 0;
        each_side(faces[face], [&](int a, int b) {
            int& holder = face_on[graph.cell_edges[face][side++]][(a < b) == (area > 0)];
            overlapped = std::min(overlapped, std::exchange(holder, face));
        });
        if (overlapped != nobody) return std::pair(face, overlapped);
    }
    return std::nullopt;
}

} // namespace cluegrid
