#pragma once

#include <cstdint>
#include <utility>

#include "../propagator.hpp"

namespace cluegrid {

// A layered decision diagram: each path from the first node to the last is an allowed sequence of choices.
struct Diagram {
    static constexpr int MOST_CHOICES = 64;

    struct Arc {
        int from, choice, to;
    };

    int nodes, choices;
    std::vector<std::vector<Arc>> layers;
};

// Finds the arcs that lie on a path, given each layer's choices: first backwards, then layer by layer
// forwards.
class DiagramSweep {
public:
    using Choices = std::uint64_t;
    using Layer = std::span<const Diagram::Arc>;

    // Finds the viable nodes, and prepares for the sweep forwards. False if there is no path.
    bool look_back(const Diagram& diagram, std::span<const Choices> possible);
    // The choices that lead from a reached node to a viable one.
    Choices onward(Layer layer, Choices among) const;
    void advance(Layer layer, Choices among);

private:
    std::vector<char> viable_, reached_; // by node: it leads to the last node; the first node leads to it
};

// The choices that are made along a sequence of places spell a path of a diagram.
// Other constraints must see to it that each place makes exactly one choice.
class FollowsDiagram final : public Propagator {
public:
    // `literals` holds, place by place, a literal for each choice.
    FollowsDiagram(std::shared_ptr<const Diagram> diagram, std::vector<Literal> literals)
        : diagram_(std::move(diagram)), literals_(std::move(literals)) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<FollowsDiagram>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    void propagate(const Trail& trail, std::vector<Inference>& found) override;
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override;

private:
    using Choices = DiagramSweep::Choices;

    void read_choices(const Trail& trail, int moment);

    std::shared_ptr<const Diagram> diagram_;
    std::vector<Literal> literals_;
    std::vector<Choices> possible_; // by layer
    DiagramSweep sweep_;
};

} // namespace cluegrid
