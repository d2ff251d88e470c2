#include "diagram.hpp"

#include <bit>

namespace cluegrid {

bool DiagramSweep::look_back(const Diagram& diagram, std::span<const Choices> possible) {
    viable_.assign(diagram.nodes, false);
    reached_.assign(diagram.nodes, false);
    viable_.back() = reached_.front() = true;
    char* const viable = viable_.data();
    for (int layer = size_of(possible) - 1; layer >= 0; --layer) {
        const Choices among = possible[layer];
        for (const auto [from, choice, to] : diagram.layers[layer])
            viable[from] |= viable[to] & (among >> choice);
    }
    return viable_.front();
}

DiagramSweep::Choices DiagramSweep::onward(Layer layer, Choices among) const {
    Choices found = 0;
    for (const auto [from, choice, to] : layer) found |= Choices(reached_[from] & viable_[to]) << choice;
    return found & among;
}

void DiagramSweep::advance(Layer layer, Choices among) {
    char* const reached = reached_.data();
    for (const auto [from, choice, to] : layer) reached[to] |= reached[from] & (among >> choice);
}

void FollowsDiagram::read_choices(const Trail& trail, int moment) {
    possible_.assign(diagram_->layers.size(), 0);
    auto lit = literals_.begin();
    for (Choices& choices : possible_)
        for (int choice = 0; choice < diagram_->choices; ++choice)
            choices |= Choices(trail.truth_at(*lit++, moment) != OFF) << choice;
}

void FollowsDiagram::propagate(const Trail& trail, std::vector<Inference>& found) {
    read_choices(trail, trail.size());
    if (!sweep_.look_back(*diagram_, possible_)) return found.push_back({NONE});
    for (int layer = 0; layer < size_of(possible_); ++layer) {
        const Choices among = possible_[layer];
        Choices lost =
            std::has_single_bit(among) ? 0 : among & ~sweep_.onward(diagram_->layers[layer], among);
        for (; lost != 0; lost &= lost - 1) {
            const int index = layer * diagram_->choices + std::countr_zero(lost);
            found.push_back({negated(literals_[index]), index});
        }
        sweep_.advance(diagram_->layers[layer], among);
    }
}

// With the inference denied, there is no path. Bring back each lost choice in turn while that stays so.
void FollowsDiagram::explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) {
    const int width = diagram_->choices, denied = inference.lit == NONE ? NONE : inference.detail / width;
    read_choices(trail, moment);
    if (denied != NONE) possible_[denied] = Choices(1) << inference.detail % width;
    sweep_.look_back(*diagram_, possible_);
    for (int layer = 0; layer < size_of(possible_); ++layer) {
        const Literal* const choices = &literals_[layer * width];
        Choices kept = possible_[layer];
        if (layer != denied) {
            Choices needed = sweep_.onward(diagram_->layers[layer], ~kept);
            const Literal first = choices[kept == 0 ? 0 : std::countr_zero(kept)];
            // One choice made is a shorter reason than several lost.
            if (std::popcount(needed) > 1 && std::has_single_bit(kept) && trail.truth_at(first, moment) == ON)
                causes.push_back(variable_of(first));
            else
                for (kept = ~needed; needed != 0; needed &= needed - 1)
                    causes.push_back(variable_of(choices[std::countr_zero(needed)]));
        }
        sweep_.advance(diagram_->layers[layer], kept);
    }
}

} // namespace cluegrid
