// Runs along lines of cells.

#include <climits>
#include <numeric>

#include "../model.hpp"
#include "../presolve/lines.hpp"
#include "../propagators/runs.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

// Without the numbers below `least`.
Groups groups_in(nb::handle lists, int least, int limit) {
    Groups groups;
    for (PyObject* list : items_of(lists.ptr())) {
        for (PyObject* item : items_of(list)) {
            const int number = as_int(item);
            if (number < 0 || number >= limit) throw std::out_of_range("index out of range");
            if (number >= least) groups.add(number);
        }
        groups.close();
    }
    return groups;
}

std::size_t states_of(std::span<const int> lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), lengths.size() + 1);
}

Made runs_along(Literals line, std::span<const int> lengths, bool for_marks) {
    // Blaming the oldest values takes time that grows with the square of a line's length.
    constexpr int MOST_STATES = 1024, LONGEST_BLAMING_OLDEST = 200;
    const bool blames_oldest = !for_marks && size_of(line) <= LONGEST_BLAMING_OLDEST;
    const std::size_t states = states_of(lengths);
    require(states <= MOST_STATES, "the runs are too long");
    if (states <= 64) return std::make_shared<Runs<64>>(std::move(line), lengths, blames_oldest);
    if (states <= 128) return std::make_shared<Runs<128>>(std::move(line), lengths, blames_oldest);
    return std::make_shared<Runs<MOST_STATES>>(std::move(line), lengths, blames_oldest);
}

int add_runs(Model& model, nb::handle each_line, Literal first, int stride, nb::handle each_lengths,
             bool for_marks, nb::handle check) {
    require(first >= 0 && stride > 0, "the scale is wrong");
    const int places = (2 * model.variables - first + stride - 1) / stride;
    const Groups lines = groups_in(each_line, 0, places), runs = groups_in(each_lengths, 1, INT_MAX);
    require(lines.size() == runs.size(), "some runs for each line");
    if (lines.has_repeats()) return REPEATED;
    bool settles = !for_marks && lines.size() > 1;
    for (int line = 0; line < lines.size(); ++line) {
        if (states_of(runs[line]) > lines[line].size() + 2) return IMPOSSIBLE;
        settles &= size_of(lines[line]) <= LONGEST_SETTLED_LINE;
    }
    Pulse pulse = pulse_from(check);
    const auto values = settles ? settle_lines(lines, runs, places, pulse) : std::nullopt;
    if (settles && !values) return IMPOSSIBLE;
    for (int place = 0; settles && place < places; ++place)
        if ((*values)[place] != OPEN)
            model.facts.push_back((first + stride * place) ^ ((*values)[place] == OFF));
    for (int line = 0; line < lines.size(); ++line) {
        if (settles && std::ranges::none_of(lines[line], [&](int place) { return (*values)[place] == OPEN; }))
            continue;
        Literals literals;
        for (int place : lines[line]) literals.push_back(first + stride * place);
        model.propagators.push_back(runs_along(std::move(literals), runs[line], for_marks));
    }
    return ADDED;
}

} // namespace

void bind_runs(nb::module_& module) { module.def("add_runs", add_runs); }

} // namespace cluegrid
