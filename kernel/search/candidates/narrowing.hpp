#pragma once

#include "../agenda.hpp"
#include "../pulse.hpp"
#include "restrictions.hpp"

namespace cluegrid {

// The values that each place has left, kept in step with the restrictions. Changes can be undone.
class Narrowing {
public:
    Narrowing(Restrictions restrictions, Pulse& pulse);

    std::span<const Values> left() const { return left_; }

    // Each is false on a clash. `propagate` then leaves nothing waiting.
    bool narrow(int place, Values kept);
    bool propagate();

    // The places of the restriction that last clashed.
    std::span<const int> culprits() const { return given_.scopes[culprit_]; }

    // Until this is first asked, every change is for good.
    int moment();
    void undo_to(int moment);

private:
    struct Change {
        int place;
        Values before;
    };

    void add_remainders();
    void list_fillings(int index);
    bool are_apart(int place, int other) const;
    bool contains(int outer, int inner) const;

    bool keep_from_peers(int place);
    bool run(int index);
    bool find_homes(std::span<const int> places, Values needed);
    bool try_combinations(int index);
    bool try_fillings(int index);
    bool follow_diagram(int index);
    bool keep_supported(int index);
    bool claim(int index, Values needed);

    Restrictions given_;
    Pulse& pulse_;
    std::vector<Values> left_;
    Groups apart_at_, watching_; // by place: the restrictions to mind once it is settled; at every change
    Groups around_;              // by restriction: the groups without repeats that hold all its places
    Agenda agenda_{0};
    std::vector<int> settled_; // their peers may still have their value
    std::vector<Change> trail_;
    bool is_supposing_ = false;
    int culprit_ = NONE, asleep_ = NONE;

    std::vector<Values> supported_;
    DiagramSweep sweep_;
};

} // namespace cluegrid
