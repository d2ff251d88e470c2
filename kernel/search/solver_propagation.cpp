// What follows from an assignment.

#include "solver.hpp"

namespace cluegrid {

void Solver::assign(Literal lit, Reason reason) {
    assignments_[variable_of(lit)] = {reason, level()};
    trail_.push(lit);
}

// Counts and clauses go first, since they cost least. They also keep a third line from a point of the loop.
Solver::Conflict Solver::propagate() {
    for (;;) {
        while (propagated_ < trail_.size()) {
            pulse_.tick();
            ++assigned_since_restart_;
            const Literal lit = trail_[propagated_++];
            if (Conflict conflict = propagate_counts(lit)) return conflict;
            if (!clauses_.watching(negated(lit)).empty())
                if (Conflict conflict = propagate_clauses(negated(lit))) return conflict;
            if (!model_.propagators.empty()) wake_propagators(variable_of(lit));
        }
        if (model_.loop && (!joining_.on || level() == 0))
            if (Conflict conflict = run_propagator(size_of(propagators_) - 1)) return conflict;
        while (propagated_ == trail_.size()) {
            if (local_.empty() && whole_board_.empty()) return std::nullopt;
            if (Conflict conflict = run_propagator((local_.empty() ? whole_board_ : local_).take()))
                return conflict;
        }
    }
}

void Solver::wake_propagators(int variable) {
    const Reason& reason = assignments_[variable].reason;
    for (int index : propagators_of_[variable]) {
        const Propagator& propagator = *propagators_[index];
        if (reason.kind != Reason::PROPAGATOR || reason.index != index || propagator.builds_on_itself())
            (propagator.effort() == Propagator::Effort::LOCAL ? local_ : whole_board_).add(index);
    }
}

Solver::Conflict Solver::run_propagator(int index) {
    inferences_.clear();
    propagators_[index]->propagate(trail_, inferences_);
    pulse_.tick(size_of(propagators_[index]->literals()));
    for (const auto [lit, detail] : inferences_) {
        const Reason reason{Reason::PROPAGATOR, index, detail};
        if (lit == NONE || trail_.truth(lit) == OFF) {
            const Reason conflict = explained(reason, lit, trail_.size(), variables_);
            if (lit != NONE) explanations_.back().push_back(variable_of(lit));
            return conflict;
        }
        if (trail_.truth(lit) == OPEN) assign(lit, reason);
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
    if (tally.guard != NONE && trail_.truth(tally.guard) != ON) return true;
    const Bounds left = tally.bounds.remaining(tally.ones, tally.open);
    if (left.empty()) return false;
    if (tally.open == 0 || (left.most > 0 && left.least < tally.open)) return true;
    for (int variable : model_.groups[count])
        if (value(variable) == OPEN) assign(literal(variable, left.most > 0), {Reason::COUNT, count});
    return true;
}

Solver::Conflict Solver::propagate_clauses(Literal falsified) {
    auto& watches = clauses_.watching(falsified);
    auto kept = watches.begin();
    for (auto watch = watches.begin(); watch != watches.end(); ++watch) {
        if (trail_.truth(watch->blocker) == ON) {
            *kept++ = *watch;
            continue;
        }
        const int clause = watch->clause;
        const auto literals = clauses_[clause];
        const Literal other = literals[0] ^ literals[1] ^ falsified;
        if (trail_.truth(other) == ON) {
            *kept++ = {clause, other};
            continue;
        }
        auto spare = literals.begin() + 2;
        while (spare != literals.end() && trail_.truth(*spare) == OFF) ++spare;
        if (spare != literals.end()) {
            literals[0] = other;
            literals[1] = std::exchange(*spare, falsified);
            clauses_.watching(literals[1]).push_back({clause, other});
            continue;
        }
        if (trail_.truth(other) == OFF) {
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
