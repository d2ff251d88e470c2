// The ways to satisfy one constraint. Those that break another on sight are left out, and what all the rest
// have in common is certain.

#include <map>

#include "tactic.hpp"

namespace cluegrid {
namespace {

// A constraint is known by the number PARTS * index + part.
enum Part { COUNT, FORMULA, PROPAGATOR, PARTS };
constexpr Event::Kind KIND_OF[] = {Event::COUNT, Event::FORMULA, Event::PROPAGATOR};

class Weighing final : public Tactic {
public:
    Weighing(Workings& work, Pulse& pulse, const Study& study, int level)
        : Tactic(work, size_of(work.model.propagators)), pulse_(pulse), subjects_(study.subjects),
          most_ways_(level < 3 ? FEW_WAYS : MANY_WAYS), most_others_(study.others * (level < 3 ? 1 : 3)),
          is_minded_(
              PARTS * std::max({work.counts(), work.model.formulas(), size_of(work.model.propagators)}) + 1),
          propagators_(work.model.propagators.size()), name_(study.name), most_links_(study.links),
          formulas_link_(study.formulas_link) {
        const Model& model = work.model;
        for (int constraint : study.minded) is_minded_[constraint] = true;
        for (int formula = 0; formula < model.formulas(); ++formula)
            formula_of_.resize(model.formula_ends[formula + 1], formula);
        auto watching = [&](int count, auto literals_of) {
            return Groups::gathered(work.slots, [&](auto visit) {
                for (int k = 0; k < count; ++k)
                    if (const auto literals = literals_of(k); is_tracked(literals))
                        for (Literal lit : literals) visit(variable_of(lit), k);
            });
        };
        clauses_of_ = watching(size_of(formula_of_), [&](int k) { return model.clauses[k]; });
        propagators_of_ =
            watching(size_of(propagators_), [&](int k) { return model.propagators[k]->literals(); });
    }

    void wake(int) override { fruitless_at_ = NONE; }

    void rewind() override {
        if (work_.trail().size() < fruitless_at_) fruitless_at_ = NONE;
    }

    bool step() override {
        const bool supposing = work_.supposing();
        if (supposing ? !work_.thorough : work_.trail().size() == fruitless_at_) return false;
        for (int tried = 0; tried < size_of(subjects_); ++tried) {
            const int next = (next_ + tried) % size_of(subjects_);
            if ((supposing && !is_touched(subjects_[next])) || !weigh(subjects_[next])) continue;
            work_.change(next_, next); // so that a what-if goes the same way each time
            return true;
        }
        if (!supposing) fruitless_at_ = work_.trail().size();
        return false;
    }

private:
    static constexpr int FEW_WAYS = 10, MANY_WAYS = 120, TRIES_A_WAY = 30;

    struct Failure {
        int broken;
        std::vector<Literal> marks;
    };

    bool is_tracked(std::span<const Literal> literals) const {
        return std::ranges::all_of(literals, [&](Literal lit) { return variable_of(lit) < work_.slots; });
    }

    bool is_applied(int constraint) const { return constraint == subject_ || is_minded_[constraint]; }

    std::span<const Literal> tried() const { return std::span(work_.trail().literals()).subspan(start_); }

    Propagator& propagator(int index) {
        if (!propagators_[index]) propagators_[index] = work_.model.propagators[index]->copy();
        return *propagators_[index];
    }

    // Of a formula or a propagator.
    std::span<const Literal> literals_of(int constraint) const {
        const Model& model = work_.model;
        const int index = constraint / PARTS;
        if (constraint % PARTS == PROPAGATOR) return model.propagators[index]->literals();
        return model.clauses.members_of(model.formula_ends[index], model.formula_ends[index + 1]);
    }

    bool is_touched(int subject) const {
        auto is_new = [&](int slot) { return slot < work_.slots && work_.is_supposed(slot); };
        if (subject % PARTS == COUNT) return std::ranges::any_of(work_.model.groups[subject / PARTS], is_new);
        return std::ranges::any_of(literals_of(subject),
                                   [&](Literal lit) { return is_new(variable_of(lit)); });
    }

    bool weigh(int subject) {
        subject_ = subject;
        return next_choice() != NONE && go_through() && conclude();
    }

    bool go_through() {
        start_ = work_.trail().size();
        ways_ = 0;
        tries_ = TRIES_A_WAY * most_ways_;
        failures_.clear();
        applied_.clear();
        const bool was_tracing = std::exchange(work_.tracing, false), is_fruitful = explore();
        work_.tracing = was_tracing;
        return is_fruitful;
    }

    // An open literal that matters to the subject, or NONE.
    Literal next_choice() {
        const int index = subject_ / PARTS;
        if (subject_ % PARTS == PROPAGATOR)
            return is_tracked(propagator(index).literals()) ? propagator(index).next_choice(work_.trail())
                                                            : NONE;
        if (subject_ % PARTS == FORMULA) {
            const auto literals = literals_of(subject_);
            const auto open =
                std::ranges::find_if(literals, [&](Literal lit) { return work_.trail().truth(lit) == OPEN; });
            return is_tracked(literals) && open != literals.end() ? *open : NONE;
        }
        const Workings::Tally& tally = work_.tally(index);
        const Bounds& bounds = work_.model.bounds[index];
        const bool is_safe = tally.ones >= bounds.least && tally.ones + tally.open <= bounds.most;
        if (!tally.active || (is_safe && !bounds.by_twos)) return NONE;
        for (int slot : work_.model.groups[index])
            if (work_.value(slot) == OPEN) return literal(slot, !work_.inverted[index]);
        return NONE;
    }

    // False once it is plain that nothing will come of it.
    bool explore() {
        const Literal choice = next_choice();
        if (choice == NONE) return take_way();
        for (Literal lit : {choice, negated(choice)}) {
            if (lit != choice && is_last_value(choice)) break;
            if (--tries_ < 0) return false;
            pulse_.tick(16);
            const Workings::Checkpoint checkpoint = work_.checkpoint();
            work_.mark(lit);
            const int broken = settle(checkpoint.marks);
            if (broken != NONE) fail(broken);
            const bool goes_on = broken != NONE || explore();
            work_.restore(checkpoint);
            if (!goes_on) return false;
        }
        return true;
    }

    bool is_last_value(Literal lit) const {
        const int slot = variable_of(lit), first = slot - slot % work_.width;
        if (work_.width == 1 || slot >= work_.answer_slots || !value_of(lit)) return false;
        for (int other = first; other < first + work_.width; ++other)
            if (other != slot && work_.value(other) != OFF) return false;
        return true;
    }

    void fail(int broken) {
        if (broken != subject_) failures_.push_back({broken, {tried().begin(), tried().end()}});
    }

    // The loop's own rule has the last number.
    int loop_rule() const { return size_of(is_minded_) - 1; }

    // Whether the way closes a loop that leaves out some line.
    bool closes_early() const {
        const Graph& graph = *work_.model.loop;
        const int edges = graph.edge_points.size();
        const auto is_drawn = [&](int edge) { return work_.value(edge) == ON; };
        for (Literal lit : tried()) {
            const int first = variable_of(lit);
            if (first >= edges || !value_of(lit)) continue;
            int edge = first, point = graph.edge_points[first][0], length = 0;
            do {
                const auto here = graph.point_edges[point];
                const auto next =
                    std::ranges::find_if(here, [&](int each) { return each != edge && is_drawn(each); });
                edge = next == here.end() ? NONE : *next;
                if (edge != NONE) point = graph.across(edge, point);
            } while (++length <= edges && edge != NONE && edge != first);
            if (edge != first) continue;
            for (int each = 0; each < edges; ++each) length -= is_drawn(each);
            return length < 0;
        }
        return false;
    }

    bool take_way() {
        if (formulas_link_ && work_.model.loop && closes_early()) return fail(loop_rule()), true;
        for (Literal lit : tried())
            for (int index : propagators_of_[variable_of(lit)])
                if (!is_applied(PARTS * index + PROPAGATOR)) agenda_.add(index);
        if (const int broken = run_propagators(); broken != NONE) return fail(broken), true;
        if (ways_++ == 0) common_.assign(tried().begin(), tried().end());
        std::erase_if(common_, [&](Literal lit) {
            return variable_of(lit) >= work_.answer_slots || work_.trail().truth(lit) != ON;
        });
        return !common_.empty() && ways_ <= most_ways_;
    }

    // Makes the marks that the subject and the minded constraints force. Returns a broken constraint, or
    // NONE.
    int settle(int seen) {
        int broken = NONE;
        while (broken == NONE && seen < work_.trail().size()) {
            const int slot = variable_of(work_.trail()[seen++]);
            auto note = [&](int constraint, bool holds) {
                if (!holds && (broken == NONE || is_applied(constraint))) broken = constraint;
            };
            work_.each_count(slot,
                             [&](int count, unsigned) { note(PARTS * count + COUNT, use_count(count)); });
            for (int clause : clauses_of_[slot])
                note(PARTS * formula_of_[clause] + FORMULA, use_clause(clause));
            for (int index : propagators_of_[slot])
                if (is_applied(PARTS * index + PROPAGATOR)) agenda_.add(index);
            if (broken == NONE && seen == work_.trail().size()) broken = run_propagators();
        }
        agenda_.clear();
        return broken;
    }

    void force(int constraint, Literal lit) {
        if (work_.value(variable_of(lit)) != OPEN) return;
        work_.mark(lit);
        if (constraint != subject_) applied_.push_back(constraint);
    }

    bool use_count(int count) {
        const Bounds left = work_.lacking(count);
        const int constraint = PARTS * count + COUNT, open = work_.tally(count).open;
        if (!work_.tally(count).active) return true;
        if (left.empty()) return false;
        if (open == 0 || !is_applied(constraint) || (left.most > 0 && left.least < open)) return true;
        // To choose among helper variables is a step of its own.
        for (int slot : work_.model.groups[count])
            if (work_.value(slot) == OPEN &&
                (left.most == 0 || constraint == subject_ || (slot < work_.answer_slots && takes_link())))
                force(constraint, literal(slot, (left.most > 0) != bool(work_.inverted[count])));
        return true;
    }

    bool use_clause(int clause) {
        Literal last = NONE;
        for (Literal lit : work_.model.clauses[clause]) {
            const Value truth = work_.trail().truth(lit);
            if (truth == ON || (truth == OPEN && last != NONE)) return true;
            if (truth == OPEN) last = lit;
        }
        const int constraint = PARTS * formula_of_[clause] + FORMULA;
        if (last != NONE && is_applied(constraint) &&
            (constraint == subject_ || !formulas_link_ || takes_link()))
            force(constraint, last);
        return last != NONE;
    }

    // A player sees the first few things that a way makes necessary, but does not follow it across the board.
    bool takes_link() {
        work_.change(links_, links_ + 1);
        return links_ <= most_links_;
    }

    void drop_far_links(const Propagator& propagator) {
        const auto own = propagator.literals();
        if (propagator.effort() != Propagator::Effort::WHOLE_BOARD) return;
        std::erase_if(found_, [&](Inference each) {
            return work_.trail().truth(each.lit) == OPEN && std::ranges::find(own, each.lit) != own.end() &&
                   !takes_link();
        });
    }

    int run_propagators() {
        while (!agenda_.empty()) {
            const int index = agenda_.take(), constraint = PARTS * index + PROPAGATOR;
            found_.clear();
            propagator(index).propagate(work_.trail(), found_);
            pulse_.tick(size_of(propagator(index).literals()));
            for (const Inference& each : found_) {
                if (each.lit != NONE && work_.trail().truth(each.lit) != OFF) continue;
                blame(constraint, each, true);
                agenda_.clear();
                return constraint;
            }
            if (!is_applied(constraint)) continue;
            if (constraint != subject_) drop_far_links(propagator(index));
            for (const Inference& each : found_)
                if (work_.trail().truth(each.lit) == OPEN) blame(constraint, each, false);
            for (const Inference& each : found_) force(constraint, each.lit);
        }
        return NONE;
    }

    // By broken constraint, the failed ways that lack the mark.
    using Objections = std::map<int, std::vector<const Failure*>>;

    Objections objections_for(Literal mark) const {
        Objections found;
        for (const Failure& each : failures_)
            if (std::ranges::find(each.marks, mark) == each.marks.end()) found[each.broken].push_back(&each);
        return found;
    }

    int others_in(const Objections& objections) const {
        return int(
            std::ranges::count_if(objections, [&](const auto& each) { return !is_minded_[each.first]; }));
    }

    // Takes the mark that rests on the fewest other constraints, with all that need no more than those.
    bool conclude() {
        if (ways_ == 0) {
            const Objections all = objections_for(NONE);
            if (others_in(all) > most_others_) return false;
            if (work_.tracing) record(all, true);
            work_.clash();
            return true;
        }
        std::vector<Objections> needs;
        for (Literal mark : common_) needs.push_back(objections_for(mark));
        Objections used =
            std::ranges::min(needs, {}, [&](const Objections& each) { return others_in(each); });
        if (others_in(used) > most_others_) return false;
        std::vector<Literal> marks;
        for (int k = 0; k < size_of(common_); ++k) {
            auto is_at_hand = [&](const auto& each) {
                return is_minded_[each.first] || used.contains(each.first);
            };
            if (!std::ranges::all_of(needs[k], is_at_hand)) continue;
            marks.push_back(common_[k]);
            for (const auto& [broken, failures] : needs[k])
                if (failures.size() > used[broken].size()) used[broken] = failures;
        }
        if (work_.tracing) record(used, marks.size() == common_.size());
        for (Literal mark : marks) work_.mark(mark);
        return true;
    }

    void record(const Objections& used, bool is_all) {
        for (const auto& [broken, failures] : used) {
            work_.begin(broken == loop_rule() ? Event::EARLY_CYCLE : KIND_OF[broken % PARTS], broken / PARTS,
                        NONE, size_of(failures));
            work_.events.back().clash = true;
            work_.events.back().marks = failures.front()->marks;
        }
        work_.begin(Event::WAYS, subject_, name_, is_all ? ways_ : NONE);
        std::ranges::sort(applied_);
        applied_.erase(std::unique(applied_.begin(), applied_.end()), applied_.end());
        work_.events.back().counts = applied_;

        // Going through the ways again shows which marks mattered to each propagator.
        blaming_ = &used;
        go_through();
        blaming_ = nullptr;
        rest_on(subject_);
        for (int constraint : work_.events.back().counts)
            if (constraint % PARTS != PROPAGATOR) rest_on(constraint);
        for (const auto& [broken, failures] : used)
            if (broken != loop_rule() && broken % PARTS != PROPAGATOR) rest_on(broken);
        for (int slot : std::exchange(blamed_, {})) work_.because_of_slot(slot);
    }

    void blame(int constraint, Inference inference, bool is_clash) {
        if (!blaming_ || !(is_minded_[constraint] || (is_clash && blaming_->contains(constraint)))) return;
        propagator(constraint / PARTS).explain(work_.trail(), inference, work_.trail().size(), blamed_);
        if (is_clash && inference.lit != NONE) blamed_.push_back(variable_of(inference.lit));
    }

    void rest_on(int constraint) {
        if (constraint % PARTS == COUNT) return work_.because_of_members(constraint / PARTS);
        for (Literal lit : literals_of(constraint)) work_.because_of_slot(variable_of(lit));
    }

    Pulse& pulse_;
    std::vector<int> subjects_;
    int most_ways_, most_others_;
    std::vector<char> is_minded_; // by constraint
    std::vector<std::unique_ptr<Propagator>> propagators_;
    int name_, most_links_;
    bool formulas_link_;
    std::vector<int> formula_of_;        // by clause
    Groups clauses_of_, propagators_of_; // by slot
    int next_ = 0, fruitless_at_ = NONE;

    // The subject at hand.
    int subject_ = NONE, start_ = 0, ways_ = 0, tries_ = 0, links_ = 0;
    std::vector<Literal> common_;
    std::vector<Failure> failures_;
    std::vector<int> applied_; // the minded constraints that made marks
    std::vector<Inference> found_;
    const Objections* blaming_ = nullptr;
    std::vector<int> blamed_;
};

} // namespace

std::unique_ptr<Tactic> weighing(Workings& work, Pulse& pulse, const Study& study, int level) {
    return std::make_unique<Weighing>(work, pulse, study, level);
}

} // namespace cluegrid
