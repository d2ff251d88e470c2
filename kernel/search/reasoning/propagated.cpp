// One formula at a time, and one propagator at a time. Those that speak of more than slots are left out.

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
                const std::span<const Literal> literals = literals_of(constraint);
                if (!std::all_of(literals.begin(), literals.end(), is_slot)) continue;
                agenda_.add(constraint);
                for (Literal lit : literals) visit(variable_of(lit), constraint);
            }
        });
    }

    void wake(int) override {}

    bool step() override {
        while (has_news()) note(next_mark());
        while (!agenda_.empty())
            if (apply(agenda_.take())) return true;
        return false;
    }

protected:
    virtual void note(Literal lit) {
        for (int constraint : constraints_of_[variable_of(lit)]) agenda_.add(constraint);
    }

private:
    virtual bool apply(int constraint) = 0;

    Groups constraints_of_; // by slot
};

class SingleFormulas final : public Watchful {
public:
    SingleFormulas(Workings& work, std::vector<int> indices)
        : Watchful(work, size_of(indices),
                   [&](int k) {
                       const std::vector<int>& ends = work.model.formula_ends;
                       return work.model.clauses.members_of(ends[indices[k]], ends[indices[k] + 1]);
                   }),
          indices_(std::move(indices)), is_changed_(work.model.clauses.size(), true) {
        const Model& model = work.model;
        weakened_by_ = Groups::gathered(2 * work.slots, [&](auto visit) {
            for (int formula : indices_)
                for (int index = model.formula_ends[formula]; index < model.formula_ends[formula + 1];
                     ++index)
                    for (Literal lit : model.clauses[index])
                        if (variable_of(lit) < work.slots) visit(negated(lit), index);
        });
    }

private:
    void note(Literal lit) override {
        Watchful::note(lit);
        for (int index : weakened_by_[lit]) is_changed_[index] = true;
    }

    // One step takes all that the formula's clauses force.
    bool apply(int k) override {
        const int formula = indices_[k];
        const Model& model = work_.model;
        bool begun = false;
        for (bool going = true; std::exchange(going, false);) {
            for (int index = model.formula_ends[formula]; index < model.formula_ends[formula + 1]; ++index) {
                if (!std::exchange(is_changed_[index], false)) continue;
                const auto clause = model.clauses[index];
                const auto is_possible = [&](Literal lit) { return work_.trail().truth(lit) != OFF; };
                const auto last = std::ranges::find_if(clause, is_possible);
                if (last != clause.end() &&
                    (work_.trail().truth(*last) == ON || std::any_of(last + 1, clause.end(), is_possible)))
                    continue;
                // A clash is a step of its own, so that it rests on marks that can be told first.
                if ((is_changed_[index] = last == clause.end()) && begun) return true;
                if (!std::exchange(begun, true)) work_.begin(Event::FORMULA, formula);
                for (Literal lit : clause) work_.because_of_slot(variable_of(lit));
                if (last == clause.end()) {
                    work_.clash();
                    return true;
                }
                work_.mark(*last);
                for (int other : weakened_by_[*last]) is_changed_[other] = true;
                going = true;
            }
        }
        return begun;
    }

    std::vector<int> indices_;
    std::vector<char> is_changed_; // by clause: it has lost a literal since it was last looked at
    Groups weakened_by_;           // by literal, the clauses that have its opposite
};

class Propagated : public Watchful {
public:
    Propagated(Workings& work, Pulse& pulse, std::vector<int> indices, int most_open)
        : Watchful(work, size_of(indices),
                   [&](int k) { return work.model.propagators[indices[k]]->literals(); }),
          indices_(std::move(indices)), pulse_(pulse), most_open_(most_open) {
        for (int index : indices_) propagators_.push_back(work.model.propagators[index]->copy());
    }

protected:
    void propagate(int k, const Trail& trail) {
        found_.clear();
        propagators_[k]->propagate(trail, found_);
        pulse_.tick(size_of(propagators_[k]->literals()));
        std::erase_if(
            found_, [&](Inference each) { return each.lit != NONE && work_.trail().truth(each.lit) == ON; });
    }

    // Of a propagator that has a literal for each value of each of its places.
    int open_places(int k) const {
        const auto literals = propagators_[k]->literals();
        const auto is_made = [&](Literal lit) { return work_.trail().truth(lit) == ON; };
        return size_of(literals) / work_.width - int(std::ranges::count_if(literals, is_made));
    }

    std::vector<int> indices_;
    std::vector<std::unique_ptr<Propagator>> propagators_;
    std::vector<Inference> found_;

private:
    virtual bool is_too_hard(int) { return false; }
    virtual bool has_chosen() const { return false; }

    bool apply(int k) override {
        if (most_open_ != NONE && open_places(k) > most_open_) return false;
        propagate(k, work_.trail());
        if (found_.empty() || is_too_hard(k)) return false;
        Propagator& propagator = *propagators_[k];
        const auto clash = std::find_if(found_.begin(), found_.end(), [&](Inference each) {
            return each.lit == NONE || work_.trail().truth(each.lit) == OFF;
        });
        // What a propagator finds in different parts of the board makes different steps.
        if (clash != found_.end() ||
            (propagator.effort() == Propagator::Effort::WHOLE_BOARD && !has_chosen()))
            found_ = {clash == found_.end() ? found_[0] : *clash};
        work_.begin(Event::PROPAGATOR, indices_[k]);
        for (const Inference& each : found_) work_.because_of(propagator, each);
        for (const Inference& each : found_) each.lit == NONE ? work_.clash() : work_.mark(each.lit);
        for (const Inference& each : found_)
            if (each.lit != NONE) work_.take_last_value(variable_of(each.lit));
        return true;
    }

    Pulse& pulse_;
    int most_open_;
};

// One step takes all that a propagator rules out for one reason.
class Piecemeal final : public Propagated {
public:
    Piecemeal(Workings& work, Pulse& pulse, std::vector<int> indices, int most_causes)
        : Propagated(work, pulse, std::move(indices), NONE), most_causes_(most_causes) {}

    // Inside a what-if, it is not worth running a propagator twice to tell how plain a step is.
    bool step() override { return !(most_causes_ != NONE && work_.supposing()) && Propagated::step(); }

private:
    bool has_chosen() const override { return true; }

    bool is_too_hard(int k) override {
        const Trail& trail = work_.trail();
        auto is_clash = [&](Inference each) { return each.lit == NONE || trail.truth(each.lit) == OFF; };
        if (std::ranges::any_of(found_, is_clash)) return false;
        auto causes_of = [&](Inference inference) {
            std::vector<int> causes;
            propagators_[k]->explain(trail, inference, trail.size(), causes);
            std::ranges::sort(causes);
            causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
            return causes;
        };
        const auto chosen = std::ranges::find_if(found_, [&](Inference each) {
            return most_causes_ == NONE || size_of(causes_of(each)) <= most_causes_;
        });
        if (chosen == found_.end()) return true;
        const Inference first = *chosen;
        const auto literals = propagators_[k]->literals();
        if (work_.supposing() || std::ranges::find(literals, first.lit) != literals.end()) {
            found_ = {first};
            return false;
        }
        const std::vector<int> causes = causes_of(first);
        std::erase_if(found_, [&](Inference each) {
            return value_of(each.lit) != value_of(first.lit) || causes_of(each) != causes;
        });
        return false;
    }

    int most_causes_;
};

class Denials final : public Propagated {
public:
    Denials(Workings& work, Pulse& pulse, std::vector<int> indices)
        : Propagated(work, pulse, std::move(indices), NONE) {}

private:
    bool has_chosen() const override { return true; }

    bool is_too_hard(int) override {
        std::erase_if(found_, [&](Inference each) {
            return each.lit != NONE && value_of(each.lit) && work_.trail().truth(each.lit) == OPEN;
        });
        return found_.empty();
    }
};

class OnceFinished final : public Propagated {
public:
    OnceFinished(Workings& work, Pulse& pulse, std::vector<int> indices)
        : Propagated(work, pulse, std::move(indices), NONE) {}

    // Inside a what-if, the same propagators run in full.
    bool step() override { return !work_.supposing() && Propagated::step(); }

private:
    bool is_too_hard(int k) override {
        const auto is_helper = [&](Literal lit) {
            return lit != NONE && variable_of(lit) >= work_.answer_slots;
        };
        const auto is_unmarked = [&](Literal lit) {
            return !is_helper(lit) && work_.trail().truth(lit) == OPEN;
        };
        if (std::ranges::any_of(propagators_[k]->literals(), is_unmarked))
            std::erase_if(found_, [&](Inference each) { return is_helper(each.lit); });
        return found_.empty();
    }
};

// Sums of amounts, as a beginner uses them. A neighbour's own number may limit a place, but how much room
// that neighbour has left is not looked at, and neither limit is used to add only some of what is needed.
class PlainAmounts final : public Propagated {
public:
    PlainAmounts(Workings& work, Pulse& pulse, std::vector<int> indices)
        : Propagated(work, pulse, std::move(indices), NONE), seen_(work.slots), never_(work.slots) {
        for (const auto& propagator : propagators_) propagator->propagate(seen_, found_);
        for (const Inference& each : found_)
            if (each.lit != NONE) never_[variable_of(each.lit)] = true;
    }

private:
    bool is_too_hard(int k) override {
        const auto literals = propagators_[k]->literals();
        const auto is_lost = [&](Literal lit) {
            return std::ranges::find(found_, negated(lit), &Inference::lit) != found_.end();
        };
        const auto is_left = [&](Literal lit) { return work_.trail().truth(lit) != OFF; };
        std::vector<Literal> raised;
        bool is_partial = false, is_capped = false;
        for (int first = 0; first < size_of(literals); first += work_.width) {
            const auto place = literals.subspan(first, work_.width);
            const auto lowest = std::ranges::find_if(place, is_left);
            if (lowest == place.end()) return false;
            const auto choices = std::ranges::count_if(place, is_left);
            if (is_lost(*lowest)) raised.push_back(*lowest);
            is_partial |= choices - std::ranges::count_if(place, is_lost) > 1;
            is_capped |= !is_left(place.back()) && (choices > 1 || lowest != place.begin());
            for (auto lit = place.begin(); lit != place.end(); ++lit)
                if (!is_left(*lit) && (choices == 1 || lit < lowest || never_[variable_of(*lit)]))
                    seen_.push(negated(*lit));
        }
        std::vector<Inference> plain;
        propagators_[k]->propagate(seen_, plain);
        while (seen_.size() > 0) seen_.pop();
        const auto is_plain = [&](Literal lit) {
            return std::ranges::find(plain, negated(lit), &Inference::lit) != plain.end();
        };
        return !raised.empty() && ((is_partial && is_capped) || !std::ranges::all_of(raised, is_plain));
    }

    Trail seen_;
    std::vector<char> never_; // by slot
};

// What a constraint on values allows, going by the values that are written in and by no pencil marks.
class AtAGlance final : public Propagated {
public:
    AtAGlance(Workings& work, Pulse& pulse, std::vector<int> indices)
        : Propagated(work, pulse, std::move(indices), NONE), written_(work.slots) {}

    bool is_routine() const override { return true; }

private:
    bool apply(int k) override {
        const auto literals = propagators_[k]->literals();
        const auto is_made = [&](Literal lit) { return work_.trail().truth(lit) == ON; };
        for (int first = 0; first < size_of(literals); first += work_.width) {
            const auto place = literals.subspan(first, work_.width);
            if (std::ranges::any_of(place, is_made))
                for (Literal lit : place) written_.push(is_made(lit) ? lit : negated(lit));
        }
        propagate(k, written_);
        while (written_.size() > 0) written_.pop();
        if (found_.empty()) return false;
        work_.begin(Event::PROPAGATOR, indices_[k], NONE, 0);
        for (Literal lit : literals)
            if (is_made(lit)) work_.because_of_slot(variable_of(lit));
        const bool is_last = open_places(k) == 1;
        for (const Inference& each : found_) each.lit == NONE ? work_.clash() : work_.mark(each.lit);
        if (is_last && found_[0].lit != NONE) work_.take_last_value(variable_of(found_[0].lit));
        return true;
    }

    Trail written_;
};

} // namespace

std::unique_ptr<Tactic> single_formulas(Workings& work, std::vector<int> indices) {
    return std::make_unique<SingleFormulas>(work, std::move(indices));
}

std::unique_ptr<Tactic> propagated(Workings& work, Pulse& pulse, std::vector<int> indices, int most_open) {
    return std::make_unique<Propagated>(work, pulse, std::move(indices), most_open);
}

std::unique_ptr<Tactic> piecemeal(Workings& work, Pulse& pulse, std::vector<int> indices, int most_causes) {
    return std::make_unique<Piecemeal>(work, pulse, std::move(indices), most_causes);
}

std::unique_ptr<Tactic> once_finished(Workings& work, Pulse& pulse, std::vector<int> indices) {
    return std::make_unique<OnceFinished>(work, pulse, std::move(indices));
}

std::unique_ptr<Tactic> denials(Workings& work, Pulse& pulse, std::vector<int> indices) {
    return std::make_unique<Denials>(work, pulse, std::move(indices));
}

std::unique_ptr<Tactic> plain_amounts(Workings& work, Pulse& pulse, std::vector<int> indices) {
    return std::make_unique<PlainAmounts>(work, pulse, std::move(indices));
}

std::unique_ptr<Tactic> at_a_glance(Workings& work, Pulse& pulse, std::vector<int> indices) {
    return std::make_unique<AtAGlance>(work, pulse, std::move(indices));
}

} // namespace cluegrid
