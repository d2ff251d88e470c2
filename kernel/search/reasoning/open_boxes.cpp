#include "open_boxes.hpp"

namespace cluegrid {

namespace {

template <class Visit> void each_cell(const Claim& claim, int cols, Visit visit) {
    for (int row = -claim.reach[Claim::TOP]; row < claim.reach[Claim::BOTTOM]; ++row)
        for (int col = -claim.reach[Claim::LEFT]; col < claim.reach[Claim::RIGHT]; ++col)
            visit(row * cols + col);
}

} // namespace

void Claim::meet(const Claim& box) {
    if (anchor == NONE) *this = box;
    if (anchor != box.anchor) anchor = SEVERAL;
    for (int side = 0; side < 4; ++side) {
        if (reach[side] != box.reach[side]) closed &= ~(1 << side);
        reach[side] = std::min(reach[side], box.reach[side]);
    }
}

bool Claim::admits(const Claim& box) const {
    if (anchor != box.anchor) return false;
    for (int side = 0; side < 4; ++side)
        if (ends(side) ? box.reach[side] != reach[side] : box.reach[side] < reach[side]) return false;
    return true;
}

OpenBoxes::OpenBoxes(const Workings& work, std::span<const int> numbers, Pulse& pulse)
    : work_(work), pulse_(pulse), live_(work.model.covered_cells), death_(numbers.size(), NONE),
      is_anchor_(live_.size()), listed_(live_.size()) {
    for (int number : numbers) {
        const auto [row, col, height, width, anchor] = work.model.boxes[number];
        boxes_.push_back({anchor, {-row, -col, row + height, col + width}});
        is_anchor_[anchor] = true;
        each_cell(boxes_.back(), work.model.covered_cols, [&](int cell) {
            cells_of_.add(cell);
            ++live_[cell];
        });
        cells_of_.close();
        pulse_.tick(height * width);
    }
    over_ = cells_of_.transposed(size_of(live_));
}

std::vector<int> OpenBoxes::live_over(int cell) {
    std::vector<int> boxes;
    boxes.reserve(live_[cell]);
    for (int box : over_[cell])
        if (death_[box] == NONE) boxes.push_back(box);
    spend(size_of(over_[cell]));
    return boxes;
}

void OpenBoxes::back_to(int time) {
    for (bare_ = NONE; now() > time; dead_.pop_back()) {
        death_[dead_.back()] = NONE;
        for (int cell : cells_of_[dead_.back()]) ++live_[cell];
    }
}

bool OpenBoxes::take(const Claim& claim) {
    const int before = now();
    long long work = 0;
    each_cell(claim, work_.model.covered_cols, [&](int taken) {
        work += size_of(over_[taken]);
        for (int box : over_[taken]) {
            if (death_[box] != NONE || claim.admits(boxes_[box])) continue;
            death_[box] = now();
            dead_.push_back(box);
            for (int cell : cells_of_[box])
                if (--live_[cell] == 0 && (bare_ == NONE || is_anchor_[cell] > is_anchor_[bare_]))
                    bare_ = cell;
            work += 2 * size_of(cells_of_[box]);
        }
    });
    spend(work);
    return now() > before;
}

Claim OpenBoxes::common(int cell) {
    Claim claim;
    for (int box : over_[cell])
        if (death_[box] == NONE) claim.meet(boxes_[box]);
    spend(size_of(over_[cell]));
    return claim;
}

// The boxes are in the order of their anchors, so the first and the last tell.
int OpenBoxes::only_anchor(int cell) {
    const auto boxes = over_[cell];
    auto first = boxes.begin(), last = boxes.end() - 1;
    while (death_[*first] != NONE) ++first;
    while (death_[*last] != NONE) --last;
    spend(size_of(boxes) - (last - first));
    return boxes_[*first].anchor == boxes_[*last].anchor ? boxes_[*first].anchor : NONE;
}

std::vector<int> OpenBoxes::touched_since(int time) {
    std::vector<int> cells;
    cells.reserve(64);
    int anchors = 0;
    for (int box : std::span(dead_).subspan(time)) {
        for (int cell : cells_of_[box]) {
            if (std::exchange(listed_[cell], true)) continue;
            cells.push_back(cell);
            if (is_anchor_[cell]) std::swap(cells[anchors++], cells.back());
        }
        spend(size_of(cells_of_[box]));
    }
    for (int cell : cells) listed_[cell] = false;
    return cells;
}

std::vector<int> OpenBoxes::all_cells() const {
    std::vector<int> cells;
    for (int cell = 0; cell < size_of(live_); ++cell)
        if (live_[cell] > 0) cells.push_back(cell);
    return cells;
}

std::vector<Literal> OpenBoxes::news(const Claim& claim) const {
    const int cols = work_.model.covered_cols, first_vertical = work_.model.covered_cells + cols;
    const int top = -claim.reach[Claim::TOP], left = -claim.reach[Claim::LEFT],
              bottom = claim.reach[Claim::BOTTOM], right = claim.reach[Claim::RIGHT];
    std::vector<Literal> marks;
    auto add = [&](int edge, int side) {
        if (work_.value(edge) == OPEN && (side == NONE || claim.ends(side)))
            marks.push_back(literal(edge, side != NONE));
    };
    for (int row = top; row <= bottom; ++row)
        for (int col = left; col < right; ++col)
            add(row * cols + col, row == top ? Claim::TOP : row == bottom ? Claim::BOTTOM : NONE);
    for (int row = top; row < bottom; ++row)
        for (int col = left; col <= right; ++col)
            add(first_vertical + row * (cols + 1) + col, col == left    ? Claim::LEFT
                                                         : col == right ? Claim::RIGHT
                                                                        : NONE);
    return marks;
}

} // namespace cluegrid
