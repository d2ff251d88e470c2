// The few ways to satisfy one clue or dot, each with what it forces at once. Ways that would close the loop
// early drop out, and what all the rest share is certain.

#include <cstdint>

#include "../propagators/paths.hpp"
#include "loop_map.hpp"
#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

constexpr int MOST_OPEN = 6, MOST_WAYS = 6, MOST_LINKS = 32;
constexpr int LONGEST_RUN = 12; // in links, of a way that closes the loop
constexpr int LONGEST_CASE = 3; // in links, of each of two ways that agree

using Links = std::uint32_t; // a set of them, by their places in a way

struct Way {
    enum Ending { FITS, CLOSES, BREAKS };

    // What one count forces. The first link is the way itself, and is in no set.
    struct Link {
        int count, first_mark;
        Links needs; // itself and those that it rests on
    };

    Ending ending = FITS;
    int culprit = NONE; // the count that it breaks, or that the closed loop would leave short
    Links told = 0;     // what the step needs of it
    std::vector<Link> links;
    std::vector<Literal> marks;
    std::vector<int> loop; // the edges that show that it closes early

    std::span<const Literal> marks_of(int link) const {
        const int end = link + 1 < size_of(links) ? links[link + 1].first_mark : size_of(marks);
        return {marks.data() + links[link].first_mark, marks.data() + end};
    }

    const Link* link_to(Literal lit) const {
        const int place = static_cast<int>(std::ranges::find(marks, lit) - marks.begin());
        if (place == size_of(marks)) return nullptr;
        return &*(std::ranges::upper_bound(links, place, {}, &Link::first_mark) - 1);
    }
};

class LoopCases final : public Tactic {
public:
    LoopCases(Workings& work, Pulse& pulse, int level)
        : Tactic(work, work.counts()), pulse_(pulse), graph_(*work.model.loop), paths_(graph_),
          far_(level > 2), dots_(graph_.point_edges.size()), is_dot_(work.counts()), watchers_(work.counts()),
          needs_(work.slots), ways_(MOST_WAYS) {
        for (int point = 0; point < size_of(dots_); ++point)
            if ((dots_[point] = count_of(work, graph_.point_edges[point])) != NONE)
                is_dot_[dots_[point]] = true;
    }

    void wake(int count) override {
        if (work_.tally(count).open > 1) agenda_.add(count);
        for (int watcher : watchers_[count])
            if (work_.tally(watcher).open > 1) agenda_.add(watcher);
    }

    void rewind() override {
        Tactic::rewind();
        while (paths_.length() > 0 && work_.value(paths_.last_edge()) == OPEN) paths_.undo();
    }

    bool step() override {
        // Cases within a what-if would be too much to hold in mind.
        if (far_ && work_.supposing()) return false;
        while (has_news() && paths_.closer() == NONE) {
            const Literal lit = next_mark();
            work_.each_count(variable_of(lit), [&](int count, unsigned) { wake(count); });
            if (!value_of(lit)) continue;
            paths_.draw(variable_of(lit));
            for (int end : paths_.last_ends())
                if (dots_[end] != NONE) wake(dots_[end]);
        }
        while (!agenda_.empty() && paths_.closer() == NONE)
            if (weigh(agenda_.take())) return true;
        return false;
    }

private:
    bool weigh(int count) {
        const Workings::Tally tally = work_.tally(count);
        if (!tally.active || tally.open < 2 || tally.open > MOST_OPEN || !work_.is_small(count)) return false;
        if (is_dot_[count] && tally.ones == 0 && tally.open > 2) return false;
        std::array<unsigned, MOST_WAYS> choices;
        int size = 0;
        const Amounts needed = still_needed(work_, count);
        for (unsigned bits = 0, more = true; more;
             more = (bits = (bits - tally.open_bits) & tally.open_bits)) {
            if (!(needed >> bits_in(bits) & 1)) continue;
            if (size == MOST_WAYS) return false;
            choices[size++] = bits;
        }
        const std::span ways(ways_.data(), size);
        std::array<int, 3> endings{};
        for (int way = 0; way < size; ++way) {
            follow(count, choices[way], ways[way]);
            ++endings[ways[way].ending];
        }
        const bool closes = endings[Way::CLOSES] > 0;
        if (!closes && !(far_ && endings[Way::FITS] == 2)) return false;
        const std::vector<Literal> marks = agreed(ways, closes ? 0 : LONGEST_CASE);
        if (marks.empty() && endings[Way::FITS] > 0) return false;
        if (closes && !marks.empty() && !still_closes(ways, marks)) return false;
        tell(count, ways);
        if (marks.empty()) work_.clash();
        for (Literal lit : marks) work_.mark(lit);
        return true;
    }

    // The mark that the ways which fit reach soonest, and any others that the same links give.
    static std::vector<Literal> agreed(std::span<Way> ways, int longest) {
        const auto first = std::ranges::find(ways, Way::FITS, &Way::ending);
        if (first == ways.end()) return {};
        auto untold_links = [&](Literal lit) {
            int total = 0;
            for (const Way& way : ways) {
                if (way.ending != Way::FITS) continue;
                const Way::Link* link = way.link_to(lit);
                if (!link || std::popcount(link->needs) > longest) return MOST_LINKS;
                total += std::popcount(link->needs & ~way.told);
            }
            return total;
        };
        const Literal best = std::ranges::min(first->marks, {}, untold_links);
        if (untold_links(best) == MOST_LINKS) return {};
        for (Way& way : ways)
            if (way.ending == Way::FITS) way.told = way.link_to(best)->needs;
        std::vector<Literal> marks = first->marks;
        std::erase_if(marks, untold_links);
        return marks;
    }

    // That a way closes the loop does not matter if it has the marks anyway. Is any left for which it does?
    static bool still_closes(std::span<Way> ways, const std::vector<Literal>& marks) {
        for (Way& way : ways) {
            auto is_own = [&](Literal lit) { return way.link_to(lit) == way.links.data(); };
            if (way.ending != Way::CLOSES || !std::ranges::all_of(marks, is_own)) continue;
            way.ending = Way::FITS, way.culprit = NONE, way.told = 0;
            way.loop.clear();
        }
        return std::ranges::count(ways, Way::CLOSES, &Way::ending) > 0;
    }

    void tell(int count, std::span<Way> ways) {
        if (work_.begin(Event::CASES, count) == NONE) return;
        std::vector<int> record;
        for (const Way& way : ways) {
            const Links told = way.told | 1;
            record.insert(record.end(), {way.ending, way.culprit, std::popcount(told)});
            if (way.culprit != NONE) work_.because_of_members(way.culprit);
            for (int edge : way.loop) work_.because_of_slot(edge);
            for (int link = 0; link < size_of(way.links); ++link) {
                if (!(told >> link & 1)) continue;
                const auto made = way.marks_of(link);
                record.insert(record.end(), {way.links[link].count, size_of(made)});
                record.insert(record.end(), made.begin(), made.end());
                work_.because_of_members(way.links[link].count);
            }
        }
        work_.events.back().counts = std::move(record);
    }

    // Pencils the way in, and rubs it out again.
    void follow(int count, unsigned bits, Way& way) {
        const bool was_tracing = std::exchange(work_.tracing, false);
        const auto checkpoint = work_.checkpoint();
        const int drawn = paths_.length();
        way.ending = Way::FITS, way.culprit = NONE, way.told = 0;
        way.links.clear(), way.marks.clear(), way.loop.clear();
        add_link(way, count, bits, 0);
        for (int next = 0; next < size_of(way.marks) && carry_on(count, way, way.marks[next]); ++next)
            continue;
        pulse_.tick(size_of(way.marks) + size_of(way.loop));
        for (Literal lit : way.marks) needs_[variable_of(lit)] = 0;
        while (paths_.length() > drawn) paths_.undo();
        work_.restore(checkpoint);
        work_.tracing = was_tracing;
    }

    void add_link(Way& way, int count, unsigned lines, Links needs) {
        way.links.push_back({count, size_of(way.marks), needs});
        for (unsigned bits = work_.tally(count).open_bits; bits != 0; bits &= bits - 1) {
            const int place = std::countr_zero(bits), edge = work_.model.groups[count][place];
            way.marks.push_back(literal(edge, lines >> place & 1));
            work_.mark(way.marks.back());
            needs_[edge] = needs;
        }
    }

    // Looks at what one pencilled mark does. False if the way goes no further.
    bool carry_on(int subject, Way& way, Literal lit) {
        bool broken = false;
        work_.each_count(variable_of(lit), [&](int count, unsigned) {
            if (count == subject || broken) return;
            watch(count, subject);
            broken = work_.tally(count).active && !apply(way, count);
        });
        if (broken) return false;
        if (value_of(lit)) paths_.draw(variable_of(lit));
        if (paths_.closer() == NONE) return true;
        close(way, variable_of(lit));
        return false;
    }

    bool apply(Way& way, int count) {
        const Workings::Tally& tally = work_.tally(count);
        const Bounds left = work_.remaining(count);
        const bool broken = left.empty();
        if (!broken && (tally.open == 0 || (left.most > 0 && left.least < tally.open))) return true;
        const bool runs_on = is_dot_[count] && left.most > 0;
        if (!broken && (!work_.is_small(count) || !(far_ || runs_on))) return true;
        const Bounds& bounds = work_.model.bounds[count];
        const Value innocent = tally.ones + !broken > bounds.most                 ? OFF
                               : tally.ones + tally.open - !broken < bounds.least ? ON
                                                                                  : OPEN;
        Links needs = 0;
        for (int edge : work_.model.groups[count])
            if (work_.value(edge) != innocent) needs |= needs_[edge];
        if (broken) {
            // A way is out only if it breaks a count by itself. To go further would be a what-if.
            if (needs == 0) way.ending = Way::BREAKS, way.culprit = count;
            return false;
        }
        if (size_of(way.links) == MOST_LINKS) return true;
        const Links link = Links{1} << size_of(way.links);
        clues_ = is_dot_[count] ? clues_ & ~link : clues_ | link;
        needs |= link;
        if (std::popcount(needs) <= LONGEST_CASE || is_corridor(needs))
            add_link(way, count, left.most > 0 ? tally.open_bits : 0, needs);
        return true;
    }

    // The dots leave a line no choice, with help from at most one clue.
    bool is_corridor(Links links) const {
        return std::popcount(links) <= LONGEST_RUN && std::popcount(links & clues_) <= 1;
    }

    // A player sees it whole if the way draws a line, and the dots add only to the ring that it closes.
    // Anything more is a what-if.
    bool is_one_stroke(const Way& way, Links links) const {
        for (int link = 1; link < size_of(way.links); ++link)
            if ((links & ~clues_) >> link & 1)
                for (Literal lit : way.marks_of(link))
                    if (value_of(lit) && !std::ranges::count(way.loop, variable_of(lit))) return false;
        return is_corridor(links) && std::ranges::any_of(way.marks_of(0), value_of);
    }

    void close(Way& way, int closing) {
        way.loop.push_back(closing);
        paths_.walk(closing, [&](int edge) { way.loop.push_back(edge); });
        const int stray = paths_.pieces() > 1 ? paths_.stray_edge(closing) : NONE;
        if (stray != NONE) way.loop.push_back(stray);
        Links needs = 0;
        for (int edge : way.loop) needs |= needs_[edge];
        if (is_one_stroke(way, needs) && (stray != NONE || (way.culprit = count_left_short()) != NONE))
            way.ending = Way::CLOSES, way.told = needs;
        else
            way.loop.clear();
    }

    int count_left_short() const {
        for (int count = 0; count < work_.counts(); ++count)
            if (work_.tally(count).active && work_.tally(count).ones < work_.model.bounds[count].least)
                return count;
        return NONE;
    }

    // The subject is to be weighed again when the count changes.
    void watch(int count, int subject) {
        std::vector<int>& watchers = watchers_[count];
        if (!work_.supposing() && std::ranges::find(watchers, subject) == watchers.end())
            watchers.push_back(subject);
    }

    Pulse& pulse_;
    const Graph& graph_;
    Paths paths_;
    bool far_;              // a way may do more than run on, and two ways that both fit are compared
    std::vector<int> dots_; // by point: its count
    std::vector<char> is_dot_;
    std::vector<std::vector<int>> watchers_;
    std::vector<Links> needs_; // by pencilled edge
    Links clues_ = 0;          // the links that clues make
    std::vector<Way> ways_;
};

} // namespace

std::unique_ptr<Tactic> loop_cases(Workings& work, Pulse& pulse, int level) {
    return std::make_unique<LoopCases>(work, pulse, level);
}

} // namespace cluegrid
