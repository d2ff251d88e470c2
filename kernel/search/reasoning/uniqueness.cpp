// A loop that runs along some sides of a cell could as well run along its other sides, if no clue would
// notice and no other part of the loop is in the way. So in a puzzle with one solution, that never happens.
// Marks serve only to say what that solution is like. The second loop need not fit them.

#include <optional>

#include "loop_map.hpp"
#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

class NoDetours final : public Tactic {
public:
    NoDetours(Workings& work, Pulse& pulse, bool clued)
        : Tactic(work, 0), pulse_(pulse), graph_(*work.model.loop) {
        for (int cell = 0; cell < graph_.cell_edges.size(); ++cell)
            if (is_unwatched(cell, clued)) cells_.push_back(cell);
    }

    void wake(int) override {}

    bool step() override {
        return !work_.supposing() && std::ranges::any_of(cells_, [&](int cell) { return weigh(cell); });
    }

private:
    // What uniqueness says of a way, unless it is a point that the loop must then pass as well.
    static constexpr int SWAPPABLE = -1, UNARGUED = -2;

    // No count minds if the cell's lines and crosses change places.
    bool is_unwatched(int cell, bool clued) const {
        constexpr int MOST_SIDES = 8;
        const auto sides = graph_.cell_edges[cell];
        const int own = count_of(work_, sides);
        bool unwatched = size_of(sides) <= MOST_SIDES && clued == (own != NONE);
        for (int edge : sides)
            work_.each_count(edge, [&](int count, unsigned) {
                const Bounds& bounds = work_.model.bounds[count];
                unwatched &= count == own ? bounds.least + bounds.most == size_of(sides)
                                          : bounds.least == 0 && bounds.by_twos;
            });
        return unwatched;
    }

    bool weigh(int cell) {
        const auto sides = graph_.cell_edges[cell];
        const int own = count_of(work_, sides);
        unsigned lines = 0, open = 0;
        for (int place = 0; place < size_of(sides); ++place) {
            lines |= (work_.value(sides[place]) == ON) << place;
            open |= (work_.value(sides[place]) == OPEN) << place;
        }
        pulse_.tick(size_of(sides));
        if (open == 0 && lines == 0) return false;
        std::optional<std::vector<Literal>> shared;
        bool argued = false;
        std::vector<int> ways; // for each that the dots allow: its sides as bits, and the verdict
        for (unsigned bits = 0, more = true; more; more = (bits = (bits - open) & open)) {
            if (own != NONE && !(still_needed(work_, own) >> bits_in(bits) & 1)) continue;
            int verdict = UNARGUED;
            const auto marks = implied(sides, lines | bits, verdict);
            if (marks || verdict != UNARGUED) ways.insert(ways.end(), {int(lines | bits), verdict});
            argued |= verdict != UNARGUED;
            if (marks && !shared) shared = marks;
            if (marks)
                std::erase_if(*shared, [&](Literal lit) { return std::ranges::count(*marks, lit) == 0; });
        }
        if (!argued || !shared) return false;
        std::erase_if(*shared, [&](Literal lit) { return work_.value(variable_of(lit)) != OPEN; });
        if (shared->empty()) return false;
        if (work_.begin(Event::DETOUR, cell) != NONE) work_.events.back().counts = std::move(ways);
        for (Literal lit : *shared) work_.mark(lit);
        return true;
    }

    // What holds if just these sides are lines; nothing if they cannot be.
    std::optional<std::vector<Literal>> implied(std::span<const int> sides, unsigned lines,
                                                int& verdict) const {
        std::vector<Literal> marks;
        std::vector<int> obstacles; // edges that could meet at the corners that these lines miss
        int ends = 0, missed = SWAPPABLE;
        for (int place = 0; place < size_of(sides); ++place) {
            const int next = (place + 1) % size_of(sides), own = (lines >> place & 1) + (lines >> next & 1);
            marks.push_back(literal(sides[place], lines >> place & 1));
            std::vector<int> others;
            int drawn = 0;
            const int point = corner(sides[place], sides[next]);
            for (int edge : graph_.point_edges[point]) {
                if (edge == sides[place] || edge == sides[next] || work_.value(edge) == OFF) continue;
                others.push_back(edge);
                drawn += work_.value(edge) == ON;
            }
            if (own + drawn > 2 || (own + drawn == 1 && own + size_of(others) < 2)) return std::nullopt;
            ends += own == 1;
            if (own > 0 || size_of(others) < 2) continue;
            obstacles.insert(obstacles.end(), others.begin(), others.end());
            missed = point;
        }
        if (ends != 2 || size_of(obstacles) > 2) return marks;
        verdict = missed;
        if (obstacles.empty()) return std::nullopt;
        for (int edge : obstacles) marks.push_back(literal(edge, true));
        return marks;
    }

    int corner(int first, int second) const {
        const auto ends = graph_.edge_points[first];
        return std::ranges::count(graph_.edge_points[second], ends[0]) > 0 ? ends[0] : ends[1];
    }

    Pulse& pulse_;
    const Graph& graph_;
    std::vector<int> cells_;
};

} // namespace

std::unique_ptr<Tactic> no_detours(Workings& work, Pulse& pulse, bool clued) {
    return std::make_unique<NoDetours>(work, pulse, clued);
}

} // namespace cluegrid
