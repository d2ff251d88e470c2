// The propagators on lines of cells.

#include <numeric>

#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include "../propagators/runs.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

Made runs(Literals line, const std::vector<int>& lengths) {
    constexpr int MOST_STATES = 1024;
    require_below(lengths, MOST_STATES);
    const auto states = std::accumulate(lengths.begin(), lengths.end(), lengths.size() + 1);
    require(states <= MOST_STATES, "the runs are too long");
    if (states <= 64) return std::make_shared<Runs<64>>(std::move(line), lengths);
    if (states <= 128) return std::make_shared<Runs<128>>(std::move(line), lengths);
    return std::make_shared<Runs<MOST_STATES>>(std::move(line), lengths);
}

} // namespace

void bind_runs(nb::module_& module) { module.def("runs", runs); }

} // namespace cluegrid
