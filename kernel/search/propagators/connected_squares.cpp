#include "connected_squares.hpp"

#include <bit>
#include <utility>

namespace cluegrid {
namespace {

using Surroundings = ConnectedSquares::Surroundings;

constexpr int FRAME = 0;                        // the square that stands for all of it
constexpr int BY_SIDES = 2, BY_CORNERS_TOO = 1; // how far a flood turns from one direction to the next
constexpr unsigned SIDES = 0b01010101;

// An inference's detail is a square and two of its arcs, which a ring joins. Without arcs, it is cut off.
constexpr int detail_of(int square, int first = 0, int second = 0) {
    return 16 * square + 4 * first + second;
}

constexpr Surroundings surroundings_with(unsigned walls) {
    auto is_wall = [&](int direction) { return (walls >> direction % 8 & 1) != 0; };
    // The walls on two sides touch, whatever lies in the corner between them.
    auto is_in_arc = [&](int at) {
        return is_wall(at) || (at % 2 == 1 && is_wall(at + 7) && is_wall(at + 1));
    };
    Surroundings found{};
    int start = 0;
    while (start < 8 && !(is_in_arc(start) && !is_in_arc(start + 7))) ++start;
    for (int at = start; start < 8 && at < start + 8; ++at) {
        found.arcs += is_in_arc(at) && !is_in_arc(at + 7);
        if (is_wall(at))
            found.arc[found.arcs - 1] |= static_cast<std::uint8_t>(1 << at % 8);
        else if (at % 2 == 0)
            found.gap[found.arcs - 1] |= static_cast<std::uint8_t>(1 << at % 8);
    }
    return found;
}

constexpr auto SURROUNDINGS = [] {
    std::array<Surroundings, 256> table{};
    for (unsigned walls = 0; walls < table.size(); ++walls) table[walls] = surroundings_with(walls);
    return table;
}();

// The directions of the sides that lie between two arcs, and of the other sides.
std::array<unsigned, 2> sides_parted(const Surroundings& round, int first, int second) {
    std::array<unsigned, 2> sides{};
    for (int k = 0; k < round.arcs; ++k) sides[first <= k && k < second] |= round.gap[k];
    return sides;
}

} // namespace

ConnectedSquares::ConnectedSquares(int cols, std::vector<Literal> literals, bool to_border, bool walls_apart)
    : to_border_(to_border), walls_apart_(walls_apart) {
    const int width = cols + 1, rows = size_of(literals) / cols;
    Layout layout{.literals = std::move(literals),
                  .literal_at = std::vector((rows + 2) * width + 1, NONE),
                  .square_of = {},
                  .steps = {-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1}};
    layout.square_of.resize(std::ranges::max(layout.literals) + 1, NONE);
    for (int cell = 0; cell < rows * cols; ++cell) {
        const int square = cell + cell / cols + width + 1;
        layout.literal_at[square] = layout.literals[cell];
        layout.square_of[layout.literals[cell]] = square;
    }
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

// Not in the constructor, since a model's own propagators never run.
void ConnectedSquares::make_space(const Trail& trail) {
    if (!squares_.empty()) return;
    long_known_ = trail.size();
    squares_.resize(layout_->literal_at.size());
    visited_.resize(squares_.size());
    parents_.resize(squares_.size());
    const Square frame = to_border_ ? Square{.is_member = true} : Square{FRAME, FRAME, size_of(squares_)};
    for (int square = 0; square < size_of(squares_); ++square)
        if (layout_->literal_at[square] == NONE) squares_[square] = frame;
}

Value ConnectedSquares::state_at(const Trail& trail, int square, int moment) const {
    const Literal lit = layout_->literal_at[square];
    return lit != NONE ? trail.truth_at(lit, moment) : to_border_ ? ON : OFF;
}

template <class IsWall> const Surroundings& ConnectedSquares::surroundings(int square, IsWall is_wall) const {
    unsigned walls = 0;
    for (int direction = 0; direction < 8; ++direction)
        walls |= unsigned{is_wall(square + layout_->steps[direction])} << direction;
    return SURROUNDINGS[walls];
}

// Spreads from the squares in some directions from the centre, which it leaves out, and lists in `reached_`
// all that it enters. It gives the first goal that it comes to, or NONE.
template <class CanEnter, class IsGoal>
int ConnectedSquares::flood(int centre, unsigned directions, int turn, CanEnter can_enter, IsGoal is_goal) {
    const auto steps = layout_->steps;
    const auto flood = visited_[centre] = ++floods_;
    reached_.clear();
    auto reaches_goal = [&](int from, int direction) {
        const int square = from + steps[direction];
        if (static_cast<std::size_t>(square) >= visited_.size()) return false;
        if (std::exchange(visited_[square], flood) == flood || !can_enter(square)) return false;
        parents_[square] = from;
        reached_.push_back(square);
        return is_goal(square);
    };
    for (; directions != 0; directions &= directions - 1)
        if (reaches_goal(centre, std::countr_zero(directions))) return reached_.back();
    for (int next = 0; next < size_of(reached_); ++next)
        for (int direction = 0; direction < 8; direction += turn)
            if (reaches_goal(reached_[next], direction)) return reached_.back();
    return NONE;
}

void ConnectedSquares::propagate(const Trail& trail, std::vector<Inference>& found) {
    make_space(trail);
    const auto batch = follower_.follow(trail, [&](auto undone) { undo(undone); });
    checkpoints_.push_back({size_of(mergers_), size_of(gates_)});
    // A call cannot be stopped. Once its floods have reached so many squares, it looks only for breaches.
    work_left_ = 16 * std::int64_t{size_of(squares_)};

    for (Literal lit : batch)
        if (const int square = square_of(lit); square != NONE) squares_[square].is_member = true;
    bool is_split = false;
    int detail = NONE;
    for (Literal lit : batch) {
        const int square = square_of(negated(lit));
        if (square == NONE) continue;
        const Ring ring = ring_at(square, detail);
        if (ring == Ring::PARTING) return found.push_back({negated(lit), detail});
        is_split |= ring == Ring::CLOSED;
        add_wall(square);
    }

    const auto before = found.size();
    auto is_open = [&](int square) { return squares_[square].clump == NONE && !squares_[square].is_member; };
    auto try_gate = [&](int square) {
        const Ring ring = is_open(square) ? ring_at(square, detail) : Ring::UNCLOSED;
        if (ring == Ring::PARTING) found.push_back({layout_->literal_at[square], detail});
        return ring;
    };
    // A ring that has members on one side only may gain some on the other.
    for (int square : gates_) try_gate(square);
    for (int square : suspects_) {
        squares_[square].is_suspect = false;
        if (squares_[square].is_gate || try_gate(square) != Ring::CLOSED) continue;
        squares_[square].is_gate = true;
        gates_.push_back(square);
    }
    suspects_.clear();
    if (!is_split || cut_off_the_rest(trail, found)) follower_.conclude(std::span(found).subspan(before));
}

void ConnectedSquares::undo(std::span<const Literal> batch) {
    const auto [mergers, gates] = checkpoints_.back();
    checkpoints_.pop_back();
    for (; size_of(gates_) > gates; gates_.pop_back()) squares_[gates_.back()].is_gate = false;
    for (; size_of(mergers_) > mergers; mergers_.pop_back()) {
        const auto [smaller, larger] = mergers_.back();
        std::swap(squares_[smaller].next, squares_[larger].next);
        squares_[larger].size -= squares_[smaller].size;
        for (int wall = smaller; squares_[wall].clump != smaller; wall = squares_[wall].next)
            squares_[wall].clump = smaller;
    }
    for (Literal lit : batch) {
        if (const int square = std::max(square_of(lit), square_of(negated(lit))); square != NONE) {
            squares_[square].clump = NONE;
            squares_[square].is_member = false;
        }
    }
}

void ConnectedSquares::add_wall(int square) {
    Square& wall = squares_[square];
    wall.clump = wall.next = square;
    wall.size = 1;
    for (int step : layout_->steps) {
        const int own = wall.clump, other = squares_[square + step].clump;
        if (other == NONE || other == own) continue;
        if (squares_[own].size <= squares_[other].size)
            merge(own, other);
        else
            merge(other, own);
    }
}

// A new gate touches both clumps, so it is enough to look round the smaller.
void ConnectedSquares::merge(int smaller, int larger) {
    for (int wall = smaller; squares_[wall].clump != larger; wall = squares_[wall].next) {
        squares_[wall].clump = larger;
        for (int step : layout_->steps) {
            Square& beside = squares_[wall + step];
            if (beside.clump != NONE || beside.is_member || beside.is_suspect) continue;
            beside.is_suspect = true;
            suspects_.push_back(wall + step);
        }
    }
    std::swap(squares_[smaller].next, squares_[larger].next);
    squares_[larger].size += squares_[smaller].size;
    mergers_.push_back({smaller, larger});
}

// What a wall on this square would do. If it would part members, `detail` says how.
ConnectedSquares::Ring ConnectedSquares::ring_at(int square, int& detail) {
    const Surroundings& round = surroundings(square, [&](int each) { return squares_[each].clump != NONE; });
    auto clump_of = [&](int arc) {
        return squares_[square + layout_->steps[std::countr_zero(round.arc[arc])]].clump;
    };
    Ring ring = Ring::UNCLOSED;
    for (int second = 1; second < round.arcs; ++second) {
        for (int first = 0; first < second; ++first) {
            if (clump_of(first) != clump_of(second)) continue;
            detail = detail_of(square, first, second);
            const auto [outside, inside] = sides_parted(round, first, second);
            if (walls_apart_ || (finds_member(square, inside) && finds_member(square, outside)))
                return Ring::PARTING;
            ring = Ring::CLOSED;
        }
    }
    return ring;
}

bool ConnectedSquares::finds_member(int square, unsigned directions) {
    return flood(
               square, directions, BY_SIDES,
               [&](int each) { return squares_[each].clump == NONE && --work_left_ > 0; },
               [&](int each) { return squares_[each].is_member; }) != NONE;
}

int ConnectedSquares::oldest_member(const Trail& trail) const {
    if (to_border_) return FRAME;
    for (Literal lit : trail.literals())
        if (square_of(lit) != NONE) return square_of(lit);
    return NONE;
}

// Makes walls of all that the oldest member cannot reach. False if there is none, or if it misses another.
bool ConnectedSquares::cut_off_the_rest(const Trail& trail, std::vector<Inference>& found) {
    const int root = oldest_member(trail);
    if (root == NONE) return false;
    auto is_no_wall = [&](int square) { return squares_[square].clump == NONE; };
    flood(root, SIDES, BY_SIDES, is_no_wall, [](int) { return false; });
    for (int square = 0; square < size_of(squares_); ++square) {
        if (visited_[square] == floods_ || !is_no_wall(square)) continue;
        if (squares_[square].is_member) found.clear();
        found.push_back({negated(layout_->literal_at[square]), detail_of(square)});
        if (squares_[square].is_member) return false;
    }
    return true;
}

void ConnectedSquares::blame(int square, std::vector<int>& causes) const {
    if (const Literal lit = layout_->literal_at[square]; lit != NONE) causes.push_back(variable_of(lit));
}

void ConnectedSquares::explain(const Trail& trail, Inference inference, int moment,
                               std::vector<int>& causes) {
    const int square = inference.detail / 16, first = inference.detail / 4 % 4, second = inference.detail % 4;
    if (first == second) return explain_cut_off(trail, square, moment, causes);
    // If the square is a wall already, the ring is one that it closed when it became so.
    const int closing = trail.truth(inference.lit) == OFF ? trail.place(variable_of(inference.lit)) : moment;
    auto is_wall = [&](int each) { return state_at(trail, each, closing) == OFF; };
    const Surroundings& round = surroundings(square, is_wall);
    blame_ring(trail, square, {round.arc[first], round.arc[second]}, closing, causes);
    if (walls_apart_) return;

    // A member that has long been one makes a reason that holds more widely.
    for (unsigned directions : sides_parted(round, first, second)) {
        int oldest = NONE, since = moment;
        auto is_old_enough = [&](int each) {
            if (state_at(trail, each, moment) != ON) return false;
            const Literal lit = layout_->literal_at[each];
            if (const int place = lit == NONE ? NONE : trail.place(variable_of(lit)); place < since) {
                oldest = each;
                since = place;
            }
            return since < long_known_;
        };
        flood(square, directions, BY_SIDES, [&](int each) { return !is_wall(each); }, is_old_enough);
        blame(oldest, causes);
    }
}

// A short chain of walls from one arc to the other, or one from each to the frame.
void ConnectedSquares::blame_ring(const Trail& trail, int square, std::array<unsigned, 2> arcs, int moment,
                                  std::vector<int>& causes) {
    auto is_frame = [&](int each) { return layout_->literal_at[each] == NONE; };
    auto is_wall = [&](int each) { return state_at(trail, each, moment) == OFF; };
    for (int from = 0; from < 2; ++from) {
        auto is_end = [&](int each) {
            for (unsigned left = arcs[1 - from]; left != 0; left &= left - 1)
                if (each == square + layout_->steps[std::countr_zero(left)]) return true;
            return is_frame(each);
        };
        const int end = flood(square, arcs[from], BY_CORNERS_TOO, is_wall, is_end);
        for (int wall = end; wall != square; wall = parents_[wall]) blame(wall, causes);
        if (!is_frame(end)) return;
    }
}

// The walls round the square's part of the board, and a member elsewhere.
void ConnectedSquares::explain_cut_off(const Trail& trail, int square, int moment, std::vector<int>& causes) {
    auto can_enter = [&](int each) {
        if (state_at(trail, each, moment) != OFF) return true;
        blame(each, causes);
        return false;
    };
    flood(square, SIDES, BY_SIDES, can_enter, [](int) { return false; });
    blame(oldest_member(trail), causes);
}

} // namespace cluegrid
