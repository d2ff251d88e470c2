#pragma once

#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "../model.hpp"
#include "assignment.hpp"

namespace cluegrid::presolving {

// The paths that the lines form so far, which must end up as one loop.
// A third line at a point leads it astray, but then the point's count is about to be broken.
class Strands {
public:
    Strands(Assignment& assignment, const Graph& graph)
        : assignment_(assignment), graph_(graph), edges_(graph.edge_points.size()),
          far_ends_(graph.point_edges.size()) {
        std::iota(far_ends_.begin(), far_ends_.end(), 0);
        changes_.reserve(edges_);
    }

    bool is_closed() const { return pieces_ == CLOSED; }

    // False if there can no longer be one loop.
    bool take(Literal lit) {
        const int edge = variable_of(lit);
        if (!value_of(lit) || edge >= edges_) return true;
        if (is_closed()) return false;
        const int p = graph_.edge_points[edge][0], q = graph_.edge_points[edge][1];
        const int a = far_ends_[p], b = far_ends_[q];
        if (a == q) return close();
        pieces_ += 1 - (a != p) - (b != q);
        changes_.push_back({a, std::exchange(far_ends_[a], b)});
        changes_.push_back({b, std::exchange(far_ends_[b], a)});
        if (pieces_ > 1)
            if (const int gap = graph_.edge_between(a, b); gap != NONE)
                assignment_.set_if_open(literal(gap, false));
        return true;
    }

    void keep_changes() {
        changes_.clear();
        kept_pieces_ = pieces_;
    }

    void undo_changes() {
        for (; !changes_.empty(); changes_.pop_back())
            far_ends_[changes_.back().point] = changes_.back().far_end;
        pieces_ = kept_pieces_;
    }

private:
    static constexpr int CLOSED = std::numeric_limits<int>::min();

    struct Change {
        int point, far_end; // before
    };

    bool close() {
        if (std::exchange(pieces_, CLOSED) > 1) return false;
        for (int edge = 0; edge < edges_; ++edge) assignment_.set_if_open(literal(edge, false));
        return true;
    }

    Assignment& assignment_;
    const Graph& graph_;
    int edges_;
    std::vector<int>
        far_ends_; // by point: of the path that ends there, or the point itself if it has no line
    std::vector<Change> changes_;
    int pieces_ = 0, kept_pieces_ = 0;
};

} // namespace cluegrid::presolving
