// The search loop: decisions, restarts, assumptions and enumeration.

#include "solver.hpp"

#include <algorithm>
#include <limits>

namespace cluegrid {

void Solver::add_clause(std::span<const Literal> clause, int glue) {
    backtrack(0);
    learnt_.resize(clause.size());
    int open = 0;
    for (Literal lit : clause) {
        if (trail_.truth(lit) == ON) return;
        learnt_[open] = lit;
        open += trail_.truth(lit) == OPEN;
    }
    if (open == 0)
        exhausted_ = true;
    else if (open == 1)
        assign(learnt_[0], {Reason::DECISION, NONE});
    else
        clauses_.add(std::span(learnt_).first(open), glue);
}

void Solver::prefer(std::span<const Literal> literals) {
    backtrack(size_of(assumptions_));
    for (Literal lit : literals) phase_[variable_of(lit)] = Value{value_of(lit)};
}

std::optional<bool> Solver::solve(std::vector<Literal> assumptions, std::int64_t conflict_limit) {
    // Each question takes its own turns; otherwise a long-lived solver would stay in one for ever longer.
    conflicts_before_question_ = conflicts_;
    if (joining_.on) backtrack(0);
    joining_ = {.until = conflicts_ + CONFLICTS_BEFORE_JOINING};
    // Callers vary the end of a long list, so the levels of an unchanged start are kept.
    const auto changed =
        std::mismatch(assumptions.begin(), assumptions.end(), assumptions_.begin(), assumptions_.end());
    backtrack(static_cast<int>(changed.first - assumptions.begin()));
    assumptions_ = std::move(assumptions);
    core_.clear();
    return search(conflict_limit);
}

bool Solver::next_solution() {
    // A clause against a solution leaves the search free to restart, which proves uniqueness soonest.
    // But such clauses pile up, so later solutions are reached by plain backtracking.
    constexpr int BLOCKED_SOLUTIONS = 16;
    constexpr auto ENDLESS = std::numeric_limits<std::int64_t>::max();
    if (!exhausted_ && !order_.is_set_up() && model_.boxes.empty()) probe();
    if (exhausted_) return false;
    if (solutions_ > BLOCKED_SOLUTIONS) {
        if (joining_.on) {
            // Backtracking needs the cycles watched. The saved values lead straight back to this solution.
            set_joining(false);
            search(ENDLESS);
        }
        flip_last_decision();
    } else if (solutions_ > 0) {
        departures_.clear();
        for (int k = level() - 1; k >= 0; --k) departures_.push_back(negated(trail_[levels_[k].start]));
        add_clause(departures_);
    }
    const bool found = *search(ENDLESS);
    solutions_ += found;
    return found;
}

std::optional<bool> Solver::search(std::int64_t conflict_limit) {
    if (!order_.is_set_up() && trail_.size() < variables_) load_order();
    furthest_trail_ = 0;
    joining_.aim.clear();
    joining_.bridges.clear();
    while (!exhausted_) {
        Conflict conflict = propagate();
        if (!conflict) {
            if (conflict_limit < 0) return std::nullopt;
            if (model_.loop && floor_ == 0 && conflicts_ >= joining_.until) set_joining(!joining_.on);
            if (restart_due()) {
                restart();
                continue;
            }
            if (conflicts_ >= next_reduction_) reduce_clauses();
            const Literal next = level() < size_of(assumptions_) ? assumptions_[level()] : choose();
            if (next != NONE && trail_.truth(next) == OFF) {
                find_core(next);
                return false;
            }
            if (next != NONE) {
                decide(next);
                continue;
            }
            if (joining_.on && reject_rings()) {
                --conflict_limit;
                continue;
            }
            // While joining, the loop's propagator has not yet seen that there is a line at all.
            if (!joining_.on || !(conflict = run_propagator(size_of(propagators_) - 1))) return true;
        }
        // A propagator may notice a conflict some levels after its causes.
        if (conflict->kind == Reason::EXPLAINED) backtrack(std::max(floor_, highest_level(*conflict)));
        --conflict_limit;
        if (level() == floor_)
            flip_last_decision();
        else
            learn_from(*conflict);
    }
    return false;
}

void Solver::decide(Literal lit, bool flipped) {
    levels_.push_back({trail_.size(), first_uncovered_, flipped});
    if (trail_.truth(lit) == OPEN) assign(lit, {Reason::DECISION, NONE});
}

Literal Solver::choose() {
    // A departure is refuted near where it is made. Left alone, the search would first rebuild all the rest.
    // A loop is another matter: what refutes a departure there can lie anywhere.
    for (; level() == 0 && !model_.loop && !departures_.empty(); departures_.pop_back())
        if (trail_.truth(departures_.back()) == OPEN) return departures_.back();
    // That finds tilings soonest, and following the conflicts is best at showing there are none: take turns.
    constexpr int CONFLICTS_A_TURN = 200;
    if (!model_.boxes.empty() && switchable_.empty() && conflicts_ / CONFLICTS_A_TURN % 2 == 0)
        if (const Literal box = choose_box(); box != NONE) return box;
    for (int edge : joining_.bridges)
        if (value(edge) == OPEN) return literal(edge, true);
    const std::vector<Value>& values = joining_.aim.empty() ? phase_ : joining_.aim;
    while (trail_.size() < variables_ && !order_.empty())
        if (const int variable = order_.pop(); value(variable) == OPEN)
            return literal(variable, values[variable]);
    return NONE;
}

void Solver::backtrack(int target) {
    if (level() <= target) return;
    for (Literal lit : std::span(trail_.literals()).subspan(levels_[target].start)) {
        const int variable = variable_of(lit);
        phase_[variable] = Value{value_of(lit)};
        if (variable < model_.variables) order_.insert(variable);
    }
    retract(target);
}

// Backtracks, and leaves no trace for later decisions.
void Solver::retract(int target) {
    const int start = levels_[target].start;
    while (trail_.size() > start) tallies_.take_back(trail_.pop());
    first_uncovered_ = levels_[target].first_uncovered;
    tallies_.clear_due();
    for (Agenda& waiting : agendas_) waiting.clear();
    if (loop_) loop_->undo(trail_);
    levels_.resize(target);
    propagated_ = std::min(propagated_, start);
}

// Everything under the present decisions has been seen: try the other value of the last that has one left.
void Solver::flip_last_decision() {
    int target = level() - 1;
    while (target >= 0 && levels_[target].flipped) --target;
    if (target < 0) {
        exhausted_ = true;
        return;
    }
    const Literal decision = trail_[levels_[target].start];
    backtrack(target);
    decide(negated(decision), true);
    floor_ = level();
}

// Restart when the latest clauses are worse than usual, but not so often that a large board is mostly redone.
bool Solver::restart_due() const {
    return conflicts_ - last_restart_ >= 50 && 0.85 * recent_glue_ * conflicts_ > total_glue_ &&
           assigned_since_restart_ > 8 * static_cast<std::int64_t>(trail_.size());
}

void Solver::restart() {
    backtrack(std::max(floor_, size_of(assumptions_)));
    last_restart_ = conflicts_;
    assigned_since_restart_ = furthest_trail_ = 0;
    if (level() == 0)
        for (Literal unit : std::exchange(units_, {})) add_clause(std::array{unit});
}

// On a large board, most of what a long jump would undo has nothing to do with the conflict. So jump a short
// way first, and twice as far each time that the search then fails to get any further.
int Solver::shortened_jump(int target) {
    constexpr int SHORT_JUMP = 100;
    if (trail_.size() > furthest_trail_) {
        furthest_trail_ = trail_.size();
        longest_jump_ = SHORT_JUMP;
    }
    if (level() - target <= longest_jump_) return target;
    return level() - std::exchange(longest_jump_, 2 * longest_jump_);
}

void Solver::reduce_clauses() {
    std::vector<int*> reasons;
    for (Literal lit : trail_.literals())
        if (Reason& reason = assignments_[variable_of(lit)].reason; reason.kind == Reason::CLAUSE)
            reasons.push_back(&reason.index);
    clauses_.reduce(reasons);
    next_reduction_ = conflicts_ + 2000 + 100 * std::min<std::int64_t>(++reductions_, 200);
}

} // namespace cluegrid
