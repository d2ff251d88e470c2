#pragma once

#include <memory>
#include <vector>

#include "../agenda.hpp"
#include "../pulse.hpp"
#include "workings.hpp"

namespace cluegrid {

// One way of reasoning. It looks only at what has changed since it was last asked.
class Tactic {
public:
    Tactic(Workings& work, int agenda_limit) : work_(work), agenda_(agenda_limit) {}
    virtual ~Tactic() = default;

    // Makes one step or finds a clash; false if it can do neither.
    virtual bool step() = 0;

    // The count has begun to bind.
    virtual void wake(int count) { agenda_.add(count); }

    // The workings went back to a moment when this tactic had nothing left to do.
    virtual void rewind() {
        seen_ = std::min(seen_, size_of(work_.trail()));
        agenda_.clear();
    }

protected:
    bool has_news() const { return seen_ < size_of(work_.trail()); }
    Literal next_mark() { return work_.trail()[seen_++]; }

    void note_counts_of(int slot) {
        work_.each_count(slot, [&](int count, unsigned) {
            if (work_.tally(count).open > 1) agenda_.add(count);
        });
    }

    Workings& work_;
    Agenda agenda_;

private:
    int seen_ = 0;
};

// While all of `counts` bind, the `marks` hold.
struct Pattern {
    std::vector<int> counts;
    std::vector<Literal> marks;
};

class Overlaps;

std::unique_ptr<Tactic> single_counts(Workings& work);
std::unique_ptr<Tactic> single_clauses(Workings& work);
std::unique_ptr<Tactic> propagated(Workings& work, Pulse& pulse);
std::unique_ptr<Tactic> one_loop(Workings& work);
std::unique_ptr<Tactic> covering(Workings& work, Pulse& pulse);
std::unique_ptr<Tactic> known_patterns(Workings& work, std::vector<Pattern> patterns);
std::unique_ptr<Tactic> count_pairs(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> count_chains(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> loop_sides(Workings& work);

} // namespace cluegrid
