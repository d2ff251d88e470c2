// Groups and models.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../model.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

Groups windows(int rows, int cols, const std::vector<std::pair<int, int>>& offsets) {
    Groups groups;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            for (const auto& [down, right] : offsets)
                if (0 <= row + down && row + down < rows && 0 <= col + right && col + right < cols)
                    groups.add((row + down) * cols + col + right);
            groups.close();
        }
    }
    return groups;
}

// The slots of places that have `width` each: a group for each place or, `across`, one for each value.
Groups slots_of(const std::vector<int>& places, int width, bool across) {
    Groups groups;
    for (int outer = 0; outer < (across ? width : size_of(places)); ++outer) {
        for (int inner = 0; inner < (across ? size_of(places) : width); ++inner)
            groups.add(across ? places[inner] * width + outer : places[outer] * width + inner);
        groups.close();
    }
    return groups;
}

Groups shifted(const Groups& groups, int first, int last, int by) {
    Groups moved;
    for (int group = 0; group < groups.size(); ++group) {
        for (int member : groups[group]) moved.add(first <= member && member < last ? member + by : member);
        moved.close();
    }
    return moved;
}

int add_groups(Model& model, const Groups& groups) {
    require_below(groups.all_members(), model.variables);
    const int first = model.groups.size();
    model.groups.extend(groups);
    return first;
}

template <class Item> void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

void include(Model& model, const Model& other) {
    require(&other != &model && other.variables <= model.variables, "a model includes only a part of itself");
    model.groups.extend(other.groups);
    append(model.bounds, other.bounds);
    for (int end : std::span(other.formula_ends).subspan(1))
        model.formula_ends.push_back(model.clauses.size() + end);
    model.clauses.extend(other.clauses);
    append(model.propagators, other.propagators);
    append(model.facts, other.facts);
    append(model.preferred, other.preferred);
}

std::optional<nb::bytes> settled_values(const Model& model) {
    if (model.refuted || size_of(model.facts) != model.variables || model.has_constraints()) return {};
    std::string values(model.variables, OPEN);
    for (Literal fact : model.facts)
        if (std::exchange(values[variable_of(fact)], value_of(fact)) != OPEN) return {};
    return nb::bytes(values.data(), values.size());
}

} // namespace

void bind_models(nb::module_& module) {
    nb::class_<Groups>(module, "Groups")
        .def("__init__",
             [](Groups* self, nb::iterable rows) {
                 Groups groups;
                 for (nb::handle row : rows) {
                     if (!PyTuple_Check(row.ptr())) throw nb::type_error("groups are tuples");
                     for (nb::handle item : nb::borrow<nb::tuple>(row))
                         if (const int member = as_int(item); member >= 0) groups.add(member);
                     groups.close();
                 }
                 new (self) Groups(std::move(groups));
             })
        .def_static("windows", windows)
        .def_static("within",
                    [](const std::vector<int>& places, int width) { return slots_of(places, width, false); })
        .def_static("across",
                    [](const std::vector<int>& places, int width) { return slots_of(places, width, true); })
        .def("shifted", shifted)
        .def("has_repeats", &Groups::has_repeats)
        .def("__len__", &Groups::size);

    nb::class_<Propagator>(module, "Propagator");

    nb::class_<Model>(module, "Model")
        .def(nb::init<>())
        .def("copy", [](const Model& model) { return model; })
        .def("include", include)
        .def_rw("variables", &Model::variables)
        .def_rw("refuted", &Model::refuted)
        .def_prop_ro("sizes",
                     [](const Model& model) {
                         return std::tuple(model.groups.size(), model.formulas(), size_of(model.propagators),
                                           model.variables);
                     })
        .def("join_formulas",
             [](Model& model, int first) {
                 require_below(std::array{first}, model.formulas());
                 model.formula_ends.erase(model.formula_ends.begin() + first + 1,
                                          model.formula_ends.end() - 1);
             })
        .def("has_constraints", &Model::has_constraints)
        .def("settled_values", settled_values)
        .def("add_facts",
             [](Model& model, const std::vector<Literal>& facts) {
                 require_below(facts, 2 * model.variables);
                 append(model.facts, facts);
             })
        .def("prefer",
             [](Model& model, const std::vector<Literal>& literals) {
                 require_below(literals, 2 * model.variables);
                 append(model.preferred, literals);
             })
        .def("add_clauses",
             [](Model& model, const Groups& clauses) {
                 require_below(clauses.all_members(), 2 * model.variables);
                 for (int clause = 0; clause < clauses.size(); ++clause) model.add_clause(clauses[clause]);
                 model.formula_ends.push_back(model.clauses.size());
             })
        .def("add_propagator",
             [](Model& model, const Propagator& propagator) {
                 require_below(propagator.literals(), 2 * model.variables);
                 model.propagators.push_back(propagator.copy());
             })
        .def("set_loop", [](Model& model, std::shared_ptr<Graph> graph) { model.loop = std::move(graph); })
        .def("count_all",
             [](Model& model, const Groups& groups, int least, int most, bool by_twos) {
                 const int first = add_groups(model, groups);
                 model.bounds.resize(model.groups.size(), {least, most, by_twos});
                 return first;
             })
        .def("count_each",
             [](Model& model, const Groups& groups, nb::tuple numbers) {
                 if (size_of(numbers) != groups.size()) throw std::invalid_argument("one number a group");
                 const int first = add_groups(model, groups);
                 for (nb::handle item : numbers) {
                     const int number = as_int(item);
                     model.bounds.push_back({number, number, 0});
                 }
                 return first;
             })
        .def("count",
             [](const Model& model, int count) {
                 const Bounds& bounds = model.bounds.at(count);
                 const auto members = model.groups[count];
                 return std::tuple(std::vector(members.begin(), members.end()), bounds.least, bounds.most,
                                   1 + bounds.by_twos);
             })
        .def("binding_counts", [](const Model& model, int first, int last) {
            std::vector<int> counts;
            for (int count = first; count < last; ++count)
                if (model.bounds.at(count).binds()) counts.push_back(count);
            return counts;
        });
}

} // namespace cluegrid
