#pragma once

#include <limits>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "../model.hpp"
#include "../trail.hpp"
#include "event.hpp"

namespace cluegrid {

// The marks made so far, with undo, and the record of how each came about.
// The model's first `slots` variables take marks; counts over other variables are left to the tactics.
class Workings {
public:
    // The members of a count this small are tracked as bits.
    static constexpr int SMALL = 16;

    struct Tally {
        int ones = 0, open = 0;
        unsigned one_bits = 0, open_bits = 0;
        int active = false;
    };

    struct Checkpoint {
        int marks, changes;
    };

    // Within a what-if, an event looked at the mark that an earlier one made in a slot.
    struct Reading {
        int reader, writer, slot;
    };

    // Where the events of the outermost supposition begin, and the marks of the innermost.
    struct Supposition {
        int event = std::numeric_limits<int>::max(), mark = 0;
    };

    Workings(const Model& model, int slots, bool tracing);

    const Model& model;
    const int slots;
    int answer_slots;        // where the slots include helper variables, these come first
    int width = 1;           // how many of them each place has
    bool all_causes = false; // events name their causes outside what-ifs too
    bool tracing;
    bool unique = false;   // steps may use the fact that there is one solution
    bool thorough = false; // the what-if at hand may use even the slow tactics
    int level = 0;         // of the tactic at work
    std::vector<Event> events;
    std::vector<Reading> readings;
    std::vector<char> inverted; // by count: a player counts its members that are off

    Value value(int slot) const { return trail_.value(slot); }
    const Trail& trail() const { return trail_; }
    bool complete() const { return size_of(trail_) == slots; }
    bool clashed() const { return clashed_; }
    bool supposing() const { return supposition_.event != Supposition().event; }
    bool is_supposed(int slot) const {
        return value(slot) != OPEN && trail_.place(slot) >= supposition_.mark;
    }
    bool wants_causes() const { return tracing && (all_causes || supposing()); }

    int counts() const { return size_of(tallies_); }
    const Tally& tally(int count) const { return tallies_[count]; }
    bool is_small(int count) const { return size_of(model.groups[count]) <= SMALL; }
    bool on_slots(int count) const;
    // How often a count has been looked at, which measures the work of the tactics on counts.
    long long looks() const { return looks_; }
    Bounds remaining(int count) const {
        ++looks_;
        return model.bounds[count].remaining(tallies_[count].ones, tallies_[count].open);
    }
    // The same, of the members that a player counts.
    Bounds lacking(int count) const {
        Bounds left = remaining(count);
        if (inverted[count])
            std::tie(left.least, left.most) =
                std::pair(tally(count).open - left.most, tally(count).open - left.least);
        return left;
    }
    void set_active(int count, bool active) { change(tallies_[count].active, active); }

    // Calls visit(count, bit) for each count that holds the slot; the bit is 0 in a large count.
    template <class Visit> void each_count(int slot, Visit visit) const {
        for (int packed : memberships_[slot]) visit(packed >> 5, (1u << (packed & 31)) & 0xffff);
    }

    // An inference is begin(), then its causes, then its marks or clash(). Returns the event's number.
    int begin(Event::Kind kind, int subject, int other = NONE, int detail = NONE) {
        if (!tracing) return NONE;
        events.push_back({kind, level, subject, other, detail});
        return size_of(events) - 1;
    }
    void because(int event) {
        if (tracing && event != NONE) events.back().causes.push_back(event);
    }
    void because_of_slot(int slot) {
        if (!tracing || value(slot) == OPEN) return;
        const bool is_new = event_of_[slot] >= supposition_.event;
        if (is_new) readings.push_back({size_of(events) - 1, event_of_[slot], slot});
        if (is_new || all_causes) because(event_of_[slot]);
    }
    void because_of_members(int count) {
        if (wants_causes())
            for (int slot : model.groups[count]) because_of_slot(slot);
    }
    void because_of(Propagator& propagator, Inference inference);
    void mark(Literal lit);
    void mark_members(int count, unsigned bits, bool value);
    void take_last_value(int slot);
    void clash();

    // Suppositions nest. It returns what stop_supposing() needs to go back to the one before.
    Supposition suppose(Literal lit);
    void stop_supposing(Supposition outer) { supposition_ = outer; }
    void forget_events_from(int first);

    // Sets a number so that restore() sets it back. The place must not move.
    void change(int& place, int value) {
        if (depth_ > 0) changes_.emplace_back(&place, place);
        place = value;
    }
    Checkpoint checkpoint();
    void restore(Checkpoint checkpoint);

private:
    std::vector<int> event_of_;
    Trail trail_;
    std::vector<Tally> tallies_;
    Groups memberships_; // by slot: 32 * count + place in the count
    std::vector<std::pair<int*, int>> changes_;
    mutable long long looks_ = 0;
    int depth_ = 0;
    Supposition supposition_;
    int clashed_ = false;
};

} // namespace cluegrid
