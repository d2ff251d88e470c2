#pragma once

#include <vector>

#include "open_boxes.hpp"

namespace cluegrid {

struct BoxRun;

// Some box covers the cell. Those that its `runs` suppose cannot, and the rest share the claim.
struct BoxLink {
    int cell;
    Claim claim;
    std::vector<BoxRun> runs = {};
};

// A claim that is supposed, what follows from it, and the cell that is then left without a box.
struct BoxRun {
    Claim supposed;
    std::vector<BoxLink> links = {};
    int bare = NONE;
};

// What the live boxes over the link's cell share, but for those that its runs rule out.
Claim what_is_left(OpenBoxes& boxes, const BoxLink& link);

// A run that is being followed on the boxes. Its claims are taken back when it goes.
class BoxTrial {
public:
    BoxTrial(OpenBoxes& boxes, const Claim& supposed);
    BoxTrial(const BoxTrial&) = delete;
    ~BoxTrial() { boxes_.back_to(start_); }

    bool failed() const { return boxes_.bare() != NONE; }
    std::vector<int> touched() { return boxes_.touched_since(start_); }

    // Works out afresh what the link proves here, and takes that. False if it kills no box.
    bool add(BoxLink link);

    // Takes what single cells force. In each wave, those are the cells that the wave before has touched.
    void follow(int waves);

    // Tries every way to fail within this many more links.
    bool fails_within(int links);

    // Once it has failed: the run, without the links that had no part in that.
    BoxRun run() const;

private:
    bool add_forced(int cell);

    OpenBoxes& boxes_;
    Claim supposed_;
    int start_, followed_;
    std::vector<BoxLink> links_;
    std::vector<int> times_; // when each link was taken
};

// Drops every link that the run can do without.
void shorten(OpenBoxes& boxes, BoxRun& run);

} // namespace cluegrid
