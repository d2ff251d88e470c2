// One count at a time, and patterns that are known in advance.

#include "tactic.hpp"

namespace cluegrid {
namespace {

class SingleCounts final : public Tactic {
public:
    SingleCounts(Workings& work, Counting which, const std::vector<int>* among)
        : Tactic(work, work.counts()), which_(which), is_among_(among ? work.counts() : 0) {
        if (among)
            for (int count : *among) is_among_[count] = true;
    }

    bool is_routine() const override { return which_ == Counting::FULL; }

    bool step() override {
        // A clash is reported before any step, so that a what-if ends as early as it can.
        while (has_news()) {
            int broken = NONE;
            work_.each_count(variable_of(next_mark()), [&](int count, unsigned) {
                const Workings::Tally& tally = work_.tally(count);
                if (!tally.active) return;
                const Bounds left = work_.remaining(count);
                if (left.empty())
                    broken = count;
                else if (tally.open > 0 && (left.most == 0 || left.least == tally.open))
                    agenda_.add(count);
            });
            if (broken != NONE) return apply(broken);
        }
        while (!agenda_.empty())
            if (apply(agenda_.take())) return true;
        return false;
    }

private:
    bool takes(int count, bool fills) const {
        if (which_ == Counting::ALL) return true;
        if (which_ == Counting::FULL) {
            const Workings::Tally& tally = work_.tally(count);
            const Bounds& bounds = work_.model.bounds[count];
            return is_among_[count] && (work_.inverted[count] ? tally.ones + tally.open == bounds.least
                                                              : tally.ones == bounds.most);
        }
        const bool chooses = fills && std::ranges::any_of(work_.model.groups[count], [&](int slot) {
                                 return slot >= work_.answer_slots && work_.value(slot) == OPEN;
                             });
        return chooses == (which_ == Counting::HELPERS);
    }

    bool apply(int count) {
        const Workings::Tally tally = work_.tally(count);
        const Bounds left = work_.remaining(count);
        const bool forced = tally.open > 0 && (left.most == 0 || left.least == tally.open);
        if (!tally.active || (!left.empty() && !forced)) return false;
        if (!left.empty() && !takes(count, left.most > 0)) return false;

        work_.begin(Event::COUNT, count);
        const auto members = work_.model.groups[count];
        if (work_.wants_causes()) {
            const Bounds& bounds = work_.model.bounds[count];
            const int slack = !left.empty();
            const Value innocent = tally.ones + slack > bounds.most                 ? OFF
                                   : tally.ones + tally.open - slack < bounds.least ? ON
                                                                                    : OPEN;
            for (int slot : members)
                if (work_.value(slot) != innocent) work_.because_of_slot(slot);
        }
        if (left.empty()) {
            work_.clash();
            return true;
        }
        for (int slot : members)
            if (work_.value(slot) == OPEN) work_.mark(literal(slot, left.most > 0));
        return true;
    }

    Counting which_;
    std::vector<char> is_among_; // by count
};

class KnownPatterns final : public Tactic {
public:
    KnownPatterns(Workings& work, std::vector<Pattern> patterns)
        : Tactic(work, size_of(patterns)), patterns_(std::move(patterns)),
          patterns_of_(Groups::gathered(work.counts(), [&](auto visit) {
              for (int pattern = 0; pattern < size_of(patterns_); ++pattern)
                  for (int count : patterns_[pattern].counts) visit(count, pattern);
          })) {}

    void wake(int count) override {
        for (int pattern : patterns_of_[count]) agenda_.add(pattern);
    }

    bool step() override {
        auto binds = [&](int count) { return work_.tally(count).active; };
        auto is_made = [&](Literal lit) { return work_.value(variable_of(lit)) == Value(value_of(lit)); };
        while (!agenda_.empty()) {
            const int pattern = agenda_.take();
            const auto& [counts, marks] = patterns_[pattern];
            if (!std::all_of(counts.begin(), counts.end(), binds) ||
                std::all_of(marks.begin(), marks.end(), is_made))
                continue;
            work_.begin(Event::PATTERN, pattern);
            for (Literal lit : marks) work_.mark(lit);
            return true;
        }
        return false;
    }

private:
    std::vector<Pattern> patterns_;
    Groups patterns_of_; // by count
};

} // namespace

std::unique_ptr<Tactic> single_counts(Workings& work, Counting which, const std::vector<int>* among) {
    return std::make_unique<SingleCounts>(work, which, among);
}

std::unique_ptr<Tactic> known_patterns(Workings& work, std::vector<Pattern> patterns) {
    return std::make_unique<KnownPatterns>(work, std::move(patterns));
}

} // namespace cluegrid
