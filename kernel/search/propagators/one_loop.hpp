#pragma once

#include "../propagator.hpp"
#include "paths.hpp"

namespace cluegrid {

// The edges that are on form exactly one loop. Counts must keep each point's degree to 0 or 2.
// It follows the trail itself, so it needs no literals to wake it, but must be told to undo().
class OneLoop final : public Propagator {
public:
    // An inference's detail.
    enum Why {
        EARLY_CYCLE, // the edge would close a cycle that leaves another line out
        CLOSED,      // the loop is closed without the edge
        NO_LOOP,
    };

    explicit OneLoop(const Graph& graph) : edges_(graph.edge_points.size()), paths_(graph) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<OneLoop>(*this); }
    std::span<const Literal> literals() const override { return {}; }
    Paths& paths() { return paths_; }

    // If the lines form a single path, the edge that would close it or has closed it; otherwise NONE.
    int last_gap() const { return paths_.pieces() == 1 ? gaps_.back() : NONE; }

    // Takes in the new lines, and forbids what would close a cycle too soon.
    void follow_lines(const Trail& trail, std::vector<Inference>& found) {
        while (seen_ < trail.size()) {
            const Literal lit = trail[seen_++];
            const int edge = variable_of(lit);
            if (!value_of(lit) || edge >= edges_) continue;
            if (paths_.closer() != NONE) return found.push_back({negated(lit), CLOSED});
            const int old_gap = last_gap(), gap = paths_.draw(edge);
            gaps_.push_back(paths_.closer() == NONE ? gap : edge);
            if (paths_.pieces() == 1) continue;
            if (paths_.closer() != NONE) return found.push_back({negated(lit), EARLY_CYCLE});
            for (int closing : {old_gap, gap})
                if (closing != NONE && trail.value(closing) == OPEN)
                    found.push_back({literal(closing, false), EARLY_CYCLE});
        }
    }

    // Once the loop is closed, every other edge is off. It must not end with every edge off.
    void finish(const Trail& trail, std::vector<Inference>& found) {
        if (paths_.closer() != NONE) {
            for (int edge = 0; edge < edges_; ++edge)
                if (trail.value(edge) == OPEN) found.push_back({literal(edge, false), CLOSED});
        } else if (paths_.length() == 0) {
            for (int tries = 0; tries < edges_; ++tries, usable_ = (usable_ + 1) % edges_)
                if (trail.value(usable_) != OFF) return;
            found.push_back({NONE, NO_LOOP});
        }
    }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        const bool news = seen_ < trail.size() || seen_ == 0;
        follow_lines(trail, found);
        if (news && found.empty()) finish(trail, found);
    }

    void explain(const Trail&, Inference inference, int, std::vector<int>& causes) override {
        auto add = [&](int edge) { causes.push_back(edge); };
        if (inference.detail == EARLY_CYCLE) {
            paths_.walk(variable_of(inference.lit), add);
            add(paths_.stray_edge(variable_of(inference.lit)));
        } else if (inference.detail == CLOSED) {
            paths_.walk(paths_.closer(), add);
            add(paths_.closer());
        } else {
            for (int edge = 0; edge < edges_; ++edge) add(edge);
        }
    }

    void undo(const Trail& trail) {
        seen_ = std::min(seen_, trail.size());
        for (; paths_.length() > 0 && trail.value(paths_.last_edge()) == OPEN; gaps_.pop_back())
            paths_.undo();
    }

private:
    int edges_;
    Paths paths_;
    std::vector<int> gaps_; // for each line as it was drawn, the edge that would then close its path
    int seen_ = 0;
    int usable_ = 0; // an edge that was not off when last looked at
};

} // namespace cluegrid
