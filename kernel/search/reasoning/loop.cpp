// There is exactly one loop. Runs after single counts, which keep a third line away from every point.

#include "../paths.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

class OneLoop final : public Tactic {
public:
    explicit OneLoop(Workings& work) : Tactic(work, work.slots), paths_(*work.model.loop) {}

    void wake(int) override {}

    void rewind() override {
        Tactic::rewind();
        while (paths_.length() > 0 && work_.value(paths_.last_edge()) == OPEN) paths_.undo();
    }

    bool step() override {
        while (has_news()) {
            const Literal lit = next_mark();
            if (!value_of(lit)) continue;
            if (paths_.closer() != NONE) return forbid(paths_.closer(), NONE, variable_of(lit));
            if (const int closing = paths_.draw(variable_of(lit)); closing != NONE) agenda_.add(closing);
        }
        if (paths_.closer() != NONE) return rule_out(paths_.closer()) || finish();
        if (harmless_ != NONE) agenda_.add(harmless_);
        while (!agenda_.empty()) {
            const int closing = agenda_.take();
            if (work_.value(closing) != OPEN || !paths_.would_close(closing)) continue;
            if (rule_out(closing)) return true;
            work_.change(harmless_, closing);
        }
        return paths_.length() == 0 && draw_something();
    }

private:
    // Drawing nothing is no loop: if the open edges form just one cycle, it is the loop.
    bool draw_something() {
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

    // The cycle through `closing` cannot be the loop if it leaves out a line, or leaves a count short.
    bool rule_out(int closing) {
        if (paths_.pieces() > 1)
            return forbid(closing, NONE, work_.tracing ? paths_.stray_edge(closing) : NONE);
        for (int count = 0; count < work_.counts(); ++count) {
            int missing = work_.model.bounds[count].least - work_.tally(count).ones;
            if (!work_.tally(count).active || missing <= 0) continue;
            if (work_.value(closing) == OPEN)
                work_.each_count(closing, [&](int holder, unsigned) { missing -= holder == count; });
            if (missing > 0) return forbid(closing, count, NONE);
        }
        return false;
    }

    bool forbid(int closing, int short_count, int stray_edge) {
        work_.begin(Event::EARLY_CYCLE, closing, short_count);
        because_of_path(closing);
        if (stray_edge != NONE) work_.because_of_slot(stray_edge);
        work_.mark(literal(closing, false));
        return true;
    }

    bool finish() {
        if (work_.complete()) return false;
        work_.begin(Event::CLOSED_LOOP, paths_.closer());
        because_of_path(paths_.closer());
        work_.because_of_slot(paths_.closer());
        for (int edge = 0; edge < work_.slots; ++edge)
            if (work_.value(edge) == OPEN) work_.mark(literal(edge, false));
        return true;
    }

    void because_of_path(int closing) {
        if (work_.tracing && work_.supposing())
            paths_.walk(closing, [&](int edge) { work_.because_of_slot(edge); });
    }

    Paths paths_;
    int harmless_ = NONE; // would close the only path into a solution, until another line appears
};

} // namespace

std::unique_ptr<Tactic> one_loop(Workings& work) { return std::make_unique<OneLoop>(work); }

} // namespace cluegrid
