#include <nanobind/nanobind.h>

#include <cstring>
#include <stdexcept>

#include "../gil.hpp"
#include "descent.hpp"
#include "instructions.hpp"
#include "walk.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace flips;

namespace {

void require(bool condition, const char* complaint) {
    if (!condition) throw std::invalid_argument(complaint);
}

void make_problem(Problem* place, const nb::bytes& packed, size_t cols, int objective, bool strict) {
    std::vector<Sum> cells(packed.size() / sizeof(Sum));
    require(cols > 0 && !cells.empty() && cells.size() % cols == 0, "the cells do not fill whole rows");
    require(objective >= 0 && objective <= static_cast<int>(Objective::any), "no such objective");
    std::memcpy(cells.data(), packed.c_str(), cells.size() * sizeof(Sum));
    const gil::Released unlocked;
    new (place) Problem(std::move(cells), cols, static_cast<Objective>(objective), strict);
}

// Runs a search without the GIL. What `should_stop` raises, such as KeyboardInterrupt, passes through.
template <class Search> nb::tuple run(Sum bound, const nb::callable& should_stop, Search search) {
    Best best{bound, {}, {}};
    Pacer pacer([&] { return gil::holding([&] { return static_cast<bool>(nb::bool_(should_stop())); }); });
    bool finished = true;
    try {
        const gil::Released unlocked;
        search(best, pacer);
    } catch (const Stopped&) {
        finished = false;
    }
    return nb::make_tuple(best.cost, nb::bytes(best.rows.data(), best.rows.size()),
                          nb::bytes(best.cols.data(), best.cols.size()), finished);
}

nb::tuple run_descents(const Problem& problem, size_t attempts, std::uint64_t seed, Sum bound,
                       const nb::callable& should_stop) {
    return run(bound, should_stop,
               [&](Best& best, Pacer& pacer) { descend(problem, attempts, seed, best, pacer); });
}

// The free columns come first, and are not flipped.
Flips starting_flips(const Problem& problem, const nb::bytes& fixed) {
    require(fixed.size() <= problem.cols && problem.cols - fixed.size() < 64, "0 to 63 columns can be free");
    Flips cols(problem.cols - fixed.size());
    for (size_t k = 0; k < fixed.size(); ++k) cols.push_back(fixed.c_str()[k] != 0);
    return cols;
}

nb::tuple run_walk(const Problem& problem, const nb::bytes& fixed, Sum bound, const nb::callable& should_stop,
                   int instructions) {
    require(instructions >= 0 && instructions <= static_cast<int>(best_instructions()),
            "this processor lacks those instructions");
    const Flips cols = starting_flips(problem, fixed);
    const size_t free_cols = problem.cols - fixed.size();
    return run(bound, should_stop, [&](Best& best, Pacer& pacer) {
        walk(problem, cols, free_cols, static_cast<InstructionSet>(instructions), best, pacer);
    });
}

nb::bytes run_census(const Problem& problem, const nb::bytes& fixed, const nb::callable& check) {
    require(problem.objective == Objective::any, "a census has no objective");
    const Flips cols = starting_flips(problem, fixed);
    const size_t free_cols = problem.cols - fixed.size();
    Flips census;
    run(1, check, [&](Best& best, Pacer& pacer) {
        best.census = &census;
        walk(problem, cols, free_cols, best_instructions(), best, pacer);
    });
    return nb::bytes(census.data(), census.size());
}

} // namespace

NB_MODULE(_flips, module) {
    const int best = static_cast<int>(best_instructions());
    module.attr("BEST_INSTRUCTIONS") = best;
    nb::class_<Problem>(module, "Problem")
        .def("__init__", make_problem, "cells"_a, "cols"_a, "objective"_a, "strict"_a)
        .def_prop_ro("least_cost", &Problem::least_cost)
        .def("descend", run_descents, "attempts"_a, "seed"_a, "bound"_a, "should_stop"_a)
        .def("walk", run_walk, "fixed"_a, "bound"_a, "should_stop"_a, "instructions"_a = best)
        .def("census", run_census, "fixed"_a, "check"_a);
}
