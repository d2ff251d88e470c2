// The reasoner, and the presolve.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../presolve/presolve.hpp"
#include "../reasoning/reasoner.hpp"
#include "python.hpp"

namespace cluegrid {

namespace {

void presolve_checked(Model& model, int slots, nb::handle check) {
    require_below(std::array{slots}, model.variables + 1);
    require(!model.loop || model.loop->edge_points.size() <= slots, "the loop's edges are slots");
    presolve(model, slots, pulse_from(check));
}

} // namespace

void bind_reasoner(nb::module_& module) {
    using Numbers = std::vector<int>;
    using Studies = std::vector<std::tuple<int, Numbers, Numbers, int, int, int, bool>>;
    using Detail = std::tuple<int, int, bool, Numbers, Numbers, Numbers, Numbers, Numbers, Studies, Numbers,
                              Numbers, Numbers, int, std::vector<Knack>, Numbers, int, std::pair<int, int>>;
    nb::class_<Knack>(module, "Knack");
    module.def("growth", [](const Groups& beside, int first_propagator) {
        require_below(beside.all_members(), beside.size());
        return growth(std::make_shared<const Groups>(beside), first_propagator);
    });
    module.def("routing",
               [](int cells, const Groups& ends, const Groups& pairs, bool everywhere, int propagator) {
                   require_below(ends.all_members(), cells);
                   require_below(pairs.all_members(), cells);
                   return routing({ends, ends.transposed(cells), pairs, everywhere, propagator});
               });
    module.def("presolve", presolve_checked, WithoutGil());
    nb::class_<Reasoner>(module, "Reasoner")
        .def(
            "__init__",
            [](Reasoner* self, const Model& model, int slots, int max_level, bool tracing,
               std::vector<std::pair<Numbers, Numbers>> patterns, Numbers dormant, nb::handle check,
               std::optional<Detail> detail, bool unique, Numbers colours) {
                require_below(std::array{slots}, model.variables + 1);
                require_below(dormant, model.groups.size());
                Reasoner::Settings settings{slots, max_level, tracing, {}, std::move(dormant)};
                require_below(colours, model.loop ? 2 * model.loop->cell_edges.size() : 0);
                settings.outlook = {unique, std::move(colours)};
                if (detail) {
                    auto& [answer_slots, width, amounts, routine, formulas, levels, sums, wide, studies,
                           inverted, asides, denying, helper_level, knacks, shapes, few_marks,
                           short_what_ifs] = *detail;
                    require_below(routine, model.groups.size());
                    require_below(sums, size_of(model.propagators));
                    require_below(std::array{answer_slots}, slots + 1);
                    if (width < 1 || answer_slots % width || levels.size() != model.propagators.size() ||
                        size_of(formulas) != model.formulas())
                        throw std::invalid_argument("the detail does not fit the model");
                    settings.detail = {answer_slots, width,  amounts, routine,   formulas,      levels,
                                       sums,         wide,   {},      inverted,  asides,        denying,
                                       helper_level, knacks, shapes,  few_marks, short_what_ifs};
                    require_below(shapes, size_of(model.propagators));
                    require_below(inverted, model.groups.size());
                    require_below(denying, size_of(model.propagators));
                    require_below(wide, size_of(model.propagators));
                    const std::array sizes{model.groups.size(), model.formulas(), size_of(model.propagators)};
                    auto exists = [&](int each) { return each >= 0 && each / 3 < sizes[each % 3]; };
                    for (auto& [name, subjects, minded, level, others, links, formulas_link] : studies) {
                        if (!std::ranges::all_of(subjects, exists) || !std::ranges::all_of(minded, exists))
                            throw std::invalid_argument("a study does not fit the model");
                        settings.detail->studies.push_back(
                            {name, subjects, minded, level, others, links, formulas_link});
                    }
                }
                for (auto& [counts, marks] : patterns) {
                    require_below(counts, model.groups.size());
                    require_below(marks, 2 * slots);
                    settings.patterns.push_back({std::move(counts), std::move(marks)});
                }
                gil::Released released;
                new (self) Reasoner(model, std::move(settings), pulse_from(check));
            },
            nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
            nb::arg().none() = nb::none(), nb::arg() = false, nb::arg() = Numbers(), nb::keep_alive<1, 2>(),
            nb::keep_alive<1, 8>())
        .def("give",
             [](Reasoner& reasoner, const Numbers& marks) {
                 require_below(marks, 2 * reasoner.workings().slots);
                 reasoner.give(marks);
             })
        .def("wake",
             [](Reasoner& reasoner, const Numbers& counts) {
                 require_below(counts, reasoner.workings().counts());
                 reasoner.wake(counts);
             })
        .def(
            "steps",
            [](Reasoner& reasoner, int most) {
                while (most-- > 0 && reasoner.step()) continue;
            },
            WithoutGil())
        .def(
            "advance",
            [](Reasoner& reasoner) {
                return reasoner.advance() ? size_of(reasoner.workings().events) - 1 : NONE;
            },
            WithoutGil())
        .def(
            "split",
            [](Reasoner& reasoner, const Numbers& wrong, const Groups& beside, long long budget) {
                const Workings& work = reasoner.workings();
                require_below(wrong, 2 * work.answer_slots);
                require_below(beside.all_members(), beside.size());
                if (beside.size() * work.width != work.answer_slots || !work.tracing)
                    throw std::invalid_argument("the places do not fit the reasoner");
                return reasoner.split(wrong, beside, budget) ? size_of(work.events) - 1 : NONE;
            },
            WithoutGil())
        .def_prop_ro("spent", &Reasoner::spent)
        .def("tidy",
             [](Reasoner& reasoner) {
                 const auto& made = reasoner.workings().trail().literals();
                 const int before = size_of(made);
                 reasoner.tidy();
                 return Numbers(made.begin() + before, made.end());
             })
        .def("finish", &Reasoner::finish, WithoutGil())
        .def("push", &Reasoner::push)
        .def("pop",
             [](Reasoner& reasoner) {
                 require_below(std::array{0}, reasoner.depth());
                 reasoner.pop();
             })
        .def("event",
             [](const Reasoner& reasoner, int index) {
                 const Event& e = reasoner.workings().events.at(index);
                 return nb::make_tuple(static_cast<int>(e.kind), e.level, e.subject, e.other, e.detail,
                                       e.clash, e.marks, e.causes, e.counts, e.free, e.silent);
             })
        .def("position",
             [](const Reasoner& reasoner) {
                 return values_as_bytes(reasoner.workings(), reasoner.workings().slots);
             })
        .def_prop_ro("complete", [](const Reasoner& reasoner) { return reasoner.workings().complete(); })
        .def_prop_ro("clashed", [](const Reasoner& reasoner) { return reasoner.workings().clashed(); });
}

} // namespace cluegrid
