// Propagation, and then probing: a value that propagates to a clash gives the variable its other value.
// Nothing is explained or learnt, which makes a probe many times cheaper than a conflict in search.

#include "presolve.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "../agenda.hpp"
#include "propagation.hpp"

namespace cluegrid {
namespace presolving {
namespace {

// Most clashes are near, and one probe must not cost as much as a large board.
constexpr int REACH = 100;
// Probing is wasted on a board that has many solutions, so it goes on only while it settles variables.
constexpr std::int64_t FREE_PROBES = 200, PROBES_A_VALUE = 8;

// False if there is no solution.
bool probe(Propagation& propagation, int slots) {
    const Assignment& assignment = propagation.assignment();
    Agenda agenda(slots);
    std::vector<short> is_harmless(2 * slots); // by literal: it followed from a probe that came to nothing
    auto consider = [&](int variable) {
        if (assignment.value(variable) != OPEN) return;
        is_harmless[literal(variable, false)] = is_harmless[literal(variable, true)] = false;
        agenda.add(variable);
    };
    const int settled_at_first = assignment.size();
    std::int64_t probes = 0;
    auto clashes = [&](Literal lit) {
        if (is_harmless[lit]) return false;
        ++probes;
        const bool holds = propagation.follow(lit, REACH);
        if (holds)
            for (Literal each : propagation.news()) is_harmless[each] = true;
        propagation.undo();
        return !holds;
    };

    propagation.keep(consider);
    for (int settled_at_sweep = NONE; !propagation.is_complete();) {
        if (probes > FREE_PROBES + PROBES_A_VALUE * (assignment.size() - settled_at_first)) break;
        if (agenda.empty()) {
            // Nothing is left to try near the news. All is tried again, unless that gave little last time.
            if (settled_at_sweep != NONE && 20 * (assignment.size() - settled_at_sweep) < slots) break;
            settled_at_sweep = assignment.size();
            for (int variable = 0; variable < slots; ++variable) consider(variable);
        }
        const int variable = agenda.take();
        for (const bool value : {true, false}) {
            if (assignment.value(variable) != OPEN || !clashes(literal(variable, value))) continue;
            if (!propagation.follow(literal(variable, !value))) return false;
            propagation.keep(consider);
        }
    }
    return true;
}

// Gives helper variables the values that the `counts` force, and drops the counts that are then met.
// False if one is broken.
bool settle_helpers(const Model& model, Assignment& assignment, std::vector<int>& counts) {
    int left_over = 0;
    for (int count : counts) {
        int ones = 0, open = 0;
        for (int variable : model.groups[count]) {
            ones += assignment.value(variable) == ON;
            open += assignment.value(variable) == OPEN;
        }
        const Bounds left = model.bounds[count].remaining(ones, open);
        if (left.empty()) return false;
        if (open == 0) continue;
        if (left.most > 0 && left.least < open)
            counts[left_over++] = count;
        else
            for (int variable : model.groups[count]) assignment.set_if_open(literal(variable, left.most > 0));
    }
    counts.resize(left_over);
    return true;
}

// False if there is no solution. `unchecked` is given the counts that may yet be broken.
bool deduce(const Model& model, int slots, Propagation& propagation, std::vector<int>& unchecked) {
    if (!propagation.start(unchecked)) return false;
    if (!propagation.is_complete() && !probe(propagation, slots)) return false;
    if (!propagation.is_complete()) return true;
    if (propagation.lacks_loop()) return false;
    // Counts mostly come in an order in which one pass is enough. If not, search finishes the work.
    constexpr int PASSES = 4;
    for (int pass = 0; pass < PASSES; ++pass)
        if (!settle_helpers(model, propagation.assignment(), unchecked)) return false;
    return true;
}

} // namespace
} // namespace presolving

void presolve(Model& model, int slots, Pulse pulse) {
    presolving::Propagation propagation(model, slots, pulse);
    std::vector<int> unchecked;
    model.refuted = model.refuted || !presolving::deduce(model, slots, propagation, unchecked);
    if (model.refuted) return;
    std::erase_if(model.facts, [&](Literal fact) { return variable_of(fact) < slots; });
    const bool is_all_checked =
        unchecked.empty() && model.facts.empty() && model.clauses.size() == 0 && model.propagators.empty();
    const auto found = propagation.assignment().since(0);
    model.facts.insert(model.facts.end(), found.begin(), found.end());
    if (!is_all_checked || size_of(found) < model.variables) return;
    std::ranges::fill(model.bounds, Bounds{});
    model.loop.reset();
}

} // namespace cluegrid
