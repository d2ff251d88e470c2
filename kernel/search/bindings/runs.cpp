// The propagators on lines of cells.

#include <climits>
#include <numeric>

#include "../model.hpp"
#include "../propagators/runs.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

std::vector<int> numbers_in(nb::handle listed, int limit) {
    const Items items = items_of(listed.ptr());
    std::vector<int> numbers(items.size());
    std::ranges::transform(items, numbers.begin(), as_int);
    require_below(numbers, limit);
    return numbers;
}

bool has_repeats(const std::vector<int>& numbers) {
    if (std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end()) return false;
    std::vector<int> sorted = numbers;
    std::ranges::sort(sorted);
    return std::ranges::adjacent_find(sorted) != sorted.end();
}

enum Added { ADDED, TOO_TIGHT, REPEATED };

Added add_line(Model& model, nb::handle places, Literal first, int stride, nb::handle runs, bool for_marks) {
    // Blaming the oldest values takes time that grows with the square of a line's length.
    constexpr int MOST_STATES = 1024, LONGEST_BLAMING_OLDEST = 200;
    Literals line = numbers_in(places, (2 * model.variables - first + stride - 1) / stride);
    if (has_repeats(line)) return REPEATED;
    for (Literal& lit : line) lit = first + stride * lit;
    std::vector<int> lengths = numbers_in(runs, INT_MAX);
    std::erase(lengths, 0);
    const auto states = std::accumulate(lengths.begin(), lengths.end(), lengths.size() + 1);
    if (states > line.size() + 2) return TOO_TIGHT;
    require(states <= MOST_STATES, "the runs are too long");
    const bool blames_oldest = !for_marks && size_of(line) <= LONGEST_BLAMING_OLDEST;
    auto add = [&]<std::size_t STATES>() {
        model.propagators.push_back(std::make_shared<Runs<STATES>>(std::move(line), lengths, blames_oldest));
    };
    if (states <= 64)
        add.operator()<64>();
    else if (states <= 128)
        add.operator()<128>();
    else
        add.operator()<MOST_STATES>();
    return ADDED;
}

int add_runs(Model& model, nb::handle lines, Literal first, int stride, nb::handle runs, bool for_marks) {
    const Items places = items_of(lines.ptr()), lengths = items_of(runs.ptr());
    require(first >= 0 && stride > 0 && places.size() == lengths.size(), "the lines are wrong");
    Added worst = ADDED;
    for (std::size_t line = 0; line < places.size(); ++line)
        worst = std::max(worst, add_line(model, places[line], first, stride, lengths[line], for_marks));
    return worst;
}

} // namespace

void bind_runs(nb::module_& module) { module.def("add_runs", add_runs); }

} // namespace cluegrid
