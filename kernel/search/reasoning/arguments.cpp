// Following a supposition to its clash, and keeping just what the clash rests on.

#include <algorithm>
#include <set>

#include "reasoner.hpp"

namespace cluegrid {

namespace {

// A what-if's own chain is left out.
std::span<const int> outer_causes(const Event& event) {
    return std::span(event.causes).subspan(event.kind == Event::WHAT_IF ? event.other : 0);
}

void add_counts_of(const Event& event, std::vector<int>& counts) {
    if (event.kind == Event::COUNT || event.kind == Event::PAIR || event.kind == Event::CHAIN)
        counts.push_back(event.subject);
    if (event.kind == Event::PAIR) counts.push_back(event.other);
}

void sort_and_merge(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

} // namespace

// Takes the tactics' steps. False if it is cut short by the reach.
bool Reasoner::run(Reach reach) {
    while (reach.steps > 0 && !work_.clashed() && tactic_step(reach.level)) reach.steps -= !last_was_free_;
    return reach.steps > 0;
}

// Does the supposition end in a clash? Leaves no marks behind; when tracing, its events stay.
bool Reasoner::follow(const Case& supposed, bool tracing) {
    const bool was_tracing = std::exchange(work_.tracing, tracing);
    push();
    for (int count : supposed.without) work_.set_active(count, false);
    const int first = work_.trail().size();
    const bool was_thorough = std::exchange(work_.thorough, supposed.reach.thorough);
    const Workings::Supposition outer = work_.suppose(supposed.lit);
    const bool is_spent = run(supposed.reach), clashed = go_through(supposed.inner, supposed.reach);
    if (is_spent && !clashed && !harmless_.empty())
        for (int at = first; at < work_.trail().size(); ++at) harmless_[work_.trail()[at]] = true;
    work_.stop_supposing(outer);
    back(supposed.reach.level);
    work_.tracing = was_tracing;
    work_.thorough = was_thorough;
    return clashed;
}

// Refutes each case in turn and follows what that proves. True if it comes to a clash.
bool Reasoner::go_through(std::span<const Case> cases, Reach reach) {
    for (const Case& each : cases) {
        if (work_.clashed()) break;
        const Value truth = work_.trail().truth(each.lit);
        if (truth == ON) return go_through(each.inner, reach);
        if (truth == OFF) continue;
        const int first = size_of(work_.events);
        if (!follow(each, work_.tracing)) return false;
        if (work_.tracing) record(first, each.lit, 4);
        conclude(each.lit);
        run(reach);
    }
    return work_.clashed();
}

// The steps since the supposition at `first_event` that the last event, a clash, rests on; in order.
std::vector<int> Reasoner::refutation(int first_event) const {
    std::vector<char> needed(size_of(work_.events) - first_event);
    needed.front() = needed.back() = true;
    std::vector<int> steps;
    for (int event = size_of(work_.events) - 1; event >= first_event; --event) {
        if (!needed[event - first_event]) continue;
        steps.push_back(event);
        for (int cause : outer_causes(work_.events[event]))
            if (cause >= first_event) needed[cause - first_event] = true;
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
}

// The links of a what-if, and of the what-ifs among them.
std::vector<int> Reasoner::events_under(int what_if) const {
    std::vector<int> found{what_if};
    for (int next = 0; next < size_of(found); ++next)
        if (const Event& event = work_.events[found[next]]; event.kind == Event::WHAT_IF)
            found.insert(found.end(), event.causes.begin(), event.causes.begin() + event.other);
    std::ranges::sort(found);
    return found;
}

// Its length is how many steps lie between the supposition and its clash; a harder step counts as more.
std::optional<Reasoner::Refuted> Reasoner::refute(const Case& supposed, int least_level) {
    const int first = size_of(work_.events);
    std::optional<Refuted> found;
    if (follow(supposed, false) && follow(supposed, true)) {
        found = {-1, 0, supposed, {work_.events.back().kind, work_.events.back().subject}, {}, {}, 0};
        for (int index : refutation(first)) {
            const Event& event = work_.events[index];
            if (index == first) continue;
            ++found->events;
            found->marks.insert(found->marks.end(), event.marks.begin(), event.marks.end());
            if (work_.width > 1) {
                std::vector<int>& gist = found->gist;
                std::ranges::copy_if(event.causes, back_inserter(gist),
                                     [&](int cause) { return cause < first; });
                if (!event.free || event.kind != Event::COUNT || !is_rule(event.subject))
                    gist.insert(gist.end(), {event.kind, event.subject, event.other});
                if (!event.free) gist.insert(gist.end(), event.marks.begin(), event.marks.end());
            }
            if (event.free) continue;
            found->length += event.kind == Event::FACT ? 1 : event.level;
            add_counts_of(event, found->counts);
        }
        found->level = supposed.reach.thorough ? 4 : std::max(least_level, level_of(found->length));
    }
    work_.forget_events_from(first);
    return found;
}

// Begins the event of the what-if that has just been followed. Its causes are its chain, and then, if
// causes are wanted here, the earlier events that the chain rests on.
void Reasoner::record(int first_event, Literal refuted, int level) {
    const std::vector<int> chain = refutation(first_event);
    std::vector<int> earlier;
    for (int event : chain) {
        if (work_.events[event].kind == Event::WHAT_IF) level = 5;
        for (int cause : outer_causes(work_.events[event]))
            if (cause < first_event && work_.wants_causes()) earlier.push_back(cause);
    }
    sort_and_merge(earlier);
    work_.level = level;
    work_.begin(Event::WHAT_IF, variable_of(refuted), size_of(chain));
    for (int event : chain) work_.because(event);
    for (int event : earlier) work_.because(event);
}

// Makes a step of the refutation.
bool Reasoner::take(const Case& supposed, int level) {
    const int first = size_of(work_.events), first_mark = work_.trail().size();
    if (!follow(supposed, true)) return work_.forget_events_from(first), false;
    record(first, supposed.lit, level);
    conclude(supposed.lit);
    if (work_.width == 1) {
        const std::vector<int> events = events_under(size_of(work_.events) - 1);
        drop_idle_marks(events);
        fill_out(size_of(work_.events) - 1, {});
        if (level > 3) follow_on(events, first_mark);
    }
    work_.readings.clear();
    return true;
}

void Reasoner::conclude(Literal refuted) {
    work_.mark(negated(refuted));
    work_.take_last_value(variable_of(refuted));
    last_was_free_ = last_was_silent_ = false;
}

// A count that has all it needs is as well told with some of its marks, so a link keeps those that are used.
void Reasoner::drop_idle_marks(std::span<const int> events) {
    std::set<std::pair<int, int>> read;
    for (const auto& [reader, writer, slot] : work_.readings)
        if (std::ranges::binary_search(events, reader)) read.emplace(writer, slot);
    for (int index : events) {
        Event& event = work_.events[index];
        const auto is_idle = [&](Literal lit) { return !read.contains({index, variable_of(lit)}); };
        if (event.kind == Event::COUNT && !std::ranges::all_of(event.marks, is_idle))
            std::erase_if(event.marks, is_idle);
    }
}

// A count that needs all of its open members takes them all, or its sentence would not add up. To a reader
// they are open unless an earlier link has `told` them.
void Reasoner::fill_out(int what_if, std::set<int> told) {
    const Event& whole = work_.events[what_if];
    for (int index : std::span(whole.causes).first(whole.other)) {
        Event& link = work_.events[index];
        if (link.kind == Event::WHAT_IF) fill_out(index, told);
        for (Literal lit : link.marks) told.insert(variable_of(lit));
        if (link.kind != Event::COUNT || link.clash || link.marks.empty()) continue;
        const bool value = value_of(link.marks[0]);
        if (value == bool(work_.inverted[link.subject])) continue;
        for (int slot : work_.model.groups[link.subject])
            if (slot < work_.answer_slots && work_.value(slot) == OPEN && told.insert(slot).second)
                link.marks.push_back(literal(slot, value));
    }
}

// Whether the count binds whatever the clues are, as that of a loop's dot does.
bool Reasoner::is_rule(int count) const {
    if (detail_) return std::ranges::binary_search(detail_->routine_counts, count);
    const auto members = work_.model.groups[count];
    const auto& loop = work_.model.loop;
    if (!loop || members.empty() || members[0] >= loop->edge_points.size()) return false;
    return std::ranges::any_of(loop->edge_points[members[0]], [&](int point) {
        return std::ranges::is_permutation(members, loop->point_edges[point]);
    });
}

// Adds to a conclusion what follows from it at once, along a corridor or by the clues that it has used.
void Reasoner::follow_on(std::span<const int> events, int first_mark) {
    std::vector<int> counts, formulas;
    for (int index : events) {
        const Event& event = work_.events[index];
        add_counts_of(event, counts);
        if (event.kind == Event::FORMULA) formulas.push_back(event.subject);
    }
    sort_and_merge(counts);
    for (int at = first_mark; at < work_.trail().size(); ++at) {
        work_.each_count(variable_of(work_.trail()[at]), [&](int count, unsigned) {
            if (std::ranges::binary_search(counts, count) || is_rule(count)) follow_on_by_count(count);
        });
        for (int formula : formulas) follow_on_by_formula(formula);
    }
    std::vector<int>& causes = work_.events.back().causes;
    std::erase(causes, size_of(work_.events) - 1); // its own marks are no cause of it
}

void Reasoner::follow_on_by_count(int count) {
    const Workings::Tally& tally = work_.tally(count);
    const Bounds left = work_.remaining(count);
    const auto members = work_.model.groups[count];
    if (!tally.active || tally.open == 0 || left.empty() || (left.most > 0 && left.least < tally.open))
        return;
    if (std::ranges::max(members) >= work_.answer_slots) return;
    work_.because_of_members(count);
    for (int slot : members)
        if (work_.value(slot) == OPEN) work_.mark(literal(slot, left.most > 0));
}

void Reasoner::follow_on_by_formula(int formula) {
    const Model& model = work_.model;
    for (int index = model.formula_ends[formula]; index < model.formula_ends[formula + 1]; ++index) {
        const auto clause = model.clauses[index];
        const auto is_helper = [&](Literal lit) { return variable_of(lit) >= work_.answer_slots; };
        const auto is_possible = [&](Literal lit) { return work_.trail().truth(lit) != OFF; };
        if (std::ranges::any_of(clause, is_helper) || std::ranges::count_if(clause, is_possible) != 1)
            continue;
        const Literal last = *std::ranges::find_if(clause, is_possible);
        if (work_.trail().truth(last) == ON) continue;
        for (Literal lit : clause) work_.because_of_slot(variable_of(lit));
        work_.mark(last);
    }
}

} // namespace cluegrid
