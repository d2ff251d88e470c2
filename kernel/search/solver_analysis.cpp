// Why a conflict happened, and the clause that keeps it from happening again.

#include <algorithm>

#include "solver.hpp"

namespace cluegrid {

// Appends the variables whose values forced `variable`, or, for NONE, that clash.
void Solver::explain(Reason reason, int variable, std::vector<int>& causes) {
    auto add = [&](int cause) {
        if (cause != variable) causes.push_back(cause);
    };
    switch (reason.kind) {
    case Reason::DECISION:
        break;
    case Reason::CLAUSE:
        for (Literal lit : clauses_[reason.index]) add(variable_of(lit));
        break;
    case Reason::COUNT:
        explain_count(reason.index, variable, causes);
        break;
    case Reason::PROPAGATOR:
        reason = assignments_[variable].reason =
            explained(reason, literal(variable, value(variable) == ON), trail_.place(variable), variable);
        [[fallthrough]];
    case Reason::EXPLAINED:
        for (int cause : explanations_[reason.index]) add(cause);
        break;
    }
}

// Asks the propagator once, and keeps its answer.
Solver::Reason Solver::explained(Reason reason, Literal lit, int moment, int store) {
    explanations_.resize(variables_ + 1);
    explanations_[store].clear();
    propagators_[reason.index]->explain(trail_, {lit, reason.detail}, moment, explanations_[store]);
    pulse_.tick(size_of(propagators_[reason.index]->literals()));
    return {Reason::EXPLAINED, store};
}

void Solver::explain_count(int count, int variable, std::vector<int>& causes) const {
    const Tally& tally = tallies_[count];
    const auto members = model_.groups[count];
    const int before = variable == NONE ? trail_.size() : trail_.place(variable);
    auto earlier = [&](int member) { return value(member) != OPEN && trail_.place(member) < before; };

    // Count as if the variable had its other value: too many ones, too many zeros, or the wrong parity?
    int with_value[2] = {0, 0};
    if (variable != NONE) ++with_value[value(variable) == OFF];
    for (int member : members)
        if (earlier(member)) ++with_value[value(member)];
    const Value innocent = with_value[ON] > tally.bounds.most                        ? OFF
                           : size_of(members) - with_value[OFF] < tally.bounds.least ? ON
                                                                                     : OPEN;
    for (int member : members)
        if (earlier(member) && value(member) != innocent) causes.push_back(member);
    if (tally.guard != NONE) causes.push_back(variable_of(tally.guard));
}

int Solver::highest_level(Reason conflict) {
    causes_.clear();
    explain(conflict, NONE, causes_);
    int highest = 0;
    for (int cause : causes_) highest = std::max(highest, assignments_[cause].level);
    return highest;
}

// Resolves back to the first literal that alone stands for this level, jumps back, and asserts its opposite.
void Solver::learn_from(Reason conflict) {
    learnt_.assign(1, NONE);
    int unresolved = 0, variable = NONE, place = trail_.size();
    for (Reason reason = conflict;; reason = assignments_[variable].reason) {
        if (reason.kind == Reason::CLAUSE) clauses_.note_use(reason.index);
        causes_.clear();
        explain(reason, variable, causes_);
        pulse_.tick(size_of(causes_));
        for (int cause : causes_) {
            if (seen_[cause] != UNSEEN || assignments_[cause].level == 0) continue;
            seen_[cause] = IMPLIED;
            touched_.push_back(cause);
            order_.bump(cause);
            if (assignments_[cause].level == level())
                ++unresolved;
            else
                learnt_.push_back(literal(cause, value(cause) == OFF));
        }
        do variable = variable_of(trail_[--place]);
        while (seen_[variable] == UNSEEN);
        if (--unresolved == 0) break;
    }
    learnt_[0] = negated(trail_[place]);
    minimise_learnt();
    for (int touched : touched_) seen_[touched] = UNSEEN;
    touched_.clear();

    auto level_of = [&](Literal lit) { return assignments_[variable_of(lit)].level; };
    int target = floor_;
    if (learnt_.size() > 1) {
        std::iter_swap(learnt_.begin() + 1,
                       std::max_element(learnt_.begin() + 1, learnt_.end(),
                                        [&](Literal a, Literal b) { return level_of(a) < level_of(b); }));
        target = std::max(target, level_of(learnt_[1]));
    }
    const int glue = size_of(learnt_levels_) + 1;
    backtrack(shortened_jump(target));
    if (learnt_.size() == 1 && level() > 0 && floor_ == 0) units_.push_back(learnt_[0]);
    assign(learnt_[0], {Reason::CLAUSE, clauses_.add(learnt_, glue)});

    ++conflicts_;
    total_glue_ += glue;
    recent_glue_ += (glue - recent_glue_) / 32;
    order_.decay();
}

// Drops the literals that the others imply.
void Solver::minimise_learnt() {
    learnt_levels_.clear();
    for (Literal lit : std::span(learnt_).subspan(1))
        learnt_levels_.push_back(assignments_[variable_of(lit)].level);
    std::sort(learnt_levels_.begin(), learnt_levels_.end());
    learnt_levels_.erase(std::unique(learnt_levels_.begin(), learnt_levels_.end()), learnt_levels_.end());
    learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                                 [&](Literal lit) { return is_redundant(variable_of(lit), 0); }),
                  learnt_.end());
}

bool Solver::is_redundant(int variable, int depth) {
    constexpr int DEEPEST = 100;
    const Assignment& assignment = assignments_[variable];
    if (assignment.reason.kind == Reason::DECISION || depth > DEEPEST ||
        !std::binary_search(learnt_levels_.begin(), learnt_levels_.end(), assignment.level))
        return false;
    const int first = size_of(causes_);
    explain(assignment.reason, variable, causes_);
    pulse_.tick(size_of(causes_) - first);
    bool redundant = true;
    for (int k = first; redundant && k < size_of(causes_); ++k) {
        const int cause = causes_[k];
        if (assignments_[cause].level == 0) continue;
        if (seen_[cause] == UNSEEN) {
            seen_[cause] = is_redundant(cause, depth + 1) ? IMPLIED : NEEDED;
            touched_.push_back(cause);
        }
        redundant = seen_[cause] == IMPLIED;
    }
    causes_.resize(first);
    return redundant;
}

// Collects the assumptions that made the assumption `failed` false.
void Solver::find_core(Literal failed) {
    core_.assign(1, failed);
    if (assignments_[variable_of(failed)].level == 0) return;
    seen_[variable_of(failed)] = NEEDED;
    for (int place = trail_.size() - 1; place >= levels_[0].start; --place) {
        const int variable = variable_of(trail_[place]);
        if (std::exchange(seen_[variable], UNSEEN) == UNSEEN) continue;
        const Reason reason = assignments_[variable].reason;
        if (reason.kind == Reason::DECISION) core_.push_back(trail_[place]);
        causes_.clear();
        explain(reason, variable, causes_);
        for (int cause : causes_)
            if (assignments_[cause].level > 0) seen_[cause] = NEEDED;
    }
}

} // namespace cluegrid
