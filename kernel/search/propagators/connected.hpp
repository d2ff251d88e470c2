#pragma once

#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// The nodes of a graph whose literals are true, its *members*, form one piece, or there are none.
class Connected final : public Propagator {
public:
    // Node k has literals[k]; any further nodes are always members. If `size` is not NONE, there are that
    // many members. Another constraint must see to that: here it only sharpens the search.
    Connected(std::shared_ptr<const Groups> neighbours, std::vector<Literal> literals, int size)
        : neighbours_(std::move(neighbours)), literals_(std::move(literals)), size_(size) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Connected>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    Effort effort() const override { return size_ == NONE ? Effort::WHOLE_BOARD : Effort::LOCAL; }
    bool builds_on_itself() const override { return size_ != NONE; }
    void propagate(const Trail& trail, std::vector<Inference>& found) override;
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override;

private:
    enum Why {
        CUT_OFF,  // no way leads from the node to the members
        TOO_FAR,  // every way there takes more members than are left
        ONLY_WAY, // without the node, the members are in two pieces or lack room
        WHYS
    };

    struct Visit {
        int order;          // in the depth-first search, from 1; 0 if not reached
        int lowest;         // the earliest node that this one's subtree is beside
        int nodes, members; // in the subtree
        int next;           // the neighbour to look at
        int parent;
    };

    int nodes() const { return neighbours_->size(); }
    void read_states(const Trail& trail, int moment);
    void infer(int node, bool member, Why why, std::vector<Inference>& found) const;
    void blame(int node, std::vector<int>& causes) const;
    void find_only_ways(std::vector<Inference>& found);
    void measure_from(int start, int limit, bool through_walls, std::vector<int>& distances);
    void explain_distance(int target, std::vector<int>& causes);
    void explain_cut(const Trail& trail, int denied, std::vector<int>& causes);
    template <class CanEnter> void flood(int start, int label, CanEnter can_enter);

    std::shared_ptr<const Groups> neighbours_;
    std::vector<Literal> literals_;
    int size_;

    std::vector<Value> states_; // by node; one that is OFF is a *wall*
    int members_ = 0;
    int root_ = NONE; // the member that has been one for longest
    std::vector<Visit> visits_;
    std::vector<int> pending_, later_, distances_, distances_back_, labels_;
    std::vector<std::pair<int, int>> dead_ends_; // a node, and how many nodes lie only beyond it
};

} // namespace cluegrid
