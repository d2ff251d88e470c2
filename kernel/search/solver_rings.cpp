// A second way to get one loop: let separate rings form, then join them.
//
// Forbidding each cycle as it is about to close is best when the counts are tight. On a loosely clued board
// it reworks one long line for ever, while some small ring elsewhere is the real trouble. So the search
// takes turns. While joining, it stays close to the assignment with the fewest rings so far, and first
// draws a few bridges between them.

#include "solver.hpp"

namespace cluegrid {

void Solver::set_joining(bool on) {
    backtrack(0);
    const std::int64_t spent = conflicts_ - conflicts_before_question_;
    joining_ = {.on = on, .until = conflicts_ + spent * (on ? 3 : 1) + CONFLICTS_BEFORE_JOINING};
}

// For a full assignment: false if it has one ring or none. Otherwise forbids its lesser rings and restarts.
bool Solver::reject_rings() {
    std::vector<int> lines;
    for (Literal lit : trail_.literals())
        if (value_of(lit) && variable_of(lit) < loop_edges_) lines.push_back(variable_of(lit));
    const Rings rings(*model_.loop, lines, [&](int edge) { return value(edge) == ON; });
    pulse_.tick(trail_.size());
    if (rings.size() < 2) return false;

    // The best so far may be a dead end, so a worse one is accepted after a while.
    constexpr int REJECTIONS_A_RING = 8;
    if (joining_.aim.empty() ||
        rings.size() <= joining_.rings.size() + ++joining_.rejected / REJECTIONS_A_RING) {
        joining_.rings = rings;
        joining_.rejected = 0;
        joining_.aim.resize(model_.variables);
        for (int variable = 0; variable < model_.variables; ++variable)
            joining_.aim[variable] = value(variable);
    }
    ++conflicts_;
    backtrack(0);
    joining_.bridges = joining_.rings.bridges([&](int edge) { return value(edge) != OFF; }, random_);
    for (int ring = 0; ring < rings.size(); ++ring) {
        if (ring == rings.longest()) continue;
        std::vector<Literal> clause{literal(rings[ring == 0][0], false)};
        for (int edge : rings[ring]) clause.push_back(literal(edge, false));
        add_clause(clause, Clauses::ALWAYS_KEPT_GLUE + 1);
    }
    return true;
}

} // namespace cluegrid
