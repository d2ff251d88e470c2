#include "backtracking.hpp"

#include <algorithm>

#include "bitboards.hpp"
#include "narrowing.hpp"

namespace cluegrid {
namespace {

// About what it costs to build a model and a solver, and to learn a few hundred clauses.
constexpr long long WORK_FOR_ANY_BOARD = 1'000'000, WORK_FOR_EACH_PLACE = 1000;

struct Guess {
    int moment, place;
    Values value;
};

// The open place with the fewest values for the clashes that it has been in, or NONE.
int place_to_guess(std::span<const Values> left, std::span<const int> open, std::span<const int> clashes) {
    int best = NONE;
    long long best_values = 1, best_clashes = 0;
    for (int place : open) {
        if (!is_several(left[place]) || 2 * best_clashes >= best_values * clashes[place]) continue;
        const int values = std::popcount(left[place]);
        if (values * best_clashes < best_values * clashes[place])
            best = place, best_values = values, best_clashes = clashes[place];
    }
    return best;
}

std::vector<std::int8_t> values_in(std::span<const Values> left) {
    std::vector<std::int8_t> values(left.size());
    for (int place = 0; place < size_of(left); ++place)
        values[place] = static_cast<std::int8_t>(left[place] == 0 ? NONE : std::countr_zero(left[place]));
    return values;
}

FirstSolutions backtrack(Narrowing& narrowing, Pulse& pulse) {
    if (!narrowing.propagate()) return {{}, true};
    const auto left = narrowing.left();
    const long long budget = pulse.spent() + WORK_FOR_ANY_BOARD + WORK_FOR_EACH_PLACE * size_of(left);
    std::vector<int> open, clashes(left.size(), 1);
    for (int place = 0; place < size_of(left); ++place)
        if (is_several(left[place])) open.push_back(place);

    FirstSolutions found;
    std::vector<Guess> guesses;
    for (bool holds = true; pulse.spent() < budget;) {
        const int place = holds ? place_to_guess(left, open, clashes) : NONE;
        pulse.tick(size_of(open));
        if (place != NONE) {
            guesses.push_back({narrowing.moment(), place, just(std::countr_zero(left[place]))});
            narrowing.narrow(place, guesses.back().value);
        } else {
            if (holds) found.solutions.push_back(values_in(left));
            found.are_all = guesses.empty();
            if (found.are_all || size_of(found.solutions) == FirstSolutions::WANTED) break;
            narrowing.undo_to(guesses.back().moment);
            narrowing.narrow(guesses.back().place, ~guesses.back().value);
            guesses.pop_back();
        }
        if (holds = narrowing.propagate(); !holds)
            for (int culprit : narrowing.culprits()) ++clashes[culprit];
    }
    return found;
}

} // namespace

FirstSolutions first_solutions(Restrictions restrictions, Pulse pulse) {
    if (restrictions.refuted || std::ranges::count(restrictions.allowed, Values(0)) > 0) return {{}, true};
    if (auto found = search_bitboards(restrictions)) return std::move(*found);
    Narrowing narrowing(std::move(restrictions), pulse);
    return backtrack(narrowing, pulse);
}

} // namespace cluegrid
