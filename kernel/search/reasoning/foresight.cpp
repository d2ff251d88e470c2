#include "foresight.hpp"

#include <array>

#include "../solver.hpp"

namespace cluegrid {

namespace {

constexpr int CONFLICTS_A_QUESTION = 1000, CONFLICTS_IN_ALL = 20'000;

void give_marks(Solver& solver, const Workings& work) {
    for (Literal lit : work.trail().literals()) solver.add_clause(std::array{lit});
}

} // namespace

bool is_surely_unique(const Workings& work, Pulse& pulse) {
    Solver solver(work.model, {}, pulse);
    give_marks(solver, work);
    if (solver.solve({}, CONFLICTS_A_QUESTION) != true) return false;
    std::vector<Literal> otherwise;
    for (int slot = 0; slot < work.slots; ++slot)
        if (work.value(slot) == OPEN) otherwise.push_back(literal(slot, solver.value(slot) != ON));
    solver.add_clause(otherwise);
    return solver.solve({}, CONFLICTS_A_QUESTION) == false;
}

std::vector<char> surely_forced(const Workings& work, Pulse& pulse) {
    Solver solver(work.model, {}, pulse);
    give_marks(solver, work);
    std::vector<char> forced(2 * work.slots), seen(2 * work.slots);
    for (Literal lit = 0; lit < 2 * work.slots && solver.conflicts() < CONFLICTS_IN_ALL; ++lit) {
        if (seen[lit] || work.value(variable_of(lit)) != OPEN) continue;
        const auto holds = solver.solve({lit}, CONFLICTS_A_QUESTION);
        forced[negated(lit)] = holds == false;
        if (holds != true) continue;
        std::vector<Literal> unseen;
        for (int slot = 0; slot < work.slots; ++slot) {
            const Literal found = literal(slot, solver.value(slot) == ON);
            seen[found] = true;
            if (!seen[negated(found)]) unseen.push_back(negated(found));
        }
        solver.prefer(unseen);
    }
    return forced;
}

} // namespace cluegrid
