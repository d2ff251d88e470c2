// Exact covers by boxes.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../boxes.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

using AnchorTuples = std::vector<std::tuple<int, int, int>>;
using BoxTuple = std::tuple<int, int, int, int, int>;

BoxTuple as_tuple(const Box& box) { return {box.row, box.col, box.height, box.width, box.anchor}; }

std::vector<Anchor> anchors_on(const BoxGrid& grid, const AnchorTuples& tuples) {
    std::vector<Anchor> anchors;
    for (const auto& [cell, least, most] : tuples) {
        require_below(std::array{cell}, grid.rows * grid.cols);
        anchors.push_back({cell, std::max(least, 1), most});
    }
    return anchors;
}

std::optional<std::vector<BoxTuple>> list_boxes(int rows, int cols, const AnchorTuples& anchors, int limit,
                                                nb::handle check) {
    Pulse pulse = pulse_from(check);
    const BoxGrid grid{rows, cols};
    const auto boxes = grid.boxes(anchors_on(grid, anchors), limit, pulse);
    if (!boxes) return std::nullopt;
    std::vector<BoxTuple> tuples;
    for (const Box& box : *boxes) tuples.push_back(as_tuple(box));
    return tuples;
}

} // namespace

void bind_boxes(nb::module_& module) {
    module.def("boxes", list_boxes, WithoutGil());
    module
        .def(
            "cover_with_boxes",
            [](Model& model, int rows, int cols, const AnchorTuples& anchors, bool edges, bool prune,
               int box_limit, std::int64_t area_limit, nb::handle check) {
                if (model.groups.size() > 0)
                    throw std::invalid_argument("the cover must be a model's first counts");
                Pulse pulse = pulse_from(check);
                const BoxGrid grid{rows, cols};
                auto boxes = grid.boxes(anchors_on(grid, anchors), box_limit, pulse);
                if (boxes && prune) grid.drop_misfits(*boxes, pulse);
                if (!boxes || total_area(*boxes) > area_limit) return NONE;
                const int first = model.groups.size();
                grid.cover(model, std::move(*boxes), edges, pulse);
                return first;
            },
            WithoutGil())
        .def("box_of", [](const Model& model,
                          int variable) { return as_tuple(model.boxes.at(variable - model.first_box)); })
        .def("chosen_boxes", [](const Model& model, nb::bytes values) {
            if (size_of(values) != model.variables) throw std::invalid_argument("one value a variable");
            std::vector<std::tuple<int, int, int, int>> chosen;
            const char* value = values.c_str() + model.first_box;
            for (const Box& box : model.boxes)
                if (*value++ == ON) chosen.emplace_back(box.row, box.col, box.height, box.width);
            return chosen;
        });
}

} // namespace cluegrid
