#pragma once

#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// Each connected *piece* of the nodes whose literals are true has from `least` to `most` nodes.
class Sized final : public Propagator {
public:
    Sized(std::shared_ptr<const Groups> neighbours, std::vector<Literal> literals, int least, int most)
        : neighbours_(std::move(neighbours)), literals_(std::move(literals)), least_(least), most_(most) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Sized>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    Effort effort() const override { return Effort::WHOLE_BOARD; }
    bool builds_on_itself() const override { return true; }
    void propagate(const Trail& trail, std::vector<Inference>& found) override;
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override;

private:
    // An inference's detail is twice a node, plus one of these.
    enum Why {
        TOO_LARGE, // the node's piece would have too many nodes
        NO_ROOM,   // walls would leave the node's piece too few
    };

    // A call cannot be stopped. Once its floods have reached so many nodes, it looks only for breaches.
    static constexpr std::int64_t MOST_WORK = 4'000'000;

    void make_space();
    template <class CanEnter> int flood(int start, int limit, CanEnter can_enter);
    void note_changes(const Trail& trail);
    void examine_piece(const Trail& trail, int start, std::vector<Inference>& found);
    void examine_open(const Trail& trail, int start, std::vector<Inference>& found);
    void grow(const Trail& trail, int start, std::vector<Inference>& found);

    std::shared_ptr<const Groups> neighbours_;
    std::vector<Literal> literals_;
    int least_, most_;

    std::vector<Value> settled_; // by node, as it was when last nothing followed
    std::vector<int> nearby_;    // the nodes that changes since then may concern
    std::vector<int> reached_, witness_;
    std::vector<std::int64_t> visited_, examined_; // by node, the last flood and the last round to reach it
    std::vector<std::int64_t> pieces_;             // by node, the flood that found its piece
    std::vector<int> parents_,
        behind_; // by node, where a flood came from, and how many it reached from there
    std::int64_t floods_ = 0, rounds_ = 0, work_ = 0;
};

} // namespace cluegrid
