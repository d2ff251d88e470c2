// Trying single values before search.
//
// Puzzles are made for people, so most of what propagation leaves open yields to one short supposition.
// Search would meet the same conflicts, but under a pile of unrelated decisions, which it then has to make
// again.

#include <algorithm>

#include "solver.hpp"

namespace cluegrid {

// At level 0. Goes on for as long as the facts that it finds repay the work.
void Solver::probe() {
    constexpr long long FREE_WORK = 1000, WORK_A_VARIABLE = 8, WORK_A_FACT = 60;
    constexpr int VARIABLES_A_FACT = 20;                // a round that finds less is the last
    if ((exhausted_ = propagate().has_value())) return; // A clause may have been added.
    std::vector<int> open;
    for (int variable = 0; variable < model_.variables; ++variable)
        if (value(variable) == OPEN) open.push_back(variable);
    const long long limit = pulse_.spent() + FREE_WORK + WORK_A_VARIABLE * size_of(open);
    const int facts = trail_.size();
    std::vector<int> followed_in(2 * variables_); // by literal, the last round in which a probe led to it
    for (int round = 1; !open.empty(); ++round) {
        const int before = trail_.size();
        for (int variable : open) {
            for (Literal lit : {literal(variable, true), literal(variable, false)}) {
                if (value(variable) != OPEN || followed_in[lit] == round) continue;
                if (pulse_.spent() > limit + WORK_A_FACT * (trail_.size() - facts)) return;
                decide(lit);
                const bool fails = propagate().has_value();
                if (!fails)
                    for (Literal each : std::span(trail_.literals()).subspan(levels_[0].start))
                        followed_in[each] = round;
                retract(0);
                if (!fails) continue;
                assign(negated(lit), {Reason::DECISION, NONE});
                if ((exhausted_ = propagate().has_value())) return;
            }
        }
        if (trail_.size() - before <= size_of(open) / VARIABLES_A_FACT) return;
        std::erase_if(open, [&](int variable) { return value(variable) != OPEN; });
        std::reverse(open.begin(), open.end()); // so that news travels both ways
    }
}

} // namespace cluegrid
