#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "model.hpp"

namespace cluegrid {

// The separate rings that the lines of a full assignment form.
class Rings {
public:
    Rings() = default;

    // Every point must meet none of the `lines`, or two. Each ring starts with its first line in the list.
    template <class IsLine>
    Rings(const Graph& graph, const std::vector<int>& lines, IsLine is_line)
        : graph_(&graph), ring_at_(graph.point_edges.size(), NONE) {
        for (int edge : lines) {
            int point = graph.edge_points[edge][0];
            if (ring_at_[point] != NONE) continue;
            for (; ring_at_[point] == NONE; point = graph.across(edge, point)) {
                ring_at_[point] = size();
                edges_.add(edge);
                const auto ways = graph.point_edges[point];
                edge = *std::find_if(ways.begin(), ways.end(),
                                     [&](int way) { return way != edge && is_line(way); });
            }
            edges_.close();
            if (edges_[size() - 1].size() > edges_[longest_].size()) longest_ = size() - 1;
        }
    }

    int size() const { return edges_.size(); }
    int longest() const { return longest_; }
    std::span<const int> operator[](int ring) const { return edges_[ring]; }

    // Short ways, over usable edges, from about half of the lesser rings to some other ring.
    template <class IsUsable> std::vector<int> bridges(IsUsable is_usable, std::minstd_rand& random) const {
        std::vector<int> found, came_by(ring_at_.size(), NONE), reached;
        const int surely = (longest_ + 1 + random() % (size() - 1)) % size();
        for (int ring = 0; ring < size(); ++ring) {
            if (ring == longest_ || (ring != surely && random() % 2)) continue;
            reached.clear();
            for (int edge : edges_[ring]) {
                reached.push_back(graph_->edge_points[edge][random() % 2]);
                std::swap(reached.back(), reached[random() % reached.size()]);
            }
            int end = NONE;
            for (int next = 0; next < size_of(reached) && end == NONE; ++next) {
                for (int edge : graph_->point_edges[reached[next]]) {
                    const int point = graph_->across(edge, reached[next]);
                    // Passing over some edges varies the way, in case the shortest cannot work.
                    if (ring_at_[point] == ring || came_by[point] != NONE || !is_usable(edge) ||
                        random() % 4 == 0)
                        continue;
                    came_by[point] = edge;
                    reached.push_back(point);
                    if (ring_at_[point] != NONE) end = point;
                }
            }
            for (; end != NONE && ring_at_[end] != ring; end = graph_->across(came_by[end], end))
                found.push_back(came_by[end]);
            for (int point : reached) came_by[point] = NONE;
        }
        return found;
    }

private:
    const Graph* graph_ = nullptr;
    Groups edges_;
    std::vector<int> ring_at_; // by point
    int longest_ = 0;
};

} // namespace cluegrid
