// Colouring cells as inside or outside, further than the marked edges take it. A *tie* says that two cells
// are on the same side of the loop, or are not. It comes from a clue, or from the inside and the outside each
// being all one piece. A step is a few ties that together settle an edge.

#include <optional>

#include "loop_map.hpp"
#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

// Cells in families. Each is on the same side as the head of its family, or is flipped.
class Families {
public:
    struct Place {
        int head;
        bool flipped;
    };

    explicit Families(int cells = 0) : up_(cells, {-1, false}) {}

    Place operator[](int cell) const {
        bool flipped = false;
        for (; up_[cell].head >= 0; cell = up_[cell].head) flipped ^= up_[cell].flipped;
        return {cell, flipped};
    }

    // ON if they are on opposite sides, as the edge between two neighbours would be.
    Value differ(int first, int second) const {
        const Place a = (*this)[first], b = (*this)[second];
        return a.head == b.head ? Value(a.flipped != b.flipped) : OPEN;
    }

    void join(int first, int second, bool opposite) {
        Place a = (*this)[first], b = (*this)[second];
        if (a.head == b.head) return;
        if (up_[a.head].head > up_[b.head].head) std::swap(a, b);
        up_[a.head].head += up_[b.head].head;
        up_[b.head] = {a.head, (a.flipped != b.flipped) != opposite};
    }

private:
    std::vector<Place> up_; // a head has minus the size of its family
};

class Colouring final : public Tactic {
public:
    Colouring(Workings& work, Pulse& pulse, std::vector<Literal> colours, int most_ties)
        : Tactic(work, 0), pulse_(pulse), beyond_(work.model.loop->cell_edges.size()),
          beside_(cells_beside(*work.model.loop)), colours_(std::move(colours)), most_ties_(most_ties) {}

    void wake(int) override {}

    bool step() override {
        // Each try looks at the whole board, which is too dear within a what-if.
        if (work_.supposing() || work_.complete()) return false;
        start();
        if (conclude()) return true;
        for (int round = 0, old = NONE; round < most_ties_ && old < size_of(ties_); ++round) {
            old = size_of(ties_);
            for (Value side : {ON, OFF}) keep_joined(side);
            if (size_of(ties_) > old && conclude()) return true;
            for (int count = 0; count < work_.counts(); ++count) tie_by(count);
            if (size_of(ties_) > old && conclude()) return true;
        }
        return false;
    }

private:
    enum Why { ONLY_PASSAGE = -1, CUT_OFF = -2 }; // or else a count
    using Pair = std::array<int, 2>;
    using Ties = std::vector<int>;

    struct Tie {
        int why, cell, other;
        bool opposite;
        Pair parts = {NONE, NONE}; // a cell of the part that is shut in, and one of the rest of that side
        Ties needs = {};           // itself and those that it rests on
    };

    void start() {
        pulse_.tick(work_.slots);
        marked_ = Families(beyond_ + 1);
        open_.clear();
        for (int edge = 0; edge < work_.slots; ++edge) {
            if (work_.value(edge) == OFF) marked_.join(beside_[edge][0], beside_[edge][1], false);
            if (work_.value(edge) == OPEN) open_.push_back(edge);
        }
        areas_.resize(beyond_ + 1);
        for (int cell = 0; cell <= beyond_; ++cell) areas_[cell] = marked_[cell].head;
        passages_ = Groups::gathered(beyond_ + 1, [&](auto visit) {
            for (int edge : open_)
                for (int end : {0, 1}) visit(areas_[beside_[edge][end]], beside_[edge][!end]);
        });
        for (int edge = 0; edge < work_.slots; ++edge)
            if (work_.value(edge) == ON) marked_.join(beside_[edge][0], beside_[edge][1], true);
        for (Literal colour : colours_) marked_.join(variable_of(colour), beyond_, value_of(colour));
        tied_ = marked_;
        ties_.clear();
        ties_at_.assign(beyond_ + 1, {});
    }

    // Adds the ties that lead from one family of the marks to another, if there are at most `most`.
    bool trace(int from, int to, int last, int most, Ties& found) const {
        if (from == to) return true;
        if (most == 0) return false;
        pulse_.tick(size_of(ties_at_[from]));
        for (int index : ties_at_[from]) {
            const Tie& tie = ties_[index];
            const int next = marked_[tie.cell].head + marked_[tie.other].head - from;
            if (index == last || !trace(next, to, index, most - 1, found)) continue;
            found.insert(found.end(), tie.needs.begin(), tie.needs.end());
            return true;
        }
        return false;
    }

    // The ties that relate each pair of cells, in the order in which they were made.
    std::optional<Ties> behind(std::span<const Pair> pairs, int most) const {
        Ties found;
        for (const auto [cell, other] : pairs)
            if (!trace(marked_[cell].head, marked_[other].head, NONE, most, found)) return std::nullopt;
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return size_of(found) <= most ? std::optional(found) : std::nullopt;
    }

    void add(Tie tie, std::span<const Pair> premises) {
        if (tied_.differ(tie.cell, tie.other) != OPEN) return;
        const auto needs = behind(premises, most_ties_ - 1);
        if (!needs) return;
        tie.needs = *needs;
        tie.needs.push_back(size_of(ties_));
        for (int cell : {tie.cell, tie.other}) ties_at_[marked_[cell].head].push_back(size_of(ties_));
        tied_.join(tie.cell, tie.other, tie.opposite);
        ties_.push_back(std::move(tie));
    }

    // Tries each way to colour the families round a count's open edges, and ties two that always go together.
    void tie_by(int count) {
        constexpr int MOST_FAMILIES = 6;
        const Workings::Tally& tally = work_.tally(count);
        if (!tally.active || tally.open < 2 || !work_.is_small(count)) return;
        std::array<int, MOST_FAMILIES> firsts, heads;
        std::array<std::array<int, 3>, Workings::SMALL> edges; // two families, and whether they are flipped
        int families = 0, size = 0;
        premises_.clear();
        for (unsigned bits = tally.open_bits; bits != 0; bits &= bits - 1, ++size) {
            edges[size][2] = 0;
            for (int end : {0, 1}) {
                const int cell = beside_[work_.model.groups[count][std::countr_zero(bits)]][end];
                const int head = tied_[cell].head;
                int family = 0;
                while (family < families && heads[family] != head) ++family;
                if (family == MOST_FAMILIES) return;
                if (family == families) heads[family] = head, firsts[families++] = cell;
                if (cell != firsts[family]) premises_.push_back({cell, firsts[family]});
                edges[size][end] = family;
                edges[size][2] ^= tied_.differ(cell, firsts[family]);
            }
        }
        if (size > 2 && premises_.empty()) return;
        const Amounts needed = still_needed(work_, count);
        std::array<unsigned, MOST_FAMILIES> ever_opposite{}, ever_alike{};
        for (unsigned sides = 0; sides < 1u << families; sides += 2) {
            int lines = 0;
            for (const auto [a, b, flipped] : std::span(edges.data(), size))
                lines += ((sides >> a ^ sides >> b) & 1) ^ flipped;
            for (int a = 0; a < families && (needed >> lines & 1); ++a) {
                const unsigned opposite = sides >> a & 1 ? ~sides : sides;
                ever_opposite[a] |= opposite;
                ever_alike[a] |= ~opposite;
            }
        }
        for (int a = 0; a < families; ++a)
            for (int b = a + 1; b < families; ++b)
                if ((ever_opposite[a] ^ ever_alike[a]) >> b & 1)
                    add({count, firsts[a], firsts[b], (ever_opposite[a] >> b & 1) != 0}, premises_);
    }

    // An *area* is cells that crosses join. Among those that may be on this side, looks for one without which
    // that side would fall apart, and for those that it cannot reach.
    void keep_joined(Value side) {
        constexpr int MOST_TRIED = 24;
        const Value wall = Value(side == OFF);
        sides_.resize(beyond_ + 1);
        int root = NONE;
        for (int cell = 0; cell <= beyond_; ++cell) {
            if (areas_[cell] != cell) continue;
            sides_[cell] = tied_.differ(cell, beyond_);
            if (sides_[cell] == side && (root == NONE || marked_.differ(cell, beyond_) == side)) root = cell;
        }
        if (side == OFF) root = areas_[beyond_];
        if (root == NONE) return;
        order_.clear();
        places_.assign(beyond_ + 1, NONE);
        std::vector<Neck> necks = explore(root, side);
        const std::vector<int> reached = order_;
        auto smaller_part = [&](const Neck& neck) {
            return side == OFF ? neck.size : std::min(neck.size, size_of(reached) - neck.size);
        };
        std::ranges::stable_sort(necks, {}, smaller_part);
        necks.resize(std::min(size_of(necks), MOST_TRIED));
        for (const Neck& neck : necks) {
            const auto first = reached.begin() + neck.first, last = first + neck.size;
            std::vector<int> part(first, last), rest(reached.begin(), first);
            rest.insert(rest.end(), last, reached.end());
            std::erase(rest, neck.area);
            if (smaller_part(neck) < neck.size) std::swap(part, rest);
            const Pair parts{surest(part, side), side == OFF ? beyond_ : surest(rest, side)};
            shut_in({ONLY_PASSAGE, door(part, neck.area), beyond_, side == ON, parts}, part, wall);
        }
        for (int edge : open_)
            for (int end : {0, 1}) {
                const int cell = beside_[edge][end], area = areas_[cell], first = size_of(order_);
                if (places_[area] != NONE || sides_[area] != OPEN) continue;
                if (sides_[areas_[beside_[edge][!end]]] != wall) continue;
                explore(area, side);
                shut_in({CUT_OFF, cell, beyond_, wall == ON, {cell, root}}, std::span(order_).subspan(first),
                        wall);
            }
    }

    // A cell of the neck that the part leads to.
    int door(std::span<const int> part, int neck) const {
        for (int area : part)
            for (int cell : passages_[area])
                if (areas_[cell] == neck) return cell;
        return neck;
    }

    // An area of this side, by the marks alone if there is one.
    int surest(std::span<const int> areas, Value side) const {
        return std::ranges::max(areas, {}, [&](int area) {
            return (sides_[area] == side) + (marked_.differ(area, beyond_) == side);
        });
    }

    void shut_in(const Tie& tie, std::span<const int> part, Value wall) {
        pulse_.tick(size_of(part));
        premises_.assign({{tie.parts[1], beyond_}});
        if (tie.why == ONLY_PASSAGE) premises_.push_back({tie.parts[0], beyond_});
        for (int area : part)
            for (int next : passages_[area])
                if (sides_[areas_[next]] == wall) premises_.push_back({next, beyond_});
        add(tie, premises_);
    }

    // The only way from the root to a stretch of `order_` that has a cell of the side.
    struct Neck {
        int area, first, size;
    };

    // Tarjan's search for cut vertices, which adds the areas that it reaches to `order_`.
    std::vector<Neck> explore(int root, Value side) {
        struct Visit {
            int area, next, lowest;
            bool holds_side;
        };
        std::vector<Neck> necks;
        std::vector<Visit> stack;
        auto enter = [&](int area) {
            stack.push_back({area, 0, places_[area] = size_of(order_), sides_[area] == side});
            order_.push_back(area);
        };
        for (enter(root);;) {
            Visit& top = stack.back();
            if (top.next < size_of(passages_[top.area])) {
                const int next = areas_[passages_[top.area][top.next++]];
                if (places_[next] != NONE)
                    top.lowest = std::min(top.lowest, places_[next]);
                else if (sides_[next] == side || sides_[next] == OPEN)
                    enter(next);
                continue;
            }
            const Visit done = top;
            stack.pop_back();
            if (stack.empty()) return necks;
            Visit& parent = stack.back();
            if (done.holds_side && sides_[parent.area] == OPEN && done.lowest >= places_[parent.area])
                necks.push_back({parent.area, places_[done.area], size_of(order_) - places_[done.area]});
            parent.lowest = std::min(parent.lowest, done.lowest);
            parent.holds_side |= done.holds_side;
        }
    }

    // Takes the fewest ties that settle an edge, and marks what they settle round one cell.
    bool conclude() {
        std::optional<Ties> best;
        int subject = NONE;
        for (int edge : open_) {
            if (tied_.differ(beside_[edge][0], beside_[edge][1]) == OPEN) continue;
            const auto needs = behind({&beside_[edge], 1}, most_ties_);
            if (needs && (!best || std::pair(needs->size(), *needs) < std::pair(best->size(), *best)))
                best = needs, subject = edge;
        }
        if (!best) return false;
        work_.begin(best->empty() ? Event::SIDES : Event::TIES, subject);
        for (int index : *best) {
            const Tie& tie = ties_[index];
            marked_.join(tie.cell, tie.other, tie.opposite);
            std::vector<int>& record = work_.events.back().counts;
            record.insert(record.end(),
                          {tie.why, tie.cell, tie.other, tie.opposite, tie.parts[0], tie.parts[1]});
        }
        std::vector<int> cells{beside_[subject][0]};
        if (!best->empty())
            cells.insert(cells.begin(), {ties_[best->back()].cell, ties_[best->back()].other});
        const int old = work_.trail().size();
        for (int cell : cells) {
            if (cell == beyond_ || work_.trail().size() > old) continue;
            for (int edge : work_.model.loop->cell_edges[cell]) {
                const Value value = marked_.differ(beside_[edge][0], beside_[edge][1]);
                if (value != OPEN && (edge == subject || !best->empty()))
                    work_.mark(literal(edge, value == ON));
            }
        }
        return true;
    }

    Pulse& pulse_;
    int beyond_;
    std::vector<Pair> beside_;
    std::vector<Literal> colours_;
    int most_ties_;

    std::vector<int> open_;  // edges
    Families marked_, tied_; // by the marks alone, and by the ties too
    std::vector<Tie> ties_;
    std::vector<Ties> ties_at_; // by head in `marked_`
    std::vector<Pair> premises_;

    std::vector<int> areas_; // by cell: the one that stands for its area
    Groups passages_;        // by area: the cells across its open edges
    std::vector<Value> sides_;
    std::vector<int> order_, places_;
};

// The edges of a cell that the player has coloured, towards others that are coloured and towards the border.
class ColouredNeighbours final : public Tactic {
public:
    ColouredNeighbours(Workings& work, const std::vector<Literal>& colours)
        : Tactic(work, work.model.loop->cell_edges.size()), beside_(cells_beside(*work.model.loop)),
          sides_(work.model.loop->cell_edges.size(), OPEN) {
        sides_.push_back(OFF);
        for (Literal colour : colours) {
            sides_[variable_of(colour)] = Value(value_of(colour));
            agenda_.add(variable_of(colour));
        }
    }

    void wake(int) override {}

    bool step() override {
        for (bool found = false; !agenda_.empty();) {
            const int cell = agenda_.take();
            for (int edge : work_.model.loop->cell_edges[cell]) {
                const Value first = sides_[beside_[edge][0]], second = sides_[beside_[edge][1]];
                if (work_.value(edge) != OPEN || first == OPEN || second == OPEN) continue;
                if (!std::exchange(found, true)) work_.begin(Event::COLOURS, cell);
                work_.mark(literal(edge, first != second));
            }
            if (found) return true;
        }
        return false;
    }

private:
    std::vector<std::array<int, 2>> beside_;
    std::vector<Value> sides_;
};

} // namespace

std::unique_ptr<Tactic> colouring(Workings& work, Pulse& pulse, std::vector<Literal> colours, int most_ties) {
    return std::make_unique<Colouring>(work, pulse, std::move(colours), most_ties);
}

std::unique_ptr<Tactic> coloured_neighbours(Workings& work, const std::vector<Literal>& colours) {
    return std::make_unique<ColouredNeighbours>(work, colours);
}

} // namespace cluegrid
