#pragma once

#include <numeric>
#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// The edges of a graph whose literals are true form no cycle.
class Acyclic final : public Propagator {
public:
    // Edge k has literals[k], and joins the two points of ends[k].
    Acyclic(int points, const Groups& ends, std::vector<Literal> literals)
        : graph_(std::make_shared<Graph>(ends, ends.transposed(points))), literals_(std::move(literals)),
          parents_(points) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Acyclic>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    Effort effort() const override { return Effort::WHOLE_BOARD; }
    // One edge's literal may be the opposite of another's.
    bool builds_on_itself() const override { return true; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        std::iota(parents_.begin(), parents_.end(), 0);
        for (Value state : {ON, OPEN}) {
            for (int edge = 0; edge < size_of(literals_); ++edge) {
                if (trail.truth(literals_[edge]) != state) continue;
                const int first = root(graph_->ends[edge][0]), second = root(graph_->ends[edge][1]);
                if (first == second) found.push_back({negated(literals_[edge]), edge});
                if (first == second && state == ON) return;
                if (state == ON) parents_[second] = first;
            }
        }
    }

    // The path that the edge would close. Here a point's parent is the edge by which it was reached.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        const int closing = inference.detail, start = graph_->ends[closing][0],
                  goal = graph_->ends[closing][1];
        auto across = [&](int edge, int point) {
            return graph_->ends[edge][0] + graph_->ends[edge][1] - point;
        };
        std::ranges::fill(parents_, NONE);
        parents_[start] = closing;
        pending_.assign(1, start);
        for (int next = 0; parents_[goal] == NONE; ++next) {
            for (int edge : graph_->edges_at[pending_[next]]) {
                const int other = across(edge, pending_[next]);
                if (edge == closing || parents_[other] != NONE ||
                    trail.truth_at(literals_[edge], moment) != ON)
                    continue;
                parents_[other] = edge;
                pending_.push_back(other);
            }
        }
        for (int point = goal; point != start; point = across(parents_[point], point))
            causes.push_back(variable_of(literals_[parents_[point]]));
    }

private:
    struct Graph {
        Groups ends, edges_at;
    };

    int root(int point) {
        while (parents_[point] != point) point = parents_[point] = parents_[parents_[point]];
        return point;
    }

    std::shared_ptr<const Graph> graph_;
    std::vector<Literal> literals_;
    std::vector<int> parents_, pending_;
};

} // namespace cluegrid
