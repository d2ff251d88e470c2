#include "boxes.hpp"

#include <algorithm>
#include <array>

namespace cluegrid {

namespace {

// The rows and columns that a box could use before it met another anchor in line with its own.
struct Reach {
    int top, left, bottom, right;
};

std::vector<Reach> reaches_of(const BoxGrid& grid, const std::vector<Anchor>& anchors) {
    const int cols = grid.cols;
    std::vector<Reach> reaches(anchors.size(), {0, 0, grid.rows, cols});
    std::vector<int> last_in_col(cols, NONE);
    for (int number = 0; number < size_of(anchors); ++number) {
        const int row = anchors[number].cell / cols, col = anchors[number].cell % cols;
        if (const int above = std::exchange(last_in_col[col], number); above != NONE)
            reaches[above].bottom = row, reaches[number].top = anchors[above].cell / cols + 1;
        if (number > 0 && anchors[number - 1].cell >= row * cols)
            reaches[number - 1].right = col, reaches[number].left = anchors[number - 1].cell - row * cols + 1;
    }
    return reaches;
}

} // namespace

std::optional<std::vector<Box>> BoxGrid::boxes(const std::vector<Anchor>& anchors, int limit,
                                               Pulse& pulse) const {
    // before[point] counts the anchors above and left of a lattice point.
    const int stride = cols + 1;
    std::vector<int> before((rows + 1) * stride);
    for (const Anchor& anchor : anchors)
        before[(anchor.cell / cols + 1) * stride + anchor.cell % cols + 1] = 1;
    for (int row = 1; row <= rows; ++row)
        for (int at = row * stride + 1; at < (row + 1) * stride; ++at)
            before[at] += before[at - 1] + before[at - stride] - before[at - stride - 1];

    const std::vector<Reach> reaches = reaches_of(*this, anchors);
    std::vector<Box> found;
    int count = 0;
    for (int number = 0; const auto& [cell, least, most] : anchors) {
        const int row = cell / cols, col = cell % cols;
        const Reach reach = reaches[number++];
        for (int height = 1; height <= std::min(reach.bottom - reach.top, most); ++height) {
            const int first_top = std::max(reach.top, row - height + 1),
                      last_top = std::min(row, reach.bottom - height);
            for (int width = (least + height - 1) / height;
                 width <= reach.right - reach.left && width * height <= most; ++width) {
                const int first_left = std::max(reach.left, col - width + 1),
                          last_left = std::min(col, reach.right - width);
                const int so_far = count;
                for (int top = first_top; top <= last_top; ++top) {
                    if (count + width > size_of(found))
                        found.resize(count + width + std::min(8 * size_of(anchors), 1024));
                    const int *upper = &before[top * stride], *lower = upper + height * stride;
                    for (int left = first_left; left <= last_left; ++left) {
                        found[count] = {top, left, height, width, cell};
                        count += lower[left + width] - lower[left] - upper[left + width] + upper[left] == 1;
                    }
                }
                if (count > limit) return std::nullopt;
                pulse.tick(height * width);
                if (count == so_far) break; // nothing wider fits either
            }
            pulse.tick();
        }
    }
    found.resize(count);
    return found;
}

// In a tiling, a box's corner is the grid's corner, or meets the mirrored corner of a box beside or above it.
void BoxGrid::drop_misfits(std::vector<Box>& boxes, Pulse& pulse) const {
    constexpr int RIGHT = 1, BOTTOM = 2;
    auto point = [&](const Box& box, int corner) {
        return (box.row + (corner & BOTTOM ? box.height : 0)) * (cols + 1) + box.col +
               (corner & RIGHT ? box.width : 0);
    };
    const Box frame{0, 0, rows, cols, NONE};
    std::vector<std::array<int, 4>> corners((rows + 1) * (cols + 1));
    for (int corner = 0; corner < 4; ++corner) {
        ++corners[point(frame, corner)][corner ^ RIGHT];
        for (const Box& box : boxes) ++corners[point(box, corner)][corner];
    }
    auto misfit = [&](const Box& box) {
        bool fits = true;
        for (int corner = 0; corner < 4; ++corner) {
            const auto& here = corners[point(box, corner)];
            fits &= here[corner ^ RIGHT] + here[corner ^ BOTTOM] > 0;
        }
        for (int corner = 0; !fits && corner < 4; ++corner) --corners[point(box, corner)][corner];
        return !fits;
    };
    // Stop once a pass gains little; search finds the rest.
    while (std::erase_if(boxes, misfit) > boxes.size() / 64) pulse.tick(size_of(boxes));
}

void BoxGrid::lay(Model& model, std::vector<Box> tiling) const {
    model.first_box = model.variables;
    model.boxes = std::move(tiling);
    while (model.variables < model.first_box + size_of(model.boxes))
        model.facts.push_back(literal(model.variables++, true));
    model.groups = Groups::gathered(rows * cols, [](auto) {});
    model.bounds.resize(rows * cols);
}

void BoxGrid::cover(Model& model, std::vector<Box> boxes, bool edges, Pulse& pulse) const {
    model.first_box = model.variables;
    model.covered_cells = rows * cols;
    model.covered_cols = cols;
    model.variables += size_of(boxes);
    model.groups.extend(Groups::gathered(rows * cols, [&](auto visit) {
        int variable = model.first_box;
        for (const Box& box : boxes) {
            for (int row = box.row; row < box.row + box.height; ++row)
                for (int col = box.col; col < box.col + box.width; ++col) visit(row * cols + col, variable);
            pulse.tick(box.height * box.width);
            ++variable;
        }
    }));
    model.bounds.resize(model.groups.size(), {1, 1, 0});
    model.boxes = std::move(boxes);
    if (!edges) return;

    auto each_edge = [&](const Box& box, auto visit) {
        const int bottom = box.row + box.height, right = box.col + box.width,
                  first_vertical = (rows + 1) * cols;
        for (int row = box.row; row <= bottom; ++row)
            for (int col = box.col; col < right; ++col)
                visit(literal(row * cols + col, row == box.row || row == bottom));
        for (int row = box.row; row < bottom; ++row)
            for (int col = box.col; col <= right; ++col)
                visit(literal(first_vertical + row * (cols + 1) + col, col == box.col || col == right));
    };
    for (const Box& box : model.boxes) {
        each_edge(box, [&](Literal lit) { model.implied.add(lit); });
        model.implied.close();
        pulse.tick(box.height * box.width);
    }
    each_edge({0, 0, rows, cols, NONE}, [&](Literal lit) {
        if (value_of(lit)) model.facts.push_back(lit);
    });
}

std::int64_t total_area(const std::vector<Box>& boxes) {
    std::int64_t total = 0;
    for (const Box& box : boxes) total += box.height * box.width;
    return total;
}

} // namespace cluegrid
