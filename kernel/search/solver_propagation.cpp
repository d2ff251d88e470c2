// What follows from an assignment.

#include "solver.hpp"

namespace cluegrid {

void Solver::assign(Literal lit, Reason reason) {
    assignments_[variable_of(lit)] = {reason, level()};
    trail_.push(lit);
    tallies_.take_in(lit);
}

// The cheapest constraints go first.
Solver::Conflict Solver::propagate() {
    for (;;) {
        if (Conflict conflict = propagate_cheaply()) return conflict;
        while (propagated_ == trail_.size()) {
            Agenda& waiting = agendas_[agendas_[0].empty()];
            if (waiting.empty()) return std::nullopt;
            if (Conflict conflict = run_propagator(waiting.take())) return conflict;
        }
    }
}

// Counts, clauses, and then the loop, which relies on them to keep a third line from a point.
Solver::Conflict Solver::propagate_cheaply() {
    for (;;) {
        while (tallies_.any_due())
            if (Conflict conflict = enforce(tallies_.next_due())) return conflict;
        tallies_.clear_due();
        const int news = trail_.size() - propagated_;
        pulse_.tick(news);
        assigned_since_restart_ += news;
        for (const int end = trail_.size(); propagated_ < end;) {
            const Literal lit = trail_[propagated_++];
            const int variable = variable_of(lit);
            if (variable >= model_.variables) tallies_.make_due(switchable_[variable - model_.variables]);
            if (!clauses_.empty())
                if (Conflict conflict = propagate_clauses(negated(lit))) return conflict;
            if (propagators_of_.size() > 0) wake_propagators(variable);
        }
        if (propagated_ < trail_.size() || tallies_.any_due()) continue;
        if (loop_ && (!joining_.on || level() == 0))
            if (Conflict conflict = run_propagator(size_of(propagators_) - 1)) return conflict;
        if (propagated_ == trail_.size()) return std::nullopt;
    }
}

// Assigns what the count forces.
Solver::Conflict Solver::enforce(int count) {
    const auto [ones, open, bounds, guard] = tallies_[count];
    if (guard != NONE && trail_.truth(guard) != ON) return std::nullopt;
    const Bounds left = bounds.remaining(ones, open);
    // Too many ones, too many zeros, or else the wrong parity?
    auto blame = [](bool ones_alone, bool zeros_alone) {
        return (!zeros_alone << ON) | (!ones_alone << OFF);
    };
    if (left.empty()) {
        const bool too_many = ones > bounds.most;
        return Reason{Reason::COUNT, count, blame(too_many, !too_many && ones + open < bounds.least)};
    }
    if ((open == 0) | ((left.most > 0) & (left.least < open))) return std::nullopt;
    const Reason reason{Reason::COUNT, count, blame(ones == bounds.most, ones + open == bounds.least)};
    const auto members = model_.groups[count];
    if (open_members_.size() < members.size()) open_members_.resize(members.size());
    int* last = open_members_.data();
    for (int variable : members) {
        *last = variable;
        last += value(variable) == OPEN;
    }
    for (int variable : std::span(open_members_.data(), last))
        if (value(variable) == OPEN) assign(literal(variable, left.most > 0), reason);
    return std::nullopt;
}

Solver::Conflict Solver::propagate_clauses(Literal falsified) {
    const auto watches = clauses_.watching(falsified);
    Clauses::Watch *kept = watches.data(), *const end = kept + watches.size();
    for (Clauses::Watch* watch = kept; watch != end; ++watch) {
        auto [clause, other] = *kept++ = *watch;
        if (trail_.truth(other) == ON) continue;
        Reason reason{Reason::BINARY, variable_of(falsified), variable_of(other)};
        if (clause != Clauses::BINARY) {
            const auto literals = clauses_[clause];
            other = kept[-1].blocker = literals[0] ^ literals[1] ^ falsified;
            if (trail_.truth(other) == ON) continue;
            auto spare = literals.begin() + 2;
            while (spare != literals.end() && trail_.truth(*spare) == OFF) ++spare;
            if (spare != literals.end()) {
                literals[0] = other;
                literals[1] = std::exchange(*spare, falsified);
                clauses_.watch(literals[1], *--kept);
                continue;
            }
            reason = {Reason::CLAUSE, clause};
        }
        if (trail_.truth(other) == OFF) {
            while (++watch != end) *kept++ = *watch;
            clauses_.cut_watches(falsified, kept);
            return reason;
        }
        assign(other, reason);
    }
    clauses_.cut_watches(falsified, kept);
    return std::nullopt;
}

void Solver::wake_propagators(int variable) {
    const Reason& reason = assignments_[variable].reason;
    const int source = reason.kind == Reason::PROPAGATOR ? reason.index : NONE;
    for (int index : propagators_of_[variable]) {
        const Running& running = propagators_[index];
        if ((index != source) | running.builds_on_itself) agenda(running.effort).add(index);
    }
}

Solver::Conflict Solver::run_propagator(int index) {
    inferences_.clear();
    propagators_[index].propagator->propagate(trail_, inferences_);
    pulse_.tick(propagators_[index].size);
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

} // namespace cluegrid
