#pragma once

#include <array>
#include <vector>

#include "workings.hpp"

namespace cluegrid {

// The two cells beside each edge. What lies beyond the border is one more cell, which comes last.
inline std::vector<std::array<int, 2>> cells_beside(const Graph& graph) {
    const int beyond = graph.cell_edges.size();
    std::vector<std::array<int, 2>> beside(graph.edge_points.size(), {beyond, beyond});
    for (int cell = 0; cell < beyond; ++cell)
        for (int edge : graph.cell_edges[cell]) beside[edge][beside[edge][0] != beyond] = cell;
    return beside;
}

// The count of just these edges, such as a dot's or a clue's; or NONE.
inline int count_of(const Workings& work, std::span<const int> edges) {
    int found = NONE;
    if (!edges.empty())
        work.each_count(edges[0], [&](int count, unsigned) {
            if (std::ranges::equal(work.model.groups[count], edges)) found = count;
        });
    return found;
}

} // namespace cluegrid
