#pragma once

#include <array>
#include <vector>

#include "../model.hpp"

namespace cluegrid {

// Follows the paths that drawn edges form, with undo. No point may be given a third edge.
class Paths {
public:
    Paths() = default;

    explicit Paths(const Graph& graph)
        : graph_(&graph), points_(graph.point_edges.size()), on_path_(graph.edge_points.size()) {
        for (int point = 0; point < size_of(points_); ++point) points_[point].far_end = point;
    }

    int pieces() const { return pieces_; }
    int length() const { return size_of(drawn_); }
    int last_edge() const { return drawn_.empty() ? NONE : drawn_.back().edge; }

    // The two ends of the path that the last edge is on.
    std::array<int, 2> last_ends() const { return {drawn_.back().first_end, drawn_.back().second_end}; }

    // The edge that closed a cycle, or NONE. Nothing may be drawn after it.
    int closer() const { return closer_; }

    // Returns the edge that would now close this edge's path into a cycle, or NONE.
    int draw(int edge) {
        const int p = graph_->edge_points[edge][0], q = graph_->edge_points[edge][1];
        const int a = points_[p].far_end, b = points_[q].far_end;
        drawn_.push_back({edge, a, b, pieces_});
        points_[p].edges[a != p] = edge;
        points_[q].edges[b != q] = edge;
        if (a == q) {
            closer_ = edge;
            return NONE;
        }
        pieces_ += 1 - (a != p) - (b != q);
        points_[a].far_end = b;
        points_[b].far_end = a;
        return a == p && b == q ? NONE : graph_->edge_between(a, b);
    }

    void undo() {
        const auto [edge, a, b, pieces] = drawn_.back();
        drawn_.pop_back();
        points_[a].far_end = graph_->edge_points[edge][0];
        points_[b].far_end = graph_->edge_points[edge][1];
        pieces_ = pieces;
        closer_ = NONE;
    }

    // Visits the path that joins the two ends of `closing`, which were its ends when it was made.
    template <class Visit> void walk(int closing, Visit visit) const {
        int point = graph_->edge_points[closing][0];
        for (int edge = points_[point].edges[0];;) {
            visit(edge);
            point = graph_->across(edge, point);
            if (point == graph_->edge_points[closing][1]) return;
            edge = points_[point].edges[points_[point].edges[0] == edge];
        }
    }

    // The earliest drawn edge that is not part of the cycle through `closing`, or NONE.
    int stray_edge(int closing) {
        walk(closing, [&](int edge) { on_path_[edge] = true; });
        auto stray = std::find_if(drawn_.begin(), drawn_.end(), [&](const Drawn& drawn) {
            return !on_path_[drawn.edge] && drawn.edge != closing;
        });
        walk(closing, [&](int edge) { on_path_[edge] = false; });
        return stray == drawn_.end() ? NONE : stray->edge;
    }

private:
    struct Point {
        int far_end;              // of the path that ends here; the point itself if it has no edge
        std::array<int, 2> edges; // in the order they were drawn
    };
    struct Drawn {
        int edge, first_end, second_end, pieces_before;
    };

    const Graph* graph_ = nullptr;
    std::vector<Point> points_;
    std::vector<Drawn> drawn_;
    std::vector<char> on_path_;
    int pieces_ = 0;
    int closer_ = NONE;
};

} // namespace cluegrid
