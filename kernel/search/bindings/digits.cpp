// The propagators on places that have several values.

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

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

} // namespace

void bind_digits(nb::module_& module) {
    nb::class_<Diagram>(module, "Diagram").def(nb::new_(&diagram));
    module.def("follows", follows).def("matching", matching);
}

} // namespace cluegrid
