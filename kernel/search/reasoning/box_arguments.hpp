#pragma once

#include <optional>
#include <vector>

#include "box_runs.hpp"

namespace cluegrid {

// How far an argument may go.
struct BoxEffort {
    static constexpr int ANY = 1 << 20;

    // A link asks more of a reader than a run that fails at once.
    static int length_of(int runs, int links) { return runs + 2 * links; }

    int runs;
    int waves;        // of each run
    int length = ANY; // of all its runs together
    int forks = 0;    // how often a run may turn to an argument of its own
    int depth = 0;    // how deep those may lie within each other
};

struct BoxSearch {
    OpenBoxes& boxes;
    const std::vector<char>& suspect; // by box: whether it is worth supposing
    long long budget;                 // the search ends when the boxes have spent this much
    bool hasty;                       // any argument will do, as long as its claim has one anchor
};

// The shortest argument that rules out some of the boxes over a cell, so that the rest share a new mark.
std::optional<BoxLink> shortest_argument(const BoxSearch& search, BoxEffort effort);

} // namespace cluegrid
