// Inside and outside. Marked edges tie cells into families in which each cell is known to be on the same
// side of the loop as the head of its family, or on the other side. What lies beyond the border is one cell.

#include <bit>

#include "loop_map.hpp"
#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

class LoopSides final : public Tactic {
public:
    explicit LoopSides(Workings& work)
        : Tactic(work, work.counts()), beyond_(work.model.loop->cell_edges.size()),
          cell_edges_(work.model.loop->cell_edges), beside_(cells_beside(*work.model.loop)),
          cells_(beyond_ + 1), decided_(work.slots), came_by_(beyond_ + 1, NONE) {
        for (int edge = 0; edge < size_of(beside_); ++edge)
            if (beside_[edge][1] == beyond_) cell_edges_.add(edge);
        cell_edges_.close();
        for (int cell = 0; cell <= beyond_; ++cell)
            cells_[cell] = {cell, false, cell, size_of(cell_edges_[cell])};
    }

    void rewind() override {
        Tactic::rewind();
        decided_.clear();
    }

    bool step() override {
        while (has_news()) {
            const Literal lit = next_mark();
            const int edge = variable_of(lit);
            note_counts_of(edge);
            if (edge >= size_of(beside_)) continue;
            if (!is_tied(edge))
                tie(edge, value_of(lit));
            else if (differ(edge) != value_of(lit))
                return settle_edge(edge);
        }
        while (!decided_.empty())
            if (const int edge = decided_.take(); work_.value(edge) == OPEN) return settle_edge(edge);
        while (!agenda_.empty())
            if (settle_twins(agenda_.take())) return true;
        return false;
    }

private:
    struct Cell {
        int head, flipped;
        int next;   // in a ring of the family
        int weight; // for a head: the edges of its whole family
    };

    // Open edges of one count that run between the same two families, and so stand or fall together.
    struct Twins {
        std::pair<int, int> heads;
        std::array<unsigned, 2> bits; // those that are lines if the heads are on the same side, and if not
    };

    bool is_tied(int edge) const { return cells_[beside_[edge][0]].head == cells_[beside_[edge][1]].head; }
    bool differ(int edge) const {
        return cells_[beside_[edge][0]].flipped != cells_[beside_[edge][1]].flipped;
    }

    void tie(int edge, bool line) {
        int keep = cells_[beside_[edge][0]].head, join = cells_[beside_[edge][1]].head;
        if (cells_[keep].weight < cells_[join].weight) std::swap(keep, join);
        const bool flip = differ(edge) != line;
        int cell = join;
        do {
            work_.change(cells_[cell].head, keep);
            if (flip) work_.change(cells_[cell].flipped, !cells_[cell].flipped);
            for (int side : cell_edges_[cell]) {
                if (work_.value(side) != OPEN) continue;
                if (is_tied(side)) decided_.add(side);
                note_counts_of(side);
            }
        } while ((cell = cells_[cell].next) != join);
        const int after_keep = cells_[keep].next;
        work_.change(cells_[keep].next, cells_[join].next);
        work_.change(cells_[join].next, after_keep);
        work_.change(cells_[keep].weight, cells_[keep].weight + cells_[join].weight);
    }

    bool settle_edge(int edge) {
        work_.begin(Event::SIDES, edge);
        because_of_route(beside_[edge][0], beside_[edge][1], edge);
        work_.mark(literal(edge, differ(edge)));
        return true;
    }

    bool settle_twins(int count) {
        if (!work_.tally(count).active || work_.tally(count).open < 2 || !work_.is_small(count)) return false;
        const auto members = work_.model.groups[count];
        if (std::ranges::max(members) >= size_of(beside_)) return false;
        twins_.clear();
        for (unsigned bits = work_.tally(count).open_bits; bits != 0; bits &= bits - 1) {
            const int place = std::countr_zero(bits), edge = members[place];
            const std::pair<int, int> heads =
                std::minmax(cells_[beside_[edge][0]].head, cells_[beside_[edge][1]].head);
            auto same = std::find_if(twins_.begin(), twins_.end(),
                                     [&](const Twins& twins) { return twins.heads == heads; });
            if (same == twins_.end()) same = twins_.insert(same, {heads, {0, 0}});
            same->bits[!differ(edge)] |= 1u << place;
        }
        if (size_of(twins_) == work_.tally(count).open) return false;

        const Amounts needed = still_needed(work_, count);
        for (const Twins& twins : twins_) {
            Amounts others = 1;
            for (const Twins& other : twins_)
                if (&other != &twins)
                    others = others << bits_in(other.bits[0]) | others << bits_in(other.bits[1]);
            auto fits = [&](int way) { return (others << bits_in(twins.bits[way]) & needed) != 0; };
            if (fits(0) && fits(1)) continue;
            begin_twins(count);
            if (!fits(0) && !fits(1)) {
                work_.clash();
            } else {
                work_.mark_members(count, twins.bits[fits(1)], true);
                work_.mark_members(count, twins.bits[fits(0)], false);
            }
            return true;
        }
        return false;
    }

    void begin_twins(int count) {
        work_.begin(Event::TWINS, count);
        if (!work_.wants_causes()) return;
        work_.because_of_members(count);
        for (int first : work_.model.groups[count])
            for (int second : work_.model.groups[count])
                if (first < second && work_.value(first) == OPEN && work_.value(second) == OPEN)
                    for (int from : beside_[first])
                        for (int to : beside_[second])
                            if (cells_[from].head == cells_[to].head) because_of_route(from, to, NONE);
    }

    // Blames the marks on a shortest walk between two cells of a family that does not cross `barred`.
    void because_of_route(int from, int to, int barred) {
        if (!work_.wants_causes()) return;
        auto across = [&](int edge, int cell) { return beside_[edge][0] + beside_[edge][1] - cell; };
        std::vector<int> reached{from};
        for (int next = 0; from != to && came_by_[to] == NONE; ++next) {
            const int cell = reached[next];
            for (int edge : cell_edges_[cell]) {
                const int other = across(edge, cell);
                if (!is_tied(edge) || differ(edge) != (work_.value(edge) == ON)) continue;
                if (edge == barred || work_.value(edge) == OPEN || other == from || came_by_[other] != NONE)
                    continue;
                came_by_[other] = edge;
                reached.push_back(other);
            }
        }
        for (int cell = to; cell != from; cell = across(came_by_[cell], cell))
            work_.because_of_slot(came_by_[cell]);
        for (int cell : reached) came_by_[cell] = NONE;
    }

    int beyond_;
    Groups cell_edges_;
    std::vector<std::array<int, 2>> beside_; // by edge
    std::vector<Cell> cells_;
    Agenda decided_; // open edges with one family on both sides
    std::vector<Twins> twins_;
    std::vector<int> came_by_;
};

} // namespace

std::unique_ptr<Tactic> loop_sides(Workings& work) { return std::make_unique<LoopSides>(work); }

} // namespace cluegrid
