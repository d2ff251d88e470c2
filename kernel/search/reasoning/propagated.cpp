// One clause at a time, and one propagator at a time. Those that speak of more than slots are left out.

#include "tactic.hpp"

namespace cluegrid {
namespace {

// Keeps on its agenda the constraints whose slots have new marks.
class Watchful : public Tactic {
public:
    template <class LiteralsOf>
    Watchful(Workings& work, int constraints, LiteralsOf literals_of) : Tactic(work, constraints) {
        auto is_slot = [&](Literal lit) { return variable_of(lit) < work.slots; };
        constraints_of_ = Groups::gathered(work.slots, [&](auto visit) {
            for (int constraint = 0; constraint < constraints; ++constraint) {
                const auto literals = literals_of(constraint);
                if (!std::all_of(literals.begin(), literals.end(), is_slot)) continue;
                agenda_.add(constraint);
                for (Literal lit : literals) visit(variable_of(lit), constraint);
            }
        });
    }

    void wake(int) override {}

    bool step() override {
        while (has_news())
            for (int constraint : constraints_of_[variable_of(next_mark())]) agenda_.add(constraint);
        while (!agenda_.empty())
            if (apply(agenda_.take())) return true;
        return false;
    }

private:
    virtual bool apply(int constraint) = 0;

    Groups constraints_of_; // by slot
};

class SingleClauses final : public Watchful {
public:
    explicit SingleClauses(Workings& work)
        : Watchful(work, work.model.clauses.size(), [&](int clause) { return work.model.clauses[clause]; }) {}

private:
    bool apply(int clause) override {
        Literal last = NONE;
        for (Literal lit : work_.model.clauses[clause]) {
            if (work_.trail().truth(lit) == OFF) continue;
            if (work_.trail().truth(lit) == ON || last != NONE) return false;
            last = lit;
        }
        work_.begin(Event::CLAUSE, clause);
        for (Literal lit : work_.model.clauses[clause]) work_.because_of_slot(variable_of(lit));
        last == NONE ? work_.clash() : work_.mark(last);
        return true;
    }
};

class Propagated final : public Watchful {
public:
    Propagated(Workings& work, Pulse& pulse)
        : Watchful(work, size_of(work.model.propagators),
                   [&](int index) { return work.model.propagators[index]->literals(); }),
          pulse_(pulse) {
        for (const auto& propagator : work.model.propagators) propagators_.push_back(propagator->copy());
    }

private:
    bool apply(int index) override {
        Propagator& propagator = *propagators_[index];
        found_.clear();
        propagator.propagate(work_.trail(), found_);
        pulse_.tick(size_of(propagator.literals()));
        if (found_.empty()) return false;
        const auto clash = std::find_if(found_.begin(), found_.end(), [&](Inference each) {
            return each.lit == NONE || work_.trail().truth(each.lit) == OFF;
        });
        if (clash != found_.end()) found_ = {*clash};
        work_.begin(Event::PROPAGATOR, index);
        for (const Inference& each : found_) work_.because_of(propagator, each);
        for (const Inference& each : found_) each.lit == NONE ? work_.clash() : work_.mark(each.lit);
        return true;
    }

    Pulse& pulse_;
    std::vector<std::unique_ptr<Propagator>> propagators_;
    std::vector<Inference> found_;
};

} // namespace

std::unique_ptr<Tactic> single_clauses(Workings& work) { return std::make_unique<SingleClauses>(work); }

std::unique_ptr<Tactic> propagated(Workings& work, Pulse& pulse) {
    return std::make_unique<Propagated>(work, pulse);
}

} // namespace cluegrid
