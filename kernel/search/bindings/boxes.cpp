// Exact covers by boxes.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "../boxes.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

using Areas = std::pair<int, int>; // the least and the most that a "?" may have
using BoxTuple = std::tuple<int, int, int, int, int>;

BoxTuple as_tuple(const Box& box) { return {box.row, box.col, box.height, box.width, box.anchor}; }

std::vector<Anchor> anchors_in(const BoxGrid& grid, nb::tuple clues, Areas hidden) {
    require(size_of(clues) == grid.rows * grid.cols, "one clue a cell");
    std::vector<Anchor> anchors;
    for (int cell = 0; PyObject* clue : items_of(clues.ptr())) {
        if (PyLong_Check(clue)) {
            anchors.push_back({cell, std::max(as_int(clue), 1), as_int(clue)});
        } else if (PyUnicode_Check(clue) && PyUnicode_CompareWithASCIIString(clue, "?") == 0) {
            anchors.push_back({cell, std::max(hidden.first, 1), hidden.second});
        }
        ++cell;
    }
    return anchors;
}

std::optional<std::vector<BoxTuple>> list_boxes(int rows, int cols, nb::tuple clues, Areas hidden, int limit,
                                                nb::handle check) {
    const BoxGrid grid{rows, cols};
    const auto anchors = anchors_in(grid, clues, hidden);
    const gil::Released released;
    Pulse pulse = pulse_from(check);
    const auto boxes = grid.boxes(anchors, limit, pulse);
    if (!boxes) return std::nullopt;
    std::vector<BoxTuple> tuples;
    for (const Box& box : *boxes) tuples.push_back(as_tuple(box));
    return tuples;
}

bool cover_with_boxes(Model& model, int rows, int cols, nb::tuple clues, Areas hidden, bool for_marks,
                      int box_limit, std::int64_t area_limit, nb::handle check) {
    require(model.groups.size() == 0, "the cover must be a model's first counts");
    const BoxGrid grid{rows, cols};
    const auto anchors = anchors_in(grid, clues, hidden);
    const gil::Released released;
    Pulse pulse = pulse_from(check);
    auto boxes = grid.boxes(anchors, box_limit, pulse);
    if (!boxes) return false;
    if (!for_marks) {
        if (grid.narrow(*boxes, pulse)) {
            grid.lay(model, std::move(*boxes));
            return true;
        }
        grid.drop_misfits(*boxes, pulse);
    }
    if (total_area(*boxes) > area_limit) return false;
    grid.cover(model, std::move(*boxes), for_marks, pulse);
    return true;
}

} // namespace

void bind_boxes(nb::module_& module) {
    module.def("boxes", list_boxes);
    module.def("cover_with_boxes", cover_with_boxes);
    module
        .def("box_of", [](const Model& model,
                          int variable) { return as_tuple(model.boxes.at(variable - model.first_box)); })
        .def("chosen_boxes", [](const Model& model, nb::bytes values) {
            if (size_of(values) != model.variables) throw std::invalid_argument("one value a variable");
            std::vector<Box> chosen;
            const char* value = values.c_str() + model.first_box;
            for (const Box& box : model.boxes)
                if (*value++ == ON) chosen.push_back(box);
            std::ranges::sort(chosen, {},
                              [](const Box& box) { return std::int64_t{box.row} << 32 | box.col; });
            return tuple_from(chosen.size(), [&](std::size_t at) {
                const auto [row, col, height, width, anchor] = chosen[at];
                return tuple_from(4, [sizes = std::array{row, col, height, width}](std::size_t k) {
                    return nb::int_(sizes[k]);
                });
            });
        });
}

} // namespace cluegrid
