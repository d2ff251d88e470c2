#include "diagram.hpp"

#include <bit>

namespace cluegrid {

void FollowsDiagram::read_choices(const Trail& trail, int moment) {
    possible_.assign(diagram_->layers.size(), 0);
    auto lit = literals_.begin();
    for (Choices& choices : possible_)
        for (int choice = 0; choice < diagram_->choices; ++choice)
            choices |= Choices(trail.truth_at(*lit++, moment) != OFF) << choice;
}

// Finds the viable nodes, and prepares for a sweep forwards. False if there is no path.
bool FollowsDiagram::look_back() {
    viable_.assign(diagram_->nodes, false);
    reached_.assign(diagram_->nodes, false);
    viable_.back() = reached_.front() = true;
    char* const viable = viable_.data();
    for (int layer = size_of(possible_) - 1; layer >= 0; --layer) {
        const Choices among = possible_[layer];
        for (const auto [from, choice, to] : diagram_->layers[layer])
            viable[from] |= viable[to] & (among >> choice);
    }
    return viable_.front();
}

// The choices that lead from a reached node to a viable one.
FollowsDiagram::Choices FollowsDiagram::onward(int layer, Choices among) const {
    Choices found = 0;
    for (const auto [from, choice, to] : diagram_->layers[layer])
        found |= Choices(reached_[from] & viable_[to]) << choice;
    return found & among;
}

void FollowsDiagram::advance(int layer, Choices among) {
    char* const reached = reached_.data();
    for (const auto [from, choice, to] : diagram_->layers[layer])
        reached[to] |= reached[from] & (among >> choice);
}

void FollowsDiagram::propagate(const Trail& trail, std::vector<Inference>& found) {
    read_choices(trail, trail.size());
    if (!look_back()) return found.push_back({NONE});
    for (int layer = 0; layer < size_of(possible_); ++layer) {
        const Choices among = possible_[layer];
        Choices lost = std::has_single_bit(among) ? 0 : among & ~onward(layer, among);
        for (; lost != 0; lost &= lost - 1) {
            const int index = layer * diagram_->choices + std::countr_zero(lost);
            found.push_back({negated(literals_[index]), index});
        }
        advance(layer, among);
    }
}

// With the inference denied, there is no path. Bring back each lost choice in turn while that stays so.
void FollowsDiagram::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
    const int width = diagram_->choices, denied = inference.lit == NONE ? NONE : inference.detail / width;
    read_choices(trail, moment);
    if (denied != NONE) possible_[denied] = Choices(1) << inference.detail % width;
    look_back();
    for (int layer = 0; layer < size_of(possible_); ++layer) {
        const Literal* const choices = &literals_[layer * width];
        Choices kept = possible_[layer];
        if (layer != denied) {
            Choices needed = onward(layer, ~kept);
            const Literal first = choices[kept == 0 ? 0 : std::countr_zero(kept)];
            // One choice made is a shorter reason than several lost.
            if (std::popcount(needed) > 1 && std::has_single_bit(kept) && trail.truth_at(first, moment) == ON)
                causes.push_back(variable_of(first));
            else
                for (kept = ~needed; needed != 0; needed &= needed - 1)
                    causes.push_back(variable_of(choices[std::countr_zero(needed)]));
        }
        advance(layer, kept);
    }
}

} // namespace cluegrid
