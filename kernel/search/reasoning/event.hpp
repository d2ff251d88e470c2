#pragma once

#include <vector>

#include "../literal.hpp"

namespace cluegrid {

// One inference. Python turns it into a named technique and a sentence; see reasoning/events.py.
struct Event {
    enum Kind {
        COUNT,
        EARLY_CYCLE,
        CLOSED_LOOP,
        NO_LOOP,
        COVER,
        PATTERN,
        PAIR,
        FACT,
        CHAIN,
        SIDES,
        TWINS,
        SUPPOSE,
        WHAT_IF,
        FORMULA,
        PROPAGATOR,
        CONFINED,
        WAYS,
        CASES,
        TIES,
        COLOURS,
        DETOUR
    };

    Kind kind;
    int level, subject, other, detail;
    bool clash = false;
    bool free = false;   // a player makes it without thinking, so it adds nothing to a what-if's length
    bool silent = false; // it is free, and puts nothing on the board
    std::vector<Literal> marks = {};
    std::vector<int> counts = {}; // where it rests on more than two
    std::vector<int> causes = {}; // earlier events: the facts it used, and the marks that were only supposed
};

} // namespace cluegrid
