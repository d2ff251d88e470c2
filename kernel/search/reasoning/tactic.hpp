#pragma once

#include <functional>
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

    // Whether a player rules out what it rules out without thinking.
    virtual bool is_routine() const { return false; }

    // Whether a player would never think of supposing this.
    virtual bool dismisses(Literal) { return false; }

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

// Constraints whose ways a player weighs, one at a time. Each is 3 * index + 0, 1 or 2, for a count, a
// formula or a propagator.
struct Study {
    int name;
    std::vector<int> subjects;
    std::vector<int> minded; // what these force is part of a way; the rest can only be broken by one
    int level;               // the lowest
    int others;              // how many of the rest a step of level 2 may use
    int links;               // how many marks that minded constraints make necessary a way takes in
    bool formulas_link;      // whether what a minded formula forces is among those
};

// A primitive's own way of reasoning, which makes a tactic for each level.
struct Knack {
    std::function<std::unique_ptr<Tactic>(Workings&, Pulse&, int)> tactic;
};

// Link k is slot k. Events are put down to the `propagator`.
struct Network {
    Groups ends, links_at, pairs;
    bool everywhere; // each cell must be on a path
    int propagator;
};

// A cell has a slot for each size from 1, and events are put down to one propagator for each.
Knack growth(std::shared_ptr<const Groups> beside, int first_propagator);
Knack routing(Network network);

// What arguments about a loop may use besides the marks.
struct LoopOutlook {
    bool unique = false;               // the puzzle has one solution
    std::vector<Literal> colours = {}; // the cells that the player has put inside (1) or outside (0)
};

class Overlaps;

// Which steps a tactic on single counts takes. It always notices a clash.
enum class Counting {
    ALL,
    FULL,    // those that empty the rest of a count which has all that it may hold
    ANSWER,  // all but those that choose among helper variables
    HELPERS, // just those
};

std::unique_ptr<Tactic> single_counts(Workings& work, Counting which = Counting::ALL,
                                      const std::vector<int>* among = nullptr);
std::unique_ptr<Tactic> plain_amounts(Workings& work, Pulse& pulse, std::vector<int> indices);
std::unique_ptr<Tactic> at_a_glance(Workings& work, Pulse& pulse, std::vector<int> indices);
std::unique_ptr<Tactic> single_formulas(Workings& work, std::vector<int> indices);
// With `most_open`, a propagator waits until no more than that many of its places lack a value.
std::unique_ptr<Tactic> propagated(Workings& work, Pulse& pulse, std::vector<int> indices,
                                   int most_open = NONE);
// For propagators that look at the whole board. With `most_causes`, only steps that rest on so few marks.
std::unique_ptr<Tactic> piecemeal(Workings& work, Pulse& pulse, std::vector<int> indices, int most_causes);
// A propagator sets no helper variable until all its slots of the answer are marked.
std::unique_ptr<Tactic> once_finished(Workings& work, Pulse& pulse, std::vector<int> indices);
// Takes all that a propagator rules out, and leaves what it makes necessary.
std::unique_ptr<Tactic> denials(Workings& work, Pulse& pulse, std::vector<int> indices);
std::unique_ptr<Tactic> weighing(Workings& work, Pulse& pulse, const Study& study, int level);
std::unique_ptr<Tactic> confinement(Workings& work, Pulse& pulse, int level, const std::vector<int>& asides);
std::unique_ptr<Tactic> one_loop(Workings& work);
std::unique_ptr<Tactic> covering(Workings& work, Pulse& pulse, int level);
std::unique_ptr<Tactic> known_patterns(Workings& work, std::vector<Pattern> patterns);
std::unique_ptr<Tactic> count_pairs(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> count_chains(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> loop_sides(Workings& work);
std::unique_ptr<Tactic> loop_cases(Workings& work, Pulse& pulse, int level);
std::unique_ptr<Tactic> coloured_neighbours(Workings& work, const std::vector<Literal>& colours);
std::unique_ptr<Tactic> colouring(Workings& work, Pulse& pulse, std::vector<Literal> colours, int most_ties);
// Only for a puzzle with one solution. It looks at the cells that have a clue, or at those that have none.
std::unique_ptr<Tactic> no_detours(Workings& work, Pulse& pulse, bool clued);

} // namespace cluegrid
