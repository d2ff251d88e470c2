// Paths join equal clues. A line belongs to the clue that it runs to, and a player looks at where each can
// go.

#include "tactic.hpp"

namespace cluegrid {
namespace {

class Routing final : public Tactic {
public:
    Routing(Workings& work, Pulse& pulse, const Network& network, int level)
        : Tactic(work, 0), pulse_(pulse), net_(network), level_(level) {}

    void wake(int) override {}

    bool step() override {
        pulse_.tick(cells());
        if (trace_lines()) return true;
        if (level_ == 1) return keep_apart() || clear_unreached();
        if (level_ == 2 && work_.unique && !net_.everywhere && keep_taut()) return true;
        for (int cell = 0; level_ == 2 && cell < cells(); ++cell)
            if (pass_through(cell)) return true;
        if (level_ == 2 && work_.supposing() && find_crossing()) return true;
        for (int pair = 0; pair < net_.pairs.size(); ++pair)
            if (size_of(net_.pairs[pair]) == 2 && find_corridor(pair)) return true;
        return false;
    }

private:
    // An event's detail. rules/telling/paths.py has their words.
    enum Why { APART = 1, UNREACHED, THROUGH, CORRIDOR, KEPT_FREE, MET, CUT_OFF, CROSSED, BESIDE };

    int cells() const { return net_.links_at.size(); }
    int across(int link, int cell) const { return net_.ends[link][0] + net_.ends[link][1] - cell; }
    int pair_at(int cell) const { return pairs_[starts_[cell]]; }
    bool differ(int a, int b) const {
        return pair_at(a) != NONE && pair_at(b) != NONE && pair_at(a) != pair_at(b);
    }

    void begin(Why why, int cell) { work_.begin(Event::PROPAGATOR, net_.propagator, cell, why); }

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

    // The next link that is not crossed out, turning clockwise about the cell. Cells are in reading order.
    int next_round(int link, int cell) const {
        const auto bearing = [&](int each) {
            const int offset = across(each, cell) - cell;
            return offset < -1 ? 0 : offset == 1 ? 1 : offset > 1 ? 2 : 3;
        };
        int next = link, least = 4;
        for (int other : net_.links_at[cell]) {
            const int turn = (bearing(other) - bearing(link)) & 3;
            if (other != link && work_.value(other) != OFF && turn < least)
                std::tie(next, least) = std::pair(other, turn);
        }
        return next;
    }

    // Two pairs whose ends come in turn along one wall cannot both be joined.
    bool find_crossing() {
        std::vector<char> is_walked(2 * net_.ends.size());
        for (int first = 0; first < size_of(is_walked); ++first) {
            if (is_walked[first] || work_.value(first / 2) == OFF) continue;
            reached_.clear();
            for (int side = first; !std::exchange(is_walked[side], true);) {
                const int cell = net_.ends[side / 2][side % 2], link = next_round(side / 2, cell);
                reached_.push_back(cell);
                side = 2 * link + (net_.ends[link][0] == cell);
            }
            if (size_of(reached_) <= 4) continue;
            const int one = interleaved();
            if (one == NONE) continue;
            begin(CROSSED, one);
            for (int cell : reached_)
                for (int link : net_.links_at[cell])
                    if (work_.value(link) == OFF) work_.because_of_slot(link);
            work_.clash();
            return true;
        }
        return false;
    }

    // An end of a pair that alternates with another among the cells `reached_`.
    int interleaved() const {
        std::vector<int> ends, waiting;
        const auto partner = [&](int end) {
            const auto both = net_.pairs[pair_at(end)];
            return size_of(both) != 2 ? NONE : both[0] == end ? both[1] : both[1] == end ? both[0] : NONE;
        };
        for (int cell : reached_)
            if (pair_at(cell) != NONE && partner(cell) != NONE && std::ranges::count(ends, cell) == 0)
                ends.push_back(cell);
        for (int end : ends) {
            if (std::ranges::count(ends, partner(end)) == 0) continue;
            if (std::ranges::count(waiting, partner(end)) == 0)
                waiting.push_back(end);
            else if (waiting.back() != partner(end))
                return end;
            else
                waiting.pop_back();
        }
        return NONE;
    }

    // What one route between a pair cannot be diverted round, every route takes: at level 2 its links, and
    // at level 3 its cells.
    bool find_corridor(int pair) {
        const int start = net_.pairs[pair][0], goal = net_.pairs[pair][1];
        if (starts_[start] == starts_[goal]) return false;
        pulse_.tick(cells());
        const auto is_free = [&](int link, int cell) {
            return work_.value(link) != OFF && !differ(start, cell);
        };
        entries_.assign(cells(), NONE);
        flood(goal, [&](int link, int other) {
            return other != goal && entries_[other] == NONE && is_free(link, other) &&
                   (entries_[other] = link, true);
        });
        const std::vector<int> space = reached_;
        const auto conclude = [&](Why why, const std::vector<Literal>& marks) {
            begin(why, start);
            for (int cell : space)
                for (int link : net_.links_at[cell]) {
                    if (work_.value(link) == OFF) work_.because_of_slot(link);
                    if (work_.value(link) == OPEN && differ(start, across(link, cell)))
                        because_of_line(across(link, cell));
                }
            if (marks.empty()) work_.clash();
            for (Literal lit : marks) work_.mark(lit);
            return true;
        };
        if (entries_[start] == NONE) return conclude(CUT_OFF, {});

        std::vector<int> route{start};
        while (route.back() != goal) route.push_back(across(entries_[route.back()], route.back()));
        ranks_.assign(cells(), NONE);
        for (int rank = 0; rank < size_of(route); ++rank) ranks_[route[rank]] = rank;
        std::vector<Literal> marks;
        for (int rank = 0, farthest = 0; route[rank] != goal; ++rank) {
            const int cell = route[rank], onward = entries_[cell];
            for (int link : net_.links_at[cell])
                if (level_ == 3 && farthest <= rank && work_.value(link) == OPEN &&
                    differ(start, across(link, cell)))
                    marks.push_back(literal(link, false));
            flood(cell, [&](int link, int other) {
                if (link == onward || !is_free(link, other)) return false;
                farthest = std::max(farthest, ranks_[other]);
                return ranks_[other] == NONE && (ranks_[other] = 0, true);
            });
            if (level_ == 2 && farthest <= rank && work_.value(onward) == OPEN)
                marks.push_back(literal(onward, true));
        }
        return !marks.empty() && conclude(level_ == 2 ? CORRIDOR : KEPT_FREE, marks);
    }

    Pulse& pulse_;
    const Network& net_;
    int level_;
    std::vector<int> starts_;                                   // by cell, the first cell of its line
    std::vector<int> pairs_;                                    // by such a cell, the pair whose line it is
    std::vector<std::pair<std::pair<int, int>, int>> contacts_; // two paths, and a link between them
    std::vector<int> reached_, entries_, ranks_;
};

} // namespace

Knack routing(Network network) {
    const auto shared = std::make_shared<const Network>(std::move(network));
    return {[=](Workings& work, Pulse& pulse, int level) {
        return std::make_unique<Routing>(work, pulse, *shared, level);
    }};
}

} // namespace cluegrid
