// Setting a solver up. For an easy puzzle, this is most of its work.

#include <algorithm>

#include "solver.hpp"

namespace cluegrid {

// Each kind of constraint is loaded once the cheaper kinds have settled what they can.
Solver::Solver(const Model& model, std::span<const int> switchable, Pulse pulse)
    : model_(model), pulse_(std::move(pulse)), variables_(model.variables + size_of(switchable)),
      loop_edges_(model.loop ? model.loop->edge_points.size() : 0),
      switchable_(switchable.begin(), switchable.end()), assignments_(variables_ + 1), trail_(variables_),
      agendas_{Agenda(size_of(model.propagators)), Agenda(size_of(model.propagators))}, clauses_(variables_),
      phase_(variables_) {
    // Choosing a box settles much; ruling one out settles little.
    std::fill_n(phase_.begin() + model.first_box, model.boxes.size(), ON);
    for (Literal lit : model.preferred) phase_[variable_of(lit)] = Value{value_of(lit)};

    load_facts();
    tallies_ = Tallies(model, trail_, switchable);
    for (auto load : {&Solver::load_clauses, &Solver::load_propagators}) {
        if (!exhausted_ && propagate()) exhausted_ = true;
        (this->*load)();
    }
    if (!exhausted_ && propagate()) exhausted_ = true;
    if (switchable.empty()) clear_common_ground();
}

void Solver::load_facts() {
    exhausted_ = model_.refuted;
    for (Literal fact : model_.facts) {
        if (trail_.truth(fact) == OFF) exhausted_ = true;
        if (trail_.truth(fact) == OPEN) trail_.push(fact);
    }
    propagated_ = trail_.size();
}

void Solver::load_clauses() {
    for (int box = 0; box < model_.implied.size(); ++box) {
        for (Literal lit : model_.implied[box])
            add_clause(std::array{literal(model_.first_box + box, false), lit});
        pulse_.tick(size_of(model_.implied[box]));
    }
    for (int clause = 0; clause < model_.clauses.size(); ++clause) {
        add_clause(model_.clauses[clause]);
        pulse_.tick();
    }
}

void Solver::load_propagators() {
    auto load = [&](std::unique_ptr<Propagator> propagator) {
        const Propagator& it = *propagator;
        propagators_.push_back(
            {std::move(propagator), size_of(it.literals()), it.effort(), it.builds_on_itself()});
    };
    propagators_.reserve(model_.propagators.size() + 1);
    for (const auto& propagator : model_.propagators) {
        load(propagator->copy());
        agenda(propagators_.back().effort).add(size_of(propagators_) - 1);
    }
    if (!propagators_.empty()) {
        propagators_of_ = Groups::gathered(variables_, [&](auto visit) {
            for (int index = 0; index < size_of(propagators_); ++index)
                for (Literal lit : propagators_[index].propagator->literals()) visit(variable_of(lit), index);
        });
    }
    if (!model_.loop) return;
    auto loop = std::make_unique<OneLoop>(*model_.loop);
    loop_ = loop.get();
    load(std::move(loop));
}

// Until conflicts say otherwise, the variables come first whose counts need a one and have few places for it.
void Solver::load_order() {
    std::vector<double> activities(variables_);
    for (int variable = 0; variable < model_.variables; ++variable) {
        if (value(variable) != OPEN) continue;
        double tightness = 1e-3;
        for (int count : tallies_.counts_of(variable)) {
            const auto& tally = tallies_[count];
            const double open = tally.open;
            tightness += (tally.ones < tally.bounds.least) / (open * open);
        }
        activities[variable] = tightness / 100;
    }
    order_ = Order(std::move(activities));
}

} // namespace cluegrid
