// The propagators on lines of cells.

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

bool add_runs(Model& model, nb::handle places, Literal first, int stride, nb::handle runs, bool for_marks) {
    // Blaming the oldest values takes time that grows with the square of a line's length.
    constexpr int MOST_STATES = 1024, LONGEST_BLAMING_OLDEST = 200;
    require(first >= 0 && stride > 0, "the scale is wrong");
    Literals line = numbers_in(places, (2 * model.variables - first + stride - 1) / stride);
    if (has_repeats(line)) return false;
    for (Literal& lit : line) lit = first + stride * lit;
    const std::vector<int> lengths = numbers_in(runs, MOST_STATES);
    const auto states = std::accumulate(lengths.begin(), lengths.end(), lengths.size() + 1);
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
    return true;
}

} // namespace

void bind_runs(nb::module_& module) { module.def("add_runs", add_runs); }

} // namespace cluegrid
