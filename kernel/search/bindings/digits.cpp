// Places that have several values: their propagators, and search on their candidates.

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../candidates/backtracking.hpp"
#include "../propagators/diagram.hpp"
#include "../propagators/matching.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

Diagram diagram(int nodes, int choices, const std::vector<std::vector<std::tuple<int, int, int>>>& layers) {
    require(nodes > 0 && choices > 0 && choices <= Diagram::MOST_CHOICES, "the diagram's size is wrong");
    Diagram made{nodes, choices, {}};
    for (const auto& arcs : layers) {
        made.layers.emplace_back();
        for (const auto& [from, choice, to] : arcs) {
            require_below(std::array{from, to}, nodes);
            require_below(std::array{choice}, choices);
            made.layers.back().push_back({from, choice, to});
        }
    }
    return made;
}

Made follows(std::shared_ptr<Diagram> diagram, Literals literals) {
    require(literals.size() == diagram->layers.size() * diagram->choices, "one literal a choice");
    return std::make_shared<FollowsDiagram>(std::move(diagram), std::move(literals));
}

Made matching(Literals literals, int values) {
    require(values > 0 && values <= Matching::MOST_VALUES && literals.size() % values == 0,
            "one literal a value");
    return std::make_shared<Matching>(std::move(literals), values);
}

constexpr int FURTHEST_LOWEST = 1 << 20;

// Any number that is further from 0 is just as far out of reach.
std::int64_t clamped(nb::handle number) {
    constexpr long long FAR = 1LL << 40;
    require(PyLong_Check(number.ptr()), "a whole number is needed");
    int overflow = 0;
    const long long value = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    return overflow ? overflow * FAR : std::clamp(value, -FAR, FAR);
}

// It is good until the next call.
std::span<const int> places_in(const Restrictions& restrictions, nb::tuple given) {
    static thread_local std::vector<int> places;
    places.clear();
    for (nb::handle place : given) places.push_back(as_int(place));
    require_below(places, size_of(restrictions.allowed));
    return places;
}

// After `leave_out`, since a place that takes no value cannot keep its given.
void give(Restrictions& self, nb::tuple clues) {
    require(clues.size() == self.allowed.size(), "one clue a place");
    for (int place : self.valueless) self.refuted |= PyLong_Check(PyTuple_GET_ITEM(clues.ptr(), place)) != 0;
    auto allowed = self.allowed.begin();
    for (nb::handle clue : clues)
        *allowed++ &= PyLong_Check(clue.ptr()) ? self.value_of(clamped(clue)) : self.all_values();
}

nb::tuple solve(Restrictions& self, nb::handle check) {
    const int lowest = self.lowest;
    Restrictions taken = std::exchange(self, Restrictions(0, lowest, self.width));
    FirstSolutions found;
    {
        gil::Released released;
        found = first_solutions(std::move(taken), pulse_from(check));
    }
    nb::list solutions;
    for (const auto& values : found.solutions) {
        solutions.append(tuple_from(values.size(), [&](std::size_t place) {
            return values[place] == NONE ? nb::none() : nb::object(nb::int_(lowest + values[place]));
        }));
    }
    return nb::make_tuple(solutions, found.are_all);
}

void bind_restrictions(nb::module_& module) {
    nb::class_<Restrictions>(module, "Restrictions")
        .def("__init__",
             [](Restrictions* self, int places, int lowest, int width) {
                 require(places >= 0 && -FURTHEST_LOWEST <= lowest && lowest <= FURTHEST_LOWEST &&
                             width > 0 && width <= Restrictions::MOST_VALUES,
                         "the places or their values are out of range");
                 new (self) Restrictions(places, lowest, width);
             })
        .def("extend",
             [](Restrictions& self, const Restrictions& more) {
                 require(&self != &more && self.allowed.size() == more.allowed.size() &&
                             self.lowest == more.lowest && self.width == more.width,
                         "the places or their values differ");
                 self.extend(more);
             })
        .def("give", give)
        .def("leave_out",
             [](Restrictions& self, nb::tuple places) {
                 std::ranges::copy(places_in(self, places), std::back_inserter(self.valueless));
             })
        .def("distinct",
             [](Restrictions& self, nb::tuple places, int count) {
                 self.add_distinct(places_in(self, places), std::clamp(count, 0, self.width));
             })
        .def("apart",
             [](Restrictions& self, const Groups& groups, nb::handle number) {
                 require_below(groups.all_members(), size_of(self.allowed));
                 self.add_apart(groups, self.value_of(clamped(number)));
             })
        .def("distinct_sum",
             [](Restrictions& self, nb::tuple places, nb::handle amount) {
                 return self.add_distinct_sum(places_in(self, places), clamped(amount));
             })
        .def("arithmetic",
             [](Restrictions& self, nb::tuple places, nb::handle amount, std::string_view signs) {
                 auto has = [&](char sign) { return signs.find(sign) != signs.npos; };
                 return self.add_arithmetic(places_in(self, places), clamped(amount),
                                            {has('+'), has('-'), has('*'), has('/')});
             })
        .def("follow",
             [](Restrictions& self, nb::tuple places, std::shared_ptr<Diagram> diagram) {
                 require(places.size() == diagram->layers.size() && diagram->choices == self.width,
                         "one layer a place, and one choice a value");
                 self.add(places_in(self, places),
                          {.kind = Restriction::DIAGRAM, .diagram = std::move(diagram)});
             })
        .def("keeps_apart", [](const Restrictions& self,
                               nb::tuple places) { return self.keeps_apart(places_in(self, places)); })
        .def("solve", solve);
}

} // namespace

void bind_digits(nb::module_& module) {
    nb::class_<Diagram>(module, "Diagram").def(nb::new_(&diagram));
    module.def("follows", follows).def("matching", matching);
    bind_restrictions(module);
}

} // namespace cluegrid
