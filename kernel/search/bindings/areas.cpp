// The propagators on shaded cells and the areas that they form.

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include "../propagators/arms.hpp"
#include "../propagators/connected.hpp"
#include "../propagators/pairing.hpp"
#include "../propagators/sized.hpp"
#include "../propagators/unlike.hpp"
#include "../propagators/ways.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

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

void bind_areas(nb::module_& module) {
    module.def("connected", connected).def("sized", sized).def("arms", arms).def("unlike", unlike);
    module.def("pairing", pairing).def("ways", ways);
}

} // namespace cluegrid
