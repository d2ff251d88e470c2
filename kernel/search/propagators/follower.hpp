#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "../propagator.hpp"

namespace cluegrid {

// Lets a propagator work on what is new alone. It takes the trail in *batches*, one for each call. A batch
// stands while the trail still holds it, and holds next the inferences that were drawn from it.
class Follower {
public:
    // Calls undo(literals) for each batch that no longer stands, latest first, and gives the next batch.
    template <class Undo> std::span<const Literal> follow(const Trail& trail, Undo undo) {
        const auto& now = trail.literals();
        int shared = size_of(seen_);
        if (shared > trail.size() || !std::equal(seen_.begin(), seen_.end(), now.begin()))
            shared = static_cast<int>(std::ranges::mismatch(seen_, now).in1 - seen_.begin());
        for (; !batches_.empty() && batches_.back().needed > shared; batches_.pop_back())
            undo(literals_of(batches_.back()));
        const int start = batches_.empty() ? 0 : batches_.back().end;
        seen_.resize(start);
        seen_.insert(seen_.end(), now.begin() + start, now.end());
        batches_.push_back({start, trail.size(), NEVER_STANDS});
        return literals_of(batches_.back());
    }

    // The latest batch led to these inferences, all open and different. Without this call it does not stand.
    void conclude(std::span<const Inference> inferences) {
        for (const Inference& inference : inferences) seen_.push_back(inference.lit);
        batches_.back().needed = size_of(seen_);
    }

private:
    static constexpr int NEVER_STANDS = std::numeric_limits<int>::max();
    struct Batch {
        int start, end;
        int needed; // the length of trail that it rests on
    };

    std::span<const Literal> literals_of(Batch batch) const {
        return {seen_.data() + batch.start, seen_.data() + batch.end};
    }

    std::vector<Literal> seen_;
    std::vector<Batch> batches_;
};

} // namespace cluegrid
