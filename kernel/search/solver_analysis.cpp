// Why a conflict happened, and the clause that keeps it from happening again.

#include <algorithm>

#include "solver.hpp"

namespace cluegrid {

// Whether `test` passes each variable whose value forced `variable` or, for `variables_`, clashes.
// The test is also given `variable` itself, in place of a branch around all that is not to blame.
template <class Test> bool Solver::all_causes(Reason reason, int variable, Test test) {
    switch (reason.kind) {
    case Reason::DECISION:
        break;
    case Reason::CLAUSE:
        pulse_.tick(size_of(clauses_[reason.index]));
        for (Literal lit : clauses_[reason.index])
            if (!test(variable_of(lit))) return false;
        break;
    case Reason::BINARY:
        return test(reason.index) && test(reason.detail);
    case Reason::COUNT:
        pulse_.tick(size_of(model_.groups[reason.index]));
        for (int member : model_.groups[reason.index])
            if (!test(variable + (member - variable) * (reason.detail >> value(member) & 1))) return false;
        return tallies_[reason.index].guard == NONE || test(variable_of(tallies_[reason.index].guard));
    case Reason::PROPAGATOR:
        reason = assignments_[variable].reason =
            explained(reason, literal(variable, value(variable) == ON), trail_.place(variable), variable);
        [[fallthrough]];
    case Reason::EXPLAINED:
        pulse_.tick(size_of(explanations_[reason.index]));
        for (int cause : explanations_[reason.index])
            if (!test(cause)) return false;
        break;
    }
    return true;
}

// Asks the propagator once, and keeps its answer.
Solver::Reason Solver::explained(Reason reason, Literal lit, int moment, int store) {
    explanations_.resize(variables_ + 1);
    explanations_[store].clear();
    const Running& running = propagators_[reason.index];
    running.propagator->explain(trail_, {lit, reason.detail}, moment, explanations_[store]);
    pulse_.tick(running.size);
    return {Reason::EXPLAINED, store};
}

int Solver::highest_level(Reason conflict) {
    int highest = 0;
    for (int cause : explanations_[conflict.index]) highest = std::max(highest, assignments_[cause].level);
    return highest;
}

void Solver::start_analysis() {
    if (seen_.empty()) {
        seen_.resize(variables_ + 1);
        seen_.back() = IMPLIED;
        touched_.resize(variables_ + 1);
    }
    for (; facts_seen_ < levels_[0].start; ++facts_seen_) seen_[variable_of(trail_[facts_seen_])] = IMPLIED;
}

// Marks a variable as part of the argument, and says whether it is new to it.
bool Solver::touch(int variable) {
    const bool is_new = std::exchange(seen_[variable], IMPLIED) == UNSEEN;
    touched_[touched_count_] = variable;
    touched_count_ += is_new;
    return is_new;
}

void Solver::end_analysis() {
    for (int variable : touched()) seen_[variable] = UNSEEN;
    touched_count_ = 0;
}

// Resolves back to the first literal that alone stands for this level, and returns it.
Literal Solver::resolve(Reason conflict) {
    const int present = level();
    int unresolved = 0, variable = variables_, place = trail_.size();
    for (Reason reason = conflict;; reason = assignments_[variable].reason) {
        if (reason.kind == Reason::CLAUSE) clauses_.note_use(reason.index);
        all_causes(reason, variable, [&](int cause) {
            unresolved += int{touch(cause)} & (assignments_[cause].level == present);
            return true;
        });
        do variable = variable_of(trail_[--place]);
        while (seen_[variable] == UNSEEN);
        if (--unresolved == 0) return trail_[place];
    }
}

// Learns a clause, jumps back to where it forces its first literal, and assigns that.
void Solver::learn_from(Reason conflict) {
    auto level_of = [&](Literal lit) { return assignments_[variable_of(lit)].level; };
    start_analysis();
    const Literal culprit = resolve(conflict);
    learnt_.resize(touched_count_ + 1);
    learnt_[0] = negated(culprit);
    int size = 1;
    for (int variable : touched()) {
        order_.bump(variable);
        learnt_[size] = literal(variable, value(variable) == OFF);
        size += assignments_[variable].level < level();
    }
    learnt_.resize(size);
    const int glue = minimise_learnt();
    end_analysis();

    int target = floor_;
    if (learnt_.size() > 1) {
        std::iter_swap(learnt_.begin() + 1,
                       std::max_element(learnt_.begin() + 1, learnt_.end(),
                                        [&](Literal a, Literal b) { return level_of(a) < level_of(b); }));
        target = std::max(target, level_of(learnt_[1]));
    }
    backtrack(shortened_jump(target));
    if (learnt_.size() == 1 && level() > 0 && floor_ == 0) units_.push_back(learnt_[0]);
    const int clause = clauses_.add(learnt_, glue);
    assign(learnt_[0], clause == Clauses::BINARY
                           ? Reason{Reason::BINARY, variable_of(learnt_[1]), variable_of(learnt_[0])}
                           : Reason{Reason::CLAUSE, clause});

    ++conflicts_;
    total_glue_ += glue;
    recent_glue_ += (glue - recent_glue_) / 32;
    order_.decay();
}

// Drops the literals that the others imply, and returns the clause's glue.
int Solver::minimise_learnt() {
    if (size_of(level_met_) < level()) level_met_.resize(2 * level());
    ++analyses_;
    int glue = 1;
    for (Literal lit : std::span(learnt_).subspan(1))
        glue += std::exchange(level_met_[assignments_[variable_of(lit)].level], analyses_) != analyses_;
    learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                                 [&](Literal lit) { return is_redundant(variable_of(lit), 0); }),
                  learnt_.end());
    return glue;
}

bool Solver::is_redundant(int variable, int depth) {
    constexpr int DEEPEST = 100;
    const auto [reason, its_level] = assignments_[variable];
    if (reason.kind == Reason::DECISION || depth > DEEPEST || level_met_[its_level] != analyses_)
        return false;
    return all_causes(reason, variable, [&](int cause) {
        if (seen_[cause] == UNSEEN) {
            touch(cause);
            if (!is_redundant(cause, depth + 1)) seen_[cause] = NEEDED;
        }
        return seen_[cause] == IMPLIED;
    });
}

// Collects the assumptions that made the assumption `failed` false.
void Solver::find_core(Literal failed) {
    core_.assign(1, failed);
    if (assignments_[variable_of(failed)].level == 0) return;
    start_analysis();
    touch(variable_of(failed));
    for (int place = trail_.size() - 1; place >= levels_[0].start; --place) {
        const int variable = variable_of(trail_[place]);
        if (seen_[variable] == UNSEEN) continue;
        const Reason reason = assignments_[variable].reason;
        if (reason.kind == Reason::DECISION) core_.push_back(trail_[place]);
        all_causes(reason, variable, [&](int cause) {
            touch(cause);
            return true;
        });
    }
    end_analysis();
}

} // namespace cluegrid
