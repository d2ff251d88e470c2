// Level 5: a what-if whose links may be what-ifs in turn. The search looks ahead at the marks near those that
// it has supposed, and splits where both cases force the most.

#include <algorithm>

#include "reasoner.hpp"

namespace cluegrid {

class Reasoner::Splitter {
public:
    Splitter(Reasoner& reasoner, const Groups& beside, long long budget)
        : reasoner_(reasoner), work_(reasoner.work_), beside_(beside), glance_{reasoner.detail_ ? 2 : 3, 40},
          until_(reasoner.spent() + budget) {}

    // Small trees are sought for many marks, and then larger ones for fewer.
    std::optional<Case> smallest_tree(std::span<const Literal> wrong) {
        const std::vector<Literal> targets = most_promising(wrong);
        const long long end = until_;
        for (const Round& round : ROUNDS) {
            most_cases_ = round.cases;
            glance_.thorough = round.thorough;
            until_ = std::min(end, reasoner_.spent() + round.work);
            for (int rank = 0; rank < size_of(targets) && (best_ || rank < round.targets); ++rank)
                if (has_time()) try_target(targets[rank]);
            if (best_) break;
        }
        return best_ && size_.first <= reasoner_.max_level_ ? best_ : std::nullopt;
    }

private:
    static constexpr Reach FULL{3, ENDLESS, true};
    // At most this many cases in a tree, marks to seek one for, and work.
    struct Round {
        int cases, targets;
        long long work;
        bool thorough; // its looks ahead use the slow tactics
    };
    static constexpr Round ROUNDS[] = {{2, 30, 6'000'000, false},
                                       {8, 20, 8'000'000, false},
                                       {4, 12, 8'000'000, true},
                                       {32, 8, 30'000'000, false},
                                       {200, 6, ENDLESS, false}};
    static constexpr long long WORK_A_LOOK = 30'000, WORK_TO_IMPROVE = 3'000'000;
    static constexpr int FEWEST_SEEN = 8, FEWEST_WITHOUT_FAILURE = 16;

    // What supposing a mark comes to.
    struct Outcome {
        bool clashes;
        int marks;
    };

    struct Choice {
        Literal lit = NONE;
        bool fails = false;
    };

    bool has_time() const { return reasoner_.spent() < until_; }

    void try_target(Literal lit) {
        Case tree{lit, FULL};
        cases_ = 0;
        const auto size = grow(tree, 4 * most_cases_) ? size_of_tree(tree) : std::nullopt;
        if (!size || (best_ && *size >= size_)) return;
        if (!best_) until_ = reasoner_.spent() + WORK_TO_IMPROVE;
        most_cases_ = cases_ + 3;
        size_ = *size;
        best_ = std::move(tree);
    }

    // Does `work` on the supposition, and takes it all back.
    template <class Work> auto supposing(Literal lit, Reach reach, Work work) {
        const bool was_tracing = std::exchange(work_.tracing, false);
        reasoner_.push();
        const bool was_thorough = std::exchange(work_.thorough, reach.thorough);
        const Workings::Supposition outer = work_.suppose(lit);
        reasoner_.run(reach);
        const auto result = work();
        work_.stop_supposing(outer);
        reasoner_.back(reach.level);
        work_.tracing = was_tracing;
        work_.thorough = was_thorough;
        return result;
    }

    Outcome glance(Literal lit) {
        const int first = work_.trail().size();
        return supposing(lit, glance_, [&] {
            int marks = 0;
            for (Literal each : std::span(work_.trail().literals()).subspan(first))
                if (variable_of(each) < work_.answer_slots) marks += value_of(each) ? work_.width : 1;
            return Outcome{work_.clashed(), marks};
        });
    }

    // A wrong mark that forces much is near a clash, and its opposite should lead on.
    std::vector<Literal> most_promising(std::span<const Literal> wrong) {
        std::vector<std::pair<long long, Literal>> ranked;
        const long long until = until_ - (until_ - reasoner_.spent()) / 2; // the rest is for the trees
        for (Literal lit : wrong) {
            if (reasoner_.spent() >= until || !reasoner_.is_worth_supposing(lit)) continue;
            const long long forced = glance(lit).marks;
            ranked.emplace_back(-forced * (glance(negated(lit)).marks + 16), lit);
        }
        std::ranges::sort(ranked);
        // Marks that force each other would give the same tree.
        std::vector<Literal> targets;
        for (int rank = 0; rank < size_of(ranked); ++rank)
            if (rank == 0 || ranked[rank].first != ranked[rank - 1].first)
                targets.push_back(ranked[rank].second);
        return targets;
    }

    // The places, by their distance from the supposed marks, and the latest of those first.
    std::vector<int> nearby_places() const {
        std::vector<int> places;
        std::vector<char> is_listed(beside_.size());
        const auto add = [&](int place) {
            if (place < beside_.size() && !std::exchange(is_listed[place], true)) places.push_back(place);
        };
        for (int at = work_.trail().size() - 1; at >= first_mark_; --at)
            add(variable_of(work_.trail()[at]) / work_.width);
        for (int next = 0; next < size_of(places); ++next)
            for (int other : beside_[places[next]]) add(other);
        for (int place = 0; place < beside_.size(); ++place) add(place);
        return places;
    }

    // Best is a slot that fails both ways; then a mark that fails and so forces most; then an even split.
    Choice look_ahead() {
        const long long until = reasoner_.spent() + WORK_A_LOOK;
        Choice choice;
        std::pair<int, long long> best{-1, 0};
        int seen = 0;
        for (int place : nearby_places()) {
            if (seen >= (choice.fails ? FEWEST_SEEN : FEWEST_WITHOUT_FAILURE) && reasoner_.spent() > until)
                break;
            for (int slot = place * work_.width; slot < (place + 1) * work_.width; ++slot) {
                const Literal on = literal(slot, true), off = negated(on);
                if (!reasoner_.is_worth_supposing(on)) continue;
                ++seen;
                const Outcome yes = glance(on), no = glance(off);
                const bool takes_on = std::pair(yes.clashes, yes.marks) >= std::pair(no.clashes, no.marks);
                const long long first = (takes_on ? yes : no).marks, second = (takes_on ? no : yes).marks;
                const int failures = yes.clashes + no.clashes;
                const std::pair merit(failures, failures == 2   ? -first - second
                                                : failures == 1 ? 8 * second - first
                                                                : first * second);
                if (merit <= best) continue;
                best = merit;
                choice = {takes_on ? on : off, failures > 0};
            }
        }
        return choice;
    }

    // Gives the case the inner cases that refute it. Each split halves its `share`, so that a branch which
    // goes too deep for a tree of the size sought is given up early.
    bool grow(Case& tree, int share) {
        if (!work_.supposing()) first_mark_ = work_.trail().size();
        if (!supposing(tree.lit, FULL, [&] { return close(tree.inner, share); })) return false;
        trim(tree);
        return true;
    }

    bool close(std::vector<Case>& cases, int share) {
        while (!work_.clashed()) {
            if (++cases_ >= most_cases_ || !has_time()) return false;
            const Choice choice = look_ahead();
            if (choice.lit == NONE) return false;
            Case next{choice.lit, choice.fails ? glance_ : FULL};
            if (!choice.fails && ((share /= 2) == 0 || !grow(next, share))) return false;
            // The split is idle if what refutes one case does as well without it.
            if (!next.inner.empty() && would_close(next.inner)) {
                cases.insert(cases.end(), next.inner.begin(), next.inner.end());
                return true;
            }
            // What can be refuted without it is refuted first, which serves its other case too.
            for (const Case& lemma : next.inner)
                if (!work_.clashed() && work_.trail().truth(lemma.lit) == OPEN && settles(lemma))
                    cases.push_back(lemma);
            if (!settles(next)) return false;
            cases.push_back(std::move(next));
        }
        return true;
    }

    // If the case can be refuted here, follows what that proves.
    bool settles(const Case& inner) {
        return reasoner_.go_through({&inner, 1}, FULL) || work_.trail().truth(inner.lit) == OFF;
    }

    bool would_close(std::span<const Case> cases) {
        reasoner_.push();
        const bool closes = reasoner_.go_through(cases, FULL);
        reasoner_.back(FULL.level);
        return closes;
    }

    // Drops each inner case that the others can do without.
    void trim(Case& tree) {
        if (size_of(tree.inner) < 2) return;
        supposing(tree.lit, FULL, [&] {
            for (int k = size_of(tree.inner) - 2; k >= 0 && has_time(); --k) {
                std::vector<Case> others = tree.inner;
                others.erase(others.begin() + k);
                if (would_close(others)) tree.inner = std::move(others);
            }
            return true;
        });
    }

    // Its level, and how many links a reader would meet; nothing if the tree does not hold.
    std::optional<std::pair<int, int>> size_of_tree(const Case& tree) {
        const int first = size_of(work_.events);
        std::optional<std::pair<int, int>> size;
        if (reasoner_.follow(tree, true)) {
            reasoner_.record(first, tree.lit, 4);
            const auto links = std::ranges::count_if(reasoner_.events_under(size_of(work_.events) - 1),
                                                     [&](int event) { return !work_.events[event].free; });
            size = {work_.events.back().level, int(links)};
        }
        work_.forget_events_from(first);
        return size;
    }

    Reasoner& reasoner_;
    Workings& work_;
    const Groups& beside_;
    Reach glance_; // of a look ahead
    long long until_;
    std::optional<Case> best_;
    std::pair<int, int> size_;       // of the best
    int first_mark_ = 0;             // of the outermost supposition
    int cases_ = 0, most_cases_ = 0; // in the tree at hand
};

bool Reasoner::split(std::span<const Literal> wrong, const Groups& beside, long long budget) {
    if (work_.clashed() || ready_level_ < 3 || top_level_ > 3) return false;
    was_stuck_ = true;
    const std::optional<Case> tree = Splitter(*this, beside, budget).smallest_tree(wrong);
    return tree && take(*tree, 4);
}

} // namespace cluegrid
