#include "sized.hpp"

#include <algorithm>

namespace cluegrid {

// Lists in `reached_` the nodes that can be reached from `start`, nearest first, and stops at `limit`.
template <class CanEnter> int Sized::flood(int start, int limit, CanEnter can_enter) {
    visited_.resize(literals_.size());
    visited_[start] = ++floods_;
    reached_.assign(1, start);
    for (int next = 0; next < size_of(reached_); ++next) {
        for (int other : (*neighbours_)[reached_[next]]) {
            if (size_of(reached_) >= limit) return limit;
            if (visited_[other] == floods_ || !can_enter(other)) continue;
            visited_[other] = floods_;
            reached_.push_back(other);
        }
    }
    return size_of(reached_);
}

// A change can matter only to the nodes that a short flood from beside it reaches.
void Sized::note_changes(const Trail& trail) {
    const bool is_first = settled_.empty();
    auto is_no_wall = [&](int node) { return trail.truth(literals_[node]) != OFF; };
    nearby_.clear();
    for (int node = 0; node < size_of(literals_); ++node) {
        if (!is_first && settled_[node] == trail.truth(literals_[node])) continue;
        nearby_.push_back(node);
        if (is_first) continue;
        for (int other : (*neighbours_)[node]) {
            if (!is_no_wall(other)) continue;
            flood(other, 2 * least_, is_no_wall);
            nearby_.insert(nearby_.end(), reached_.begin(), reached_.end());
        }
    }
}

void Sized::propagate(const Trail& trail, std::vector<Inference>& found) {
    const auto before = found.size();
    note_changes(trail);
    examined_.resize(literals_.size());
    ++rounds_;
    for (int node : nearby_) {
        if (examined_[node] == rounds_) continue;
        if (trail.truth(literals_[node]) == ON) examine_piece(trail, node, found);
        if (trail.truth(literals_[node]) == OPEN) examine_open(trail, node, found);
    }
    if (found.size() > before) return;
    settled_.resize(literals_.size());
    std::ranges::transform(literals_, settled_.begin(), [&](Literal lit) { return trail.truth(lit); });
}

void Sized::examine_open(const Trail& trail, int node, std::vector<Inference>& found) {
    if (flood(node, least_, [&](int other) { return trail.truth(literals_[other]) != OFF; }) < least_)
        found.push_back({negated(literals_[node]), 2 * node + NO_ROOM});
    for (int other : reached_)
        if (size_of(reached_) >= least_ && trail.truth(literals_[other]) == OPEN) examined_[other] = rounds_;
}

void Sized::examine_piece(const Trail& trail, int start, std::vector<Inference>& found) {
    auto state = [&](int node) { return trail.truth(literals_[node]); };
    auto is_on = [&](int node) { return state(node) == ON; };
    const int size = flood(start, most_ + 1, is_on);
    witness_ = reached_;
    for (int node : witness_) examined_[node] = rounds_;
    if (size > most_) return found.push_back({NONE, 2 * start + TOO_LARGE});

    for (int node : witness_) {
        for (int other : (*neighbours_)[node]) {
            if (state(other) != OPEN) continue;
            auto joins_more = [&](int next) {
                return is_on(next) && std::ranges::count(witness_, next) == 0;
            };
            if (size == most_ || (std::ranges::any_of((*neighbours_)[other], joins_more) &&
                                  flood(other, most_ + 1, is_on) > most_))
                found.push_back({negated(literals_[other]), 2 * other + TOO_LARGE});
        }
    }
    if (size >= least_) return;

    // A node that the piece cannot do without is in every way to make it large enough.
    if (flood(start, least_, [&](int node) { return state(node) != OFF; }) < least_)
        return found.push_back({NONE, 2 * start + NO_ROOM});
    witness_ = reached_;
    for (int needed : witness_)
        if (state(needed) == OPEN &&
            flood(start, least_, [&](int node) { return node != needed && state(node) != OFF; }) < least_)
            found.push_back({literals_[needed], 2 * start + NO_ROOM});
}

void Sized::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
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
