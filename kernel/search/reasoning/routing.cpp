// Paths join equal clues. A line belongs to the clue that it runs to, and a player looks at where each can
// go.

#include "tactic.hpp"

namespace cluegrid {
namespace {

class Routing final : public Tactic {
public:
    Routing(Workings& work, Pulse& pulse, const Network& network, int level)
        : Tactic(work, 0), pulse_(pulse), net_(network), level_(level) {
        for (int side = 0; side < 2 * net_.ends.size(); ++side)
            turns_.push_back(next_round(side / 2, net_.ends[side / 2][side % 2]));
    }

    void wake(int) override {}

    void rewind() override {
        Tactic::rewind();
        is_traced_ = false;
    }

    bool step() override {
        pulse_.tick(cells());
        while (has_news()) is_traced_ &= !value_of(next_mark());
        if (!std::exchange(is_traced_, true) && trace_lines()) return true;
        if (level_ == 1) return keep_apart() || clear_unreached();
        if (level_ == 2 && work_.unique && !net_.everywhere && keep_taut()) return true;
        for (int cell = 0; level_ == 2 && cell < cells(); ++cell)
            if (pass_through(cell)) return true;
        if (minds_all_routes() && find_crossing()) return true;
        return follow_routes();
    }

private:
    // An event's detail. rules/telling/paths.py has their words.
    enum Why {
        APART = 1,
        UNREACHED,
        THROUGH,
        CORRIDOR,
        KEPT_FREE,
        MET,
        CUT_OFF,
        CROSSED,
        BESIDE,
        CONTESTED,
        WHYS
    };

    struct Visit {
        int order = 0;  // from 1; 0 if not reached
        int lowest = 0; // the earliest cell that those beyond this one are beside
        int entry = NONE, next = 0;
    };

    // A player looks at all the pairs together only for what goes wrong with a supposition.
    bool minds_all_routes() const { return level_ == 2 && work_.supposing(); }

    int cells() const { return net_.links_at.size(); }
    int across(int link, int cell) const { return net_.ends[link][0] + net_.ends[link][1] - cell; }
    int pair_at(int cell) const { return pairs_[starts_[cell]]; }
    bool differ(int a, int b) const {
        return pair_at(a) != NONE && pair_at(b) != NONE && pair_at(a) != pair_at(b);
    }

    // If it is about two pairs, they make further digits of its detail.
    void begin(Why why, int cell, std::pair<int, int> pairs = {}) {
        const int detail = why + WHYS * (pairs.first + net_.pairs.size() * pairs.second);
        work_.begin(Event::PROPAGATOR, net_.propagator, cell, detail);
    }

    void because_of_line(int cell) {
        if (!work_.wants_causes()) return;
        for (int link = 0; link < net_.ends.size(); ++link)
            if (work_.value(link) == ON && starts_[net_.ends[link][0]] == starts_[cell])
                work_.because_of_slot(link);
    }

    void because_of_links_at(int cell) {
        for (int link : net_.links_at[cell]) work_.because_of_slot(link);
    }

    // Lists in `reached_` the cells that links lead to from `start`, with the link by which each was entered.
    template <class CanCross> void flood(int start, CanCross can_cross) {
        reached_.assign(1, start);
        for (int next = 0; next < size_of(reached_); ++next)
            for (int link : net_.links_at[reached_[next]])
                if (const int other = across(link, reached_[next]); can_cross(link, other))
                    reached_.push_back(other);
    }

    // Finds which line each cell is on. True if one joins different clues.
    bool trace_lines() {
        starts_.assign(cells(), NONE);
        pairs_.assign(cells(), NONE);
        for (int cell = 0; cell < cells(); ++cell) {
            if (starts_[cell] != NONE) continue;
            starts_[cell] = cell;
            flood(cell, [&](int link, int other) {
                return work_.value(link) == ON && std::exchange(starts_[other], cell) == NONE;
            });
        }
        for (int pair = 0; pair < net_.pairs.size(); ++pair) {
            for (int end : net_.pairs[pair]) {
                if (const int old = std::exchange(pairs_[starts_[end]], pair); old == NONE || old == pair)
                    continue;
                begin(MET, end);
                because_of_line(end);
                work_.clash();
                return true;
            }
        }
        return false;
    }

    bool keep_apart() {
        for (int link = 0; link < net_.ends.size(); ++link) {
            const auto ends = net_.ends[link];
            if (work_.value(link) != OPEN || !differ(ends[0], ends[1])) continue;
            begin(APART, ends[0]);
            for (int end : ends) because_of_line(end);
            work_.mark(literal(link, false));
            return true;
        }
        return false;
    }

    // The same for any two cells that are known to be on one path.
    int path_at(int cell) const {
        const int pair = pair_at(cell);
        return pair != NONE && size_of(net_.pairs[pair]) == 2 ? starts_[net_.pairs[pair][0]] : starts_[cell];
    }

    void because_of_path(int cell) {
        because_of_line(cell);
        if (pair_at(cell) != NONE)
            for (int end : net_.pairs[pair_at(cell)]) because_of_line(end);
    }

    // A path that ran beside itself could take a short cut, which would be a second solution.
    bool keep_taut() {
        const auto conclude = [&](int link, int other, bool is_line) {
            begin(BESIDE, net_.ends[other][0]);
            for (int end : net_.ends[link]) because_of_path(end);
            work_.because_of_slot(other);
            work_.mark(literal(link, is_line));
            return true;
        };
        for (int link = 0; link < net_.ends.size(); ++link)
            if (work_.value(link) != ON && path_at(net_.ends[link][0]) == path_at(net_.ends[link][1]))
                return conclude(link, link, true);
        contacts_.clear();
        for (int link = 0; link < net_.ends.size(); ++link)
            if (const auto ends = net_.ends[link]; work_.value(link) != ON && !differ(ends[0], ends[1]))
                contacts_.emplace_back(std::minmax({path_at(ends[0]), path_at(ends[1])}), link);
        std::ranges::sort(contacts_);
        // Two lines that touch in two places cannot be joined in just one of them.
        const auto lines_of = [&](int link) -> std::pair<int, int> {
            return std::minmax(starts_[net_.ends[link][0]], starts_[net_.ends[link][1]]);
        };
        for (int k = 1; k < size_of(contacts_); ++k) {
            if (contacts_[k].first != contacts_[k - 1].first) continue;
            int link = contacts_[k].second, other = contacts_[k - 1].second;
            if (work_.value(link) != OPEN) std::swap(link, other);
            if (work_.value(link) == OPEN && (work_.value(other) == OFF || lines_of(link) == lines_of(other)))
                return conclude(link, other, false);
        }
        return false;
    }

    // A space that no clue can get into could hold only loops.
    bool clear_unreached() {
        std::vector<char> is_seen(cells());
        for (int cell = 0; cell < cells(); ++cell) {
            if (std::exchange(is_seen[cell], true)) continue;
            flood(cell, [&](int link, int other) {
                return work_.value(link) != OFF && !std::exchange(is_seen[other], true);
            });
            if (size_of(reached_) == 1 ||
                std::ranges::any_of(reached_, [&](int at) { return pair_at(at) != NONE; }))
                continue;
            begin(UNREACHED, cell);
            for (int at : reached_) because_of_links_at(at);
            for (int at : reached_)
                for (int link : net_.links_at[at])
                    if (!work_.clashed()) work_.mark(literal(link, false));
            return true;
        }
        return false;
    }

    // Of the ways through a bare cell, those that join different clues or close a loop are left out.
    bool pass_through(int cell) {
        const auto links = net_.links_at[cell];
        const auto is_drawn = [&](int link) { return work_.value(link) == ON; };
        if (pair_at(cell) != NONE || std::ranges::any_of(links, is_drawn)) return false;
        unsigned open = 0, some = 0, all = net_.everywhere ? ~0u : 0;
        for (int a = 0; a < size_of(links); ++a) {
            if (work_.value(links[a]) != OPEN) continue;
            for (int b = 0; b < a; ++b) {
                const int first = across(links[a], cell), second = across(links[b], cell);
                if (!(open >> b & 1) || differ(first, second) || starts_[first] == starts_[second]) continue;
                some |= 1u << a | 1u << b;
                all &= 1u << a | 1u << b;
            }
            open |= 1u << a;
        }
        if (open == 0 || (some == open && all == 0)) return false;
        begin(THROUGH, cell);
        because_of_links_at(cell);
        for (int link : links)
            if (work_.value(link) == OPEN) because_of_line(across(link, cell));
        if (some == 0 && net_.everywhere) return work_.clash(), true;
        for (int k = 0; k < size_of(links); ++k)
            if ((open & (all | ~some)) >> k & 1) work_.mark(literal(links[k], some >> k & 1));
        return true;
    }

    // The next link, turning clockwise about the cell. Cells are in reading order.
    int next_round(int link, int cell) const {
        const auto bearing = [&](int each) {
            const int offset = across(each, cell) - cell;
            return offset < -1 ? 0 : offset == 1 ? 1 : offset > 1 ? 2 : 3;
        };
        return std::ranges::min(net_.links_at[cell], {},
                                [&](int other) { return (bearing(other) - bearing(link) - 1) & 3; });
    }

    // Whether the link may be drawn, and lies between cells that no clue's line has reached.
    bool is_spare(int link) const {
        return work_.value(link) != OFF && pair_at(net_.ends[link][0]) == NONE &&
               pair_at(net_.ends[link][1]) == NONE;
    }

    // Walks round each wall of the spare cells, which may be made of the border, crosses and clues' lines.
    bool find_crossing() {
        pulse_.tick(2 * cells());
        std::vector<char> is_walked(2 * net_.ends.size());
        std::vector<int> wall, tips;
        for (int first = 0; first < size_of(is_walked); ++first) {
            if (is_walked[first] || work_.value(first / 2) != OPEN) continue;
            if (pair_at(net_.ends[first / 2][first % 2]) != NONE || is_spare(first / 2)) continue;
            wall.clear();
            tips.clear();
            for (int side = first; !std::exchange(is_walked[side], true);) {
                int link = side / 2, cell = net_.ends[link][side % 2];
                if (is_spare(link))
                    cell = across(link, cell);
                else
                    wall.push_back(link);
                if (!is_spare(link) && work_.value(link) == OPEN) tips.push_back(across(link, cell));
                link = turns_[2 * link + (net_.ends[link][1] == cell)];
                side = 2 * link + (net_.ends[link][1] == cell);
            }
            const auto [one, other] = interleaved(tips);
            if (one == NONE) continue;
            begin(CROSSED, net_.pairs[one][0], {one, other});
            for (int link : wall) work_.because_of_slot(link);
            for (int tip : tips) {
                because_of_line(tip);
                if (pair_at(tip) == one || pair_at(tip) == other) because_of_links_at(tip);
            }
            work_.clash();
            return true;
        }
        return false;
    }

    // Two pairs whose lines can go on only from one wall, and come in turn along it. `tips` has the loose end
    // of a line once for each of its ways on.
    std::pair<int, int> interleaved(std::span<const int> tips) const {
        std::vector<int> ends, bound;
        for (int tip : tips) {
            const auto ways = std::ranges::count_if(net_.links_at[tip],
                                                    [&](int link) { return work_.value(link) == OPEN; });
            if (std::ranges::count(tips, tip) < ways || std::ranges::count(ends, tip) > 0) continue;
            const int pair = pair_at(tip);
            const auto is_partner = [&](int end) { return pair_at(end) == pair; };
            if (size_of(net_.pairs[pair]) == 2 && std::ranges::any_of(ends, is_partner))
                bound.push_back(pair);
            ends.push_back(tip);
        }
        for (int k = 0; k < size_of(bound); ++k) {
            for (int other : std::span(bound).first(k)) {
                ends.clear();
                for (int tip : tips)
                    if ((pair_at(tip) == bound[k] || pair_at(tip) == other) &&
                        (ends.empty() || ends.back() != tip))
                        ends.push_back(tip);
                if (ends.back() == ends.front()) ends.pop_back();
                if (size_of(ends) == 4 && pair_at(ends[0]) == pair_at(ends[2])) return {other, bound[k]};
            }
        }
        return {NONE, NONE};
    }

    // A depth-first search of all the cells that a line from `start` could reach. They go in `reached_`.
    void explore(int start) {
        for (int cell : reached_) visits_[cell] = {};
        reached_.clear();
        const auto enter = [&](int cell, int link) {
            reached_.push_back(cell);
            visits_[cell] = {size_of(reached_), size_of(reached_), link};
        };
        enter(start, NONE);
        for (int cell = start, pair = pair_at(start);;) {
            Visit& here = visits_[cell];
            if (const auto links = net_.links_at[cell]; here.next < size_of(links)) {
                const int link = links[here.next++];
                if (link == here.entry || work_.value(link) == OFF) continue;
                const int other = across(link, cell);
                if (visits_[other].order > 0)
                    here.lowest = std::min(here.lowest, visits_[other].order);
                else if (pair_at(other) == NONE || pair_at(other) == pair)
                    enter(cell = other, link);
            } else if (cell == start) {
                return pulse_.tick(3 * size_of(reached_));
            } else {
                cell = across(here.entry, cell);
                visits_[cell].lowest = std::min(visits_[cell].lowest, here.lowest);
            }
        }
    }

    // What keeps a line from `start` within the cells that it has explored.
    void because_of_space(int start) {
        if (!work_.wants_causes()) return;
        explore(start);
        for (int cell : reached_)
            for (int link : net_.links_at[cell]) {
                if (work_.value(link) == OFF) work_.because_of_slot(link);
                if (work_.value(link) == OPEN && differ(start, across(link, cell)))
                    because_of_line(across(link, cell));
            }
    }

    // What one route between a pair cannot be diverted round, every route takes: at level 2 its links, and
    // at level 3 its cells.
    bool find_corridor(int pair) {
        const int start = net_.pairs[pair][0], goal = net_.pairs[pair][1];
        if (starts_[start] == starts_[goal]) return false;
        explore(start);
        const auto conclude = [&](Why why, const std::vector<Literal>& marks) {
            begin(why, start);
            because_of_space(start);
            if (marks.empty()) work_.clash();
            for (Literal lit : marks) work_.mark(lit);
            return true;
        };
        if (visits_[goal].order == 0) return conclude(CUT_OFF, {});

        std::vector<Literal> marks;
        for (int cell = goal; cell != start;) {
            const Visit& onward = visits_[cell];
            cell = across(onward.entry, cell);
            if (onward.lowest < visits_[cell].order) continue;
            if (level_ == 2 && onward.lowest > visits_[cell].order && work_.value(onward.entry) == OPEN)
                marks.push_back(literal(onward.entry, true));
            for (int link : net_.links_at[cell])
                if (level_ == 3 && work_.value(link) == OPEN && differ(start, across(link, cell)))
                    marks.push_back(literal(link, false));
            if (const int rival = std::exchange(needed_by_[cell], pair);
                rival != NONE && minds_all_routes()) {
                begin(CONTESTED, cell, {rival, pair});
                for (int each : {rival, pair}) because_of_space(net_.pairs[each][0]);
                return work_.clash(), true;
            }
        }
        return !marks.empty() && conclude(level_ == 2 ? CORRIDOR : KEPT_FREE, marks);
    }

    bool follow_routes() {
        visits_.assign(cells(), {});
        needed_by_.assign(cells(), NONE);
        for (int pair = 0; pair < net_.pairs.size(); ++pair)
            if (size_of(net_.pairs[pair]) == 2 && find_corridor(pair)) return true;
        return false;
    }

    Pulse& pulse_;
    const Network& net_;
    int level_;
    std::vector<int> starts_;                                   // by cell, the first cell of its line
    std::vector<int> pairs_;                                    // by such a cell, the pair whose line it is
    std::vector<std::pair<std::pair<int, int>, int>> contacts_; // two paths, and a link between them
    std::vector<int> reached_;
    std::vector<int> turns_; // by 2 * link + end, the next link round that end
    bool is_traced_ = false;

    std::vector<Visit> visits_;  // by cell, for one pair
    std::vector<int> needed_by_; // by cell, a pair whose every route has it
};

} // namespace

Knack routing(Network network) {
    const auto shared = std::make_shared<const Network>(std::move(network));
    return {[=](Workings& work, Pulse& pulse, int level) {
        return std::make_unique<Routing>(work, pulse, *shared, level);
    }};
}

} // namespace cluegrid
