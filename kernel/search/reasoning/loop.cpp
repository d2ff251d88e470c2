// Steps about the loop: its propagator's inferences one at a time, and two arguments that go further.

#include "../propagators/one_loop.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

class LoopSteps final : public Tactic {
public:
    explicit LoopSteps(Workings& work) : Tactic(work, 0), loop_(*work.model.loop) {}

    void wake(int) override {}

    void rewind() override {
        loop_.undo(work_.trail());
        found_.clear();
        taken_ = 0;
    }

    bool step() override {
        const int old = size_of(found_);
        loop_.follow_lines(work_.trail(), found_);
        // A clash comes last, and is told first.
        if (size_of(found_) > old && work_.trail().truth(found_.back().lit) == OFF)
            return take(found_.back());
        while (taken_ < size_of(found_))
            if (const Inference next = found_[taken_++]; work_.trail().truth(next.lit) == OPEN)
                return take(next);
        if (const int gap = loop_.last_gap(); gap != NONE && work_.value(gap) != OFF)
            return leaves_a_count_short(gap) || finish();
        return loop_.paths().length() == 0 && draw_something();
    }

private:
    // Drawing nothing is no loop: if the open edges form just one cycle, it is the loop.
    bool draw_something() {
        if (work_.slots > edges()) return false;
        const int open = work_.slots - size_of(work_.trail());
        if (open > 0 && open_cycle_length() != open) return false;
        work_.begin(Event::NO_LOOP, NONE);
        for (int edge = 0; edge < work_.slots; ++edge) work_.because_of_slot(edge);
        if (open == 0) work_.clash();
        for (int edge = 0; edge < work_.slots; ++edge)
            if (work_.value(edge) == OPEN) work_.mark(literal(edge, true));
        return true;
    }

    // Of the cycle through the first open edge; 0 if the way forks.
    int open_cycle_length() const {
        const Graph& graph = *work_.model.loop;
        int first = 0, length = 0;
        while (work_.value(first) != OPEN) ++first;
        int edge = first, point = graph.edge_points[first][0];
        do {
            int ways = 0;
            const int came_by = edge;
            for (int next : graph.point_edges[point])
                if (next != came_by && work_.value(next) == OPEN && ++ways) edge = next;
            if (ways != 1) return 0;
            point = graph.across(edge, point);
            ++length;
        } while (edge != first);
        return length;
    }

    // The only path may not close while a count still needs lines from elsewhere.
    bool leaves_a_count_short(int gap) {
        for (int count = 0; count < work_.counts(); ++count) {
            int missing = work_.model.bounds[count].least - work_.tally(count).ones;
            if (!work_.tally(count).active || missing <= 0 || !counts_only_edges(count)) continue;
            if (work_.value(gap) == OPEN)
                work_.each_count(gap, [&](int holder, unsigned) { missing -= holder == count; });
            if (missing <= 0) continue;
            work_.begin(Event::EARLY_CYCLE, gap, count);
            if (work_.wants_causes()) loop_.paths().walk(gap, [&](int edge) { work_.because_of_slot(edge); });
            work_.mark(literal(gap, false));
            return true;
        }
        return false;
    }

    bool counts_only_edges(int count) const {
        const auto members = work_.model.groups[count];
        return std::all_of(members.begin(), members.end(), [&](int slot) { return slot < edges(); });
    }

    bool take(Inference inference) {
        const bool closed = inference.detail == OneLoop::CLOSED;
        const int closing = closed ? loop_.paths().closer() : variable_of(inference.lit);
        work_.begin(Event::EARLY_CYCLE, closing);
        work_.because_of(loop_, inference);
        if (closed) work_.because_of_slot(variable_of(inference.lit));
        work_.mark(literal(closing, false));
        return true;
    }

    bool finish() {
        std::vector<Inference> crossed_out;
        loop_.finish(work_.trail(), crossed_out);
        if (crossed_out.empty()) return false;
        work_.begin(Event::CLOSED_LOOP, loop_.paths().closer());
        work_.because_of(loop_, crossed_out[0]);
        for (const Inference& each : crossed_out) work_.mark(each.lit);
        return true;
    }

    int edges() const { return work_.model.loop->edge_points.size(); }

    OneLoop loop_;
    std::vector<Inference> found_;
    int taken_ = 0;
};

} // namespace

std::unique_ptr<Tactic> one_loop(Workings& work) { return std::make_unique<LoopSteps>(work); }

} // namespace cluegrid
