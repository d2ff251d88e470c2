#pragma once

#include <array>

#include "follower.hpp"

namespace cluegrid {

// On a board of squares, the cells whose literals are true, its *members*, form one piece, or there are none.
//
// The false cells are *walls*, and those that touch, even at a corner, form a *clump*. Only a ring of walls
// can part two members, and a cell closes a ring just when it touches one clump twice. So this keeps track
// of the clumps, and looks only where they grow. It finds what Connected finds by searching the whole board.
class ConnectedSquares final : public Propagator {
public:
    // Round the board lies a *frame*, which is a member if `to_border` and otherwise a wall.
    // `walls_apart` says that other constraints let no two walls share a side, which shortens the reasons.
    ConnectedSquares(int cols, std::vector<Literal> literals, bool to_border, bool walls_apart);

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<ConnectedSquares>(*this); }
    std::span<const Literal> literals() const override { return layout_->literals; }
    Effort effort() const override { return Effort::WHOLE_BOARD; }
    void propagate(const Trail& trail, std::vector<Inference>& found) override;
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override;

    // The eight squares round a cell, clockwise from the one above, fall into *arcs* of walls. After each arc
    // comes a *gap*, which holds a side of the cell. Each is a set of directions.
    struct Surroundings {
        int arcs;
        std::array<std::uint8_t, 4> arc, gap;
    };

private:
    // *Squares* are numbered in reading order, with the frame. One column of it serves both sides.
    struct Layout {
        std::vector<Literal> literals;   // by cell
        std::vector<Literal> literal_at; // by square; NONE in the frame
        std::vector<int> square_of;      // by literal; NONE for most
        std::array<int, 8> steps;        // by direction
    };
    struct Square {
        int clump = NONE; // of a wall: the square that stands for it
        int next = NONE;  // in a circular list of the clump
        int size = 0;     // of the clump that it stands for
        bool is_member = false, is_gate = false, is_suspect = false;
    };
    struct Merger {
        int smaller, larger;
    };
    struct Checkpoint {
        int mergers, gates;
    };
    enum class Ring { UNCLOSED, CLOSED, PARTING }; // the last has members on both sides

    int square_of(Literal lit) const {
        return lit < size_of(layout_->square_of) ? layout_->square_of[lit] : NONE;
    }
    Value state_at(const Trail& trail, int square, int moment) const;
    template <class IsWall> const Surroundings& surroundings(int square, IsWall is_wall) const;
    template <class CanEnter, class IsGoal>
    int flood(int centre, unsigned directions, int turn, CanEnter can_enter, IsGoal is_goal);

    void make_space(const Trail& trail);
    void undo(std::span<const Literal> batch);
    void add_wall(int square);
    void merge(int smaller, int larger);
    Ring ring_at(int square, int& detail);
    bool finds_member(int square, unsigned directions);
    int oldest_member(const Trail& trail) const;
    bool cut_off_the_rest(const Trail& trail, std::vector<Inference>& found);

    void blame(int square, std::vector<int>& causes) const;
    void explain_cut_off(const Trail& trail, int square, int moment, std::vector<int>& causes);
    void blame_ring(const Trail& trail, int square, std::array<unsigned, 2> arcs, int moment,
                    std::vector<int>& causes);

    std::shared_ptr<const Layout> layout_;
    bool to_border_, walls_apart_;

    Follower follower_;
    std::vector<Square> squares_;
    std::vector<Merger> mergers_;
    std::vector<int> gates_;              // cells that were open and would close a ring
    std::vector<int> suspects_;           // cells that may have become gates
    std::vector<Checkpoint> checkpoints_; // by batch
    int long_known_ = 0;                  // the length of the trail at the first call

    std::vector<int> reached_, parents_;
    std::vector<std::int64_t> visited_; // by square, the last flood to reach it
    std::int64_t floods_ = 0, work_left_ = 0;
};

} // namespace cluegrid
