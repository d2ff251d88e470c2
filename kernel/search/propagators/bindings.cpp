// The Python face of the propagators. _search.pyi describes it.

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../model.hpp"
#include "../python.hpp"
#include "acyclic.hpp"
#include "arms.hpp"
#include "connected.hpp"
#include "diagram.hpp"
#include "matching.hpp"
#include "pairing.hpp"
#include "runs.hpp"
#include "sized.hpp"
#include "unlike.hpp"
#include "ways.hpp"

namespace cluegrid {
namespace {

using Literals = std::vector<Literal>;
using Made = std::shared_ptr<Propagator>;

void require(bool holds, const char* what) {
    if (!holds) throw std::invalid_argument(what);
}

Made runs(Literals line, const std::vector<int>& lengths) {
    constexpr int MOST_STATES = 1024;
    require_below(lengths, MOST_STATES);
    const auto states = std::accumulate(lengths.begin(), lengths.end(), lengths.size() + 1);
    require(states <= MOST_STATES, "the runs are too long");
    if (states <= 64) return std::make_shared<Runs<64>>(std::move(line), lengths);
    if (states <= 128) return std::make_shared<Runs<128>>(std::move(line), lengths);
    return std::make_shared<Runs<MOST_STATES>>(std::move(line), lengths);
}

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

Made connected(const Groups& neighbours, Literals literals, int size) {
    require(size_of(literals) <= neighbours.size(), "at most one literal a node");
    require_below(neighbours.all_members(), neighbours.size());
    return std::make_shared<Connected>(std::make_shared<Groups>(neighbours), std::move(literals), size);
}

Made sized(std::shared_ptr<Groups> neighbours, Literals literals, int least, int most) {
    require(size_of(literals) == neighbours->size(), "one literal a node");
    require(0 < least && least <= most && most <= size_of(literals), "the sizes are out of range");
    require_below(neighbours->all_members(), neighbours->size());
    return std::make_shared<Sized>(std::move(neighbours), std::move(literals), least, most);
}

Made arms(const Groups& rows, int total) { return std::make_shared<Arms>(rows, total); }

Made unlike(const Groups& rows) {
    for (int row = 1; row < rows.size(); ++row)
        require(rows[row].size() == rows[0].size(), "the rows must be equally long");
    require(rows.size() < 1 << 15, "there are too many rows");
    return std::make_shared<Unlike>(rows);
}

Made acyclic(int points, const Groups& ends, Literals literals) {
    require(size_of(literals) == ends.size(), "one literal an edge");
    for (int edge = 0; edge < ends.size(); ++edge) require(ends[edge].size() == 2, "two ends an edge");
    require_below(ends.all_members(), points);
    return std::make_shared<Acyclic>(points, ends, std::move(literals));
}

Made pairing(const Groups& spots_of, Literals literals) {
    require_below(spots_of.all_members(), size_of(literals));
    return std::make_shared<Pairing>(spots_of, std::move(literals));
}

Made ways(Literals literals, int closed, const Groups& lists) {
    require_below(lists.all_members(), size_of(literals));
    require_below(std::array{closed}, size_of(literals) + 1);
    return std::make_shared<Ways>(std::move(literals), closed, lists);
}

} // namespace

void bind_propagators(nb::module_& module) {
    nb::class_<Propagator>(module, "Propagator");
    nb::class_<Diagram>(module, "Diagram").def(nb::new_(&diagram));
    module.def("runs", runs).def("follows", follows).def("matching", matching).def("connected", connected);
    module.def("sized", sized).def("arms", arms).def("unlike", unlike).def("acyclic", acyclic);
    module.def("pairing", pairing).def("ways", ways);
}

} // namespace cluegrid
