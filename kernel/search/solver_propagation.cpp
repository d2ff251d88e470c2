// What follows from an assignment.

#include "solver.hpp"

namespace cluegrid {

void Solver::assign(Literal lit, Reason reason) {
    truth_[lit] = ON;
    truth_[negated(lit)] = OFF;
    assignments_[variable_of(lit)] = {reason, level(), size_of(trail_)};
    trail_.push_back(lit);
}

Solver::Conflict Solver::propagate() {
    while (propagated_ < size_of(trail_)) {
        pulse_.tick();
        ++assigned_since_restart_;
        const Literal lit = trail_[propagated_++];
        // Counts go first: they keep a third edge away from a point of the loop.
        if (Conflict conflict = propagate_counts(lit)) return conflict;
        if (value_of(lit) && variable_of(lit) < loop_edges_ && (!joining_.on || level() == 0))
            if (Conflict conflict = propagate_loop(variable_of(lit))) return conflict;
        if (!clauses_.watching(negated(lit)).empty())
            if (Conflict conflict = propagate_clauses(negated(lit))) return conflict;
    }
    return std::nullopt;
}

Solver::Conflict Solver::propagate_counts(Literal lit) {
    const int variable = variable_of(lit);
    int broken = NONE;
    // Every tally is updated even after a conflict, since backtracking undoes them all.
    for (int count : counts_of_[variable]) {
        Tally& tally = tallies_[count];
        --tally.open;
        tally.ones += value_of(lit);
        // Only the bound that this value moved towards can have become tight.
        const bool tight =
            value_of(lit) ? tally.ones >= tally.bounds.most : tally.ones + tally.open <= tally.bounds.least;
        if ((tight | (tally.open <= tally.bounds.by_twos)) && broken == NONE && !enforce(count))
            broken = count;
    }
    if (variable >= model_.variables && !enforce(switchable_[variable - model_.variables]))
        broken = switchable_[variable - model_.variables];
    return broken == NONE ? Conflict{} : Reason{Reason::COUNT, broken};
}

// Assigns what the count forces. False if it cannot be met.
bool Solver::enforce(int count) {
    const Tally& tally = tallies_[count];
    if (tally.guard != NONE && truth_[tally.guard] != ON) return true;
    const Bounds left = tally.bounds.remaining(tally.ones, tally.open);
    if (left.empty()) return false;
    if (tally.open == 0 || (left.most > 0 && left.least < tally.open)) return true;
    for (int variable : model_.groups[count])
        if (value(variable) == OPEN) assign(literal(variable, left.most > 0), {Reason::COUNT, count});
    return true;
}

Solver::Conflict Solver::propagate_loop(int edge) {
    if (paths_.closer() != NONE) return Reason{Reason::CLOSED_LOOP, edge};
    const int closing = paths_.draw(edge);
    if (paths_.closer() == NONE) {
        if (closing != NONE && paths_.pieces() > 1 && value(closing) == OPEN)
            assign(literal(closing, false), {Reason::EARLY_CYCLE, closing});
    } else if (paths_.pieces() > 1) {
        return Reason{Reason::EARLY_CYCLE, edge};
    } else {
        for (int other = 0; other < loop_edges_; ++other)
            if (value(other) == OPEN) assign(literal(other, false), {Reason::CLOSED_LOOP, other});
    }
    return std::nullopt;
}

Solver::Conflict Solver::propagate_clauses(Literal falsified) {
    auto& watches = clauses_.watching(falsified);
    auto kept = watches.begin();
    for (auto watch = watches.begin(); watch != watches.end(); ++watch) {
        if (truth_[watch->blocker] == ON) {
            *kept++ = *watch;
            continue;
        }
        const int clause = watch->clause;
        const auto literals = clauses_[clause];
        const Literal other = literals[0] ^ literals[1] ^ falsified;
        if (truth_[other] == ON) {
            *kept++ = {clause, other};
            continue;
        }
        auto spare = literals.begin() + 2;
        while (spare != literals.end() && truth_[*spare] == OFF) ++spare;
        if (spare != literals.end()) {
            literals[0] = other;
            literals[1] = std::exchange(*spare, falsified);
            clauses_.watching(literals[1]).push_back({clause, other});
            continue;
        }
        if (truth_[other] == OFF) {
            watches.erase(kept, watch);
            return Reason{Reason::CLAUSE, clause};
        }
        *kept++ = {clause, other};
        assign(other, {Reason::CLAUSE, clause});
    }
    watches.erase(kept, watches.end());
    return std::nullopt;
}

} // namespace cluegrid
