#include "sized.hpp"

#include <algorithm>
#include <numeric>

namespace cluegrid {

// Not in the constructor, since a model's own propagators never run.
void Sized::make_space() {
    for (auto* stamps : {&visited_, &examined_, &pieces_}) stamps->resize(literals_.size());
    for (auto* numbers : {&parents_, &behind_}) numbers->resize(literals_.size());
}

// Lists in `reached_` the nodes that can be reached from `start`, nearest first, and stops at `limit`.
template <class CanEnter> int Sized::flood(int start, int limit, CanEnter can_enter) {
    visited_[start] = ++floods_;
    reached_.assign(1, start);
    for (int next = 0; next < size_of(reached_) && size_of(reached_) < limit; ++next) {
        for (int other : (*neighbours_)[reached_[next]]) {
            if (visited_[other] == floods_ || size_of(reached_) == limit || !can_enter(other)) continue;
            visited_[other] = floods_;
            parents_[other] = reached_[next];
            reached_.push_back(other);
        }
    }
    work_ += size_of(reached_);
    return size_of(reached_);
}

// A change can matter only to the nodes that a short flood from beside it reaches.
void Sized::note_changes(const Trail& trail) {
    auto is_no_wall = [&](int node) { return trail.truth(literals_[node]) != OFF; };
    nearby_.clear();
    for (int node = 0; node < size_of(settled_) && nearby_.size() < literals_.size(); ++node) {
        const Value value = trail.truth(literals_[node]);
        if (settled_[node] == value) continue;
        nearby_.push_back(node);
        if (value == ON) continue; // it takes no room away
        for (int other : (*neighbours_)[node]) {
            if (!is_no_wall(other)) continue;
            flood(other, 2 * least_, is_no_wall);
            nearby_.insert(nearby_.end(), reached_.begin(), reached_.end());
        }
    }
    if (!settled_.empty() && nearby_.size() < literals_.size()) return;
    nearby_.resize(literals_.size());
    std::iota(nearby_.begin(), nearby_.end(), 0);
}

void Sized::propagate(const Trail& trail, std::vector<Inference>& found) {
    const auto before = found.size();
    ++rounds_;
    work_ = 0;
    make_space();
    note_changes(trail);
    for (int node : nearby_) {
        if (examined_[node] == rounds_) continue;
        if (trail.truth(literals_[node]) == ON) examine_piece(trail, node, found);
        if (trail.truth(literals_[node]) == OPEN) examine_open(trail, node, found);
    }
    if (found.size() > before) return;
    settled_.resize(literals_.size());
    std::ranges::transform(literals_, settled_.begin(), [&](Literal lit) { return trail.truth(lit); });
}

// An open node that was examined already has room, and so have all that can reach it.
void Sized::examine_open(const Trail& trail, int start, std::vector<Inference>& found) {
    bool has_room = false;
    const int room = flood(start, least_, [&](int node) {
        const Value value = trail.truth(literals_[node]);
        has_room |= value == OPEN && examined_[node] == rounds_;
        return value != OFF && !has_room;
    });
    for (int node : reached_) {
        if (trail.truth(literals_[node]) != OPEN) continue;
        examined_[node] = rounds_;
        if (!has_room && room < least_) found.push_back({negated(literals_[node]), 2 * node + NO_ROOM});
    }
}

void Sized::examine_piece(const Trail& trail, int start, std::vector<Inference>& found) {
    auto state = [&](int node) { return trail.truth(literals_[node]); };
    auto is_on = [&](int node) { return state(node) == ON; };
    const int size = flood(start, most_ + 1, is_on);
    const auto piece = floods_;
    witness_ = reached_;
    for (int node : witness_) examined_[node] = rounds_, pieces_[node] = piece;
    if (size > most_) return found.push_back({NONE, 2 * start + TOO_LARGE});

    auto is_of_another = [&](int node) { return is_on(node) && pieces_[node] != piece; };
    bool can_grow = false;
    for (int node : witness_) {
        for (int other : (*neighbours_)[node]) {
            if (state(other) != OPEN) continue;
            can_grow = true;
            if (size == most_ ||
                (work_ < MOST_WORK && std::ranges::any_of((*neighbours_)[other], is_of_another) &&
                 flood(other, most_ + 1, is_on) > most_))
                found.push_back({negated(literals_[other]), 2 * other + TOO_LARGE});
        }
    }
    if (size < least_ && (!can_grow || work_ < MOST_WORK)) grow(trail, start, found);
}

// A node that the piece cannot do without is in every way to make it large enough.
void Sized::grow(const Trail& trail, int start, std::vector<Inference>& found) {
    auto state = [&](int node) { return trail.truth(literals_[node]); };
    const int room = flood(start, 2 * least_, [&](int node) { return state(node) != OFF; });
    if (room < least_) return found.push_back({NONE, 2 * start + NO_ROOM});

    // The loss of a node can cut off only those that the flood reached through it.
    for (int node : reached_) behind_[node] = 1;
    for (int place = room - 1; place > 0; --place)
        behind_[parents_[reached_[place]]] += behind_[reached_[place]];
    witness_.assign(reached_.begin(), reached_.begin() + least_);
    for (int needed : witness_)
        if (state(needed) == OPEN && room - behind_[needed] < least_ && work_ < MOST_WORK &&
            flood(start, least_, [&](int node) { return node != needed && state(node) != OFF; }) < least_)
            found.push_back({literals_[needed], 2 * start + NO_ROOM});
}

void Sized::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
    make_space();
    const int start = inference.detail / 2;
    auto state = [&](int node) { return trail.truth_at(literals_[node], moment); };
    auto is_inferred = [&](int node) { return variable_of(literals_[node]) == variable_of(inference.lit); };
    auto blame = [&](int node) {
        if (!is_inferred(node)) causes.push_back(variable_of(literals_[node]));
    };
    if (inference.detail % 2 == TOO_LARGE) {
        flood(start, most_ + 1, [&](int node) { return state(node) == ON; });
        for (int node : reached_) blame(node);
        return;
    }
    blame(start);
    flood(start, least_, [&](int node) {
        if (state(node) != OFF && !is_inferred(node)) return true;
        visited_[node] = floods_;
        blame(node);
        return false;
    });
}

} // namespace cluegrid
