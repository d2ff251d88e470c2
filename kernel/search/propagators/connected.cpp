#include "connected.hpp"

#include <algorithm>
#include <limits>

namespace cluegrid {

constexpr int FAR_AWAY = std::numeric_limits<int>::max() / 2;

void Connected::read_states(const Trail& trail, int moment) {
    states_.resize(nodes(), ON);
    members_ = nodes() - size_of(literals_);
    root_ = members_ > 0 ? size_of(literals_) : NONE;
    int oldest = members_ > 0 ? NONE : moment;
    for (int node = 0; node < size_of(literals_); ++node) {
        if ((states_[node] = trail.truth_at(literals_[node], moment)) != ON) continue;
        ++members_;
        if (const int place = trail.place(variable_of(literals_[node])); place < oldest) {
            oldest = place;
            root_ = node;
        }
    }
}

void Connected::infer(int node, bool member, Why why, std::vector<Inference>& found) const {
    found.push_back({node < size_of(literals_) ? literals_[node] ^ !member : NONE, node * WHYS + why});
}

void Connected::blame(int node, std::vector<int>& causes) const {
    if (node < size_of(literals_)) causes.push_back(variable_of(literals_[node]));
}

void Connected::propagate(const Trail& trail, std::vector<Inference>& found) {
    read_states(trail, trail.size());
    if (members_ == 0) return;
    if (size_ != NONE) {
        measure_from(root_, size_ - members_, false, distances_);
        for (int node = 0; node < nodes(); ++node)
            if (states_[node] != OFF && distances_[node] == FAR_AWAY) infer(node, false, TOO_FAR, found);
        if (!found.empty() || members_ == size_) return;
    }
    find_only_ways(found);
    for (int node = 0; node < nodes(); ++node) {
        if (states_[node] == OFF || visits_[node].order > 0) continue;
        if (states_[node] == ON) found.clear();
        infer(node, false, CUT_OFF, found);
        if (states_[node] == ON) return;
    }
}

// Tarjan's search for the nodes whose loss would split the graph.
void Connected::find_only_ways(std::vector<Inference>& found) {
    // A wall passes for a node that was reached last of all, which spares the inner loop a test.
    visits_.resize(nodes());
    for (int each = 0; each < nodes(); ++each) visits_[each].order = states_[each] == OFF ? FAR_AWAY : 0;
    dead_ends_.clear();
    int order = 0, node = NONE;
    auto enter = [&](int next) {
        ++order;
        visits_[next] = {order, order, 1, states_[next] == ON, 0, std::exchange(node, next)};
    };
    for (enter(root_);;) {
        Visit& here = visits_[node];
        const auto beside = (*neighbours_)[node];
        int next = here.next, lowest = here.lowest;
        for (; next < size_of(beside) && visits_[beside[next]].order > 0; ++next)
            lowest = std::min(lowest, visits_[beside[next]].order);
        here.next = next + 1;
        here.lowest = lowest;
        if (next < size_of(beside)) {
            enter(beside[next]);
            continue;
        }
        if ((node = here.parent) == NONE) break;
        Visit& parent = visits_[node];
        parent.lowest = std::min(parent.lowest, here.lowest);
        parent.nodes += here.nodes;
        parent.members += here.members;
        if (here.lowest < parent.order || states_[node] != OPEN) continue;
        if (here.members > 0)
            infer(node, true, ONLY_WAY, found);
        else if (size_ != NONE)
            dead_ends_.emplace_back(node, here.nodes);
    }
    for (const auto& [entry, beyond] : dead_ends_)
        if (order - beyond - 1 < size_) infer(entry, true, ONLY_WAY, found);
}

// How many nodes that are not members lie on the best way to each node, itself included, up to `limit`.
// Unless the way goes `through_walls`, it may end on a wall but not pass one.
void Connected::measure_from(int start, int limit, bool through_walls, std::vector<int>& distances) {
    distances.assign(nodes(), FAR_AWAY);
    distances[start] = 0;
    pending_.assign(1, start);
    for (int distance = 0; !pending_.empty(); ++distance, pending_.swap(later_)) {
        later_.clear();
        for (int next = 0; next < size_of(pending_); ++next) {
            for (int other : (*neighbours_)[pending_[next]]) {
                const bool is_free = states_[other] == ON;
                if (distances[other] != FAR_AWAY || (!is_free && distance >= limit)) continue;
                distances[other] = distance + !is_free;
                if (through_walls || states_[other] != OFF) (is_free ? pending_ : later_).push_back(other);
            }
        }
    }
}

void Connected::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
    const int node = inference.detail / WHYS, why = inference.detail % WHYS;
    read_states(trail, moment);
    members_ += (why != ONLY_WAY) - (states_[node] == ON);
    states_[node] = why == ONLY_WAY ? OFF : ON;
    if (why == TOO_FAR)
        explain_distance(node, causes);
    else
        explain_cut(trail, node, causes);
}

// The walls that stand on a way that would be short enough, and the members that leave so little to spare.
void Connected::explain_distance(int target, std::vector<int>& causes) {
    auto within_reach = [&] {
        measure_from(root_, size_ - members_, false, distances_);
        return members_ <= size_ && distances_[target] != FAR_AWAY;
    };
    // Often the walls are reason enough.
    std::vector<int> others;
    for (int node = 0; node < nodes(); ++node)
        if (states_[node] == ON && node != target && node != root_) others.push_back(node);
    auto set_others = [&](Value state) {
        for (int node : others) states_[node] = state;
        members_ += state == ON ? size_of(others) : -size_of(others);
    };
    set_others(OPEN);
    if (within_reach()) {
        set_others(ON);
        for (int node : others) blame(node, causes);
        within_reach();
    }
    blame(root_, causes);
    const int spare = size_ - members_;
    measure_from(target, spare, true, distances_back_);
    for (int node = 0; node < nodes(); ++node)
        if (states_[node] == OFF && distances_[node] + distances_back_[node] - 1 <= spare)
            blame(node, causes);
}

// Labels all that can be reached from `start`, and leaves it in `pending_`.
template <class CanEnter> void Connected::flood(int start, int label, CanEnter can_enter) {
    labels_[start] = label;
    pending_.assign(1, start);
    for (int next = 0; next < size_of(pending_); ++next) {
        for (int other : (*neighbours_)[pending_[next]]) {
            if (labels_[other] == label || !can_enter(other)) continue;
            labels_[other] = label;
            pending_.push_back(other);
        }
    }
}

// Two members that walls keep apart, and just the walls that do so; or the walls that leave too little room.
void Connected::explain_cut(const Trail& trail, int denied, std::vector<int>& causes) {
    enum Label { UNSEEN, FIRST, SECOND, RIM, OUTSIDE };
    // A member that has long been one makes a reason that holds more widely.
    auto age = [&](int node) {
        return node == denied || node >= size_of(literals_) ? NONE
                                                            : trail.place(variable_of(literals_[node]));
    };
    auto oldest_unseen_member = [&] {
        int best = NONE;
        for (int node = 0; node < nodes(); ++node)
            if (states_[node] == ON && labels_[node] == UNSEEN && (best == NONE || age(node) < age(best)))
                best = node;
        return best;
    };
    auto is_no_wall = [&](int node) { return states_[node] != OFF; };
    auto blame_other = [&](int node) {
        if (node != denied) blame(node, causes);
    };

    labels_.assign(nodes(), UNSEEN);
    int inner = root_, outer = NONE;
    flood(inner, FIRST, is_no_wall);
    if (size_of(pending_) >= size_) {
        later_ = pending_;
        outer = oldest_unseen_member();
        flood(outer, SECOND, is_no_wall);
        if (pending_.size() < later_.size())
            std::swap(inner, outer);
        else
            pending_.swap(later_);
    }
    blame_other(inner);
    for (int node : pending_) {
        for (int wall : (*neighbours_)[node]) {
            if (states_[wall] != OFF || std::exchange(labels_[wall], RIM) == RIM) continue;
            if (outer == NONE) blame_other(wall);
        }
    }
    if (outer == NONE) return;

    // Walls that the smaller piece encloses are of no account: only those that face the other member are.
    blame_other(outer);
    flood(outer, OUTSIDE, [&](int node) {
        if (labels_[node] != RIM) return true;
        labels_[node] = OUTSIDE;
        blame_other(node);
        return false;
    });
}

} // namespace cluegrid
