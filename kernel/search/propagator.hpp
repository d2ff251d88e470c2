#pragma once

#include <memory>
#include <span>
#include <vector>

#include "trail.hpp"

namespace cluegrid {

// A literal that a constraint forces. If it is NONE or already false, the constraint cannot be met.
struct Inference {
    Literal lit;
    int detail = NONE; // whatever the propagator will need in order to explain it
};

// A constraint that is more than a count or a clause. Search and reasoning both use it through this
// interface: they call propagate() once counts and clauses have nothing to add, and explain() only if asked.
class Propagator {
public:
    enum class Effort { LOCAL, WHOLE_BOARD };

    virtual ~Propagator() = default;

    // A model's propagators are never run; each search works on its own copies.
    virtual std::unique_ptr<Propagator> copy() const = 0;

    // It has something new to say only after the variable of one of these literals gets a value.
    virtual std::span<const Literal> literals() const = 0;

    // Local propagators run first.
    virtual Effort effort() const { return Effort::LOCAL; }

    // Whether its own inferences can lead it to more.
    virtual bool builds_on_itself() const { return false; }

    // An open literal that it still cares about, or NONE.
    virtual Literal next_choice(const Trail& trail) {
        for (Literal lit : literals())
            if (trail.truth(lit) == OPEN) return lit;
        return NONE;
    }

    // Appends what follows from the trail. When all its literals have values, it must notice any breach.
    virtual void propagate(const Trail& trail, std::vector<Inference>& found) = 0;

    // Appends variables whose values, at that moment, were enough for the inference.
    virtual void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) = 0;
};

} // namespace cluegrid
