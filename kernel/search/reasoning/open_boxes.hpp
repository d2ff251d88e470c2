#pragma once

#include <array>
#include <span>
#include <vector>

#include "../pulse.hpp"
#include "workings.hpp"

namespace cluegrid {

// What some boxes have in common: the cells that all of them cover, and the sides on which all of them end.
struct Claim {
    enum Side { TOP, LEFT, BOTTOM, RIGHT };
    static constexpr int WHOLE = 15, SEVERAL = -2;

    int anchor = NONE;          // NONE if there are no boxes; SEVERAL if their anchors differ
    std::array<int, 4> reach{}; // lattice lines, with TOP and LEFT negated so that more is farther out
    int closed = WHOLE;         // a bit for each side

    auto operator<=>(const Claim&) const = default;

    void meet(const Claim& box);
    bool admits(const Claim& box) const;
    bool ends(int side) const { return closed >> side & 1; }
    int area() const { return (reach[TOP] + reach[BOTTOM]) * (reach[LEFT] + reach[RIGHT]); }

    // The same cells, with nothing said of where the box ends.
    Claim opened() const { return {anchor, reach, 0}; }
};

// The boxes that the marks leave in doubt, as a scratch board on which claims are tried and taken back.
// A box is live exactly if it fits the marks and those of the claims taken.
class OpenBoxes {
public:
    // `numbers` are the model's.
    OpenBoxes(const Workings& work, std::span<const int> numbers, Pulse& pulse);

    int size() const { return size_of(boxes_); }
    const Claim& operator[](int box) const { return boxes_[box]; }
    std::span<const int> cells_of(int box) const { return cells_of_[box]; }
    std::span<const int> over(int cell) const { return over_[cell]; }
    int live(int cell) const { return live_[cell]; }
    bool is_anchor(int cell) const { return is_anchor_[cell]; }
    std::vector<int> live_over(int cell);

    // Time is counted in boxes killed. A live box dies at NONE.
    int now() const { return size_of(dead_); }
    int death(int box) const { return death_[box]; }
    void back_to(int time);

    // Kills the boxes that do not fit the claim, and says if there were any. It must have one anchor.
    bool take(const Claim& claim);

    // A cell that no live box covers, if possible an anchor; or NONE.
    int bare() const { return bare_; }

    // What the live boxes over the cell share, and their anchor if they have just one.
    Claim common(int cell);
    int only_anchor(int cell);

    // The cells that have lost a box since then, anchors first.
    std::vector<int> touched_since(int time);
    std::vector<int> all_cells() const;

    // The claim's marks that have not been made.
    std::vector<Literal> news(const Claim& claim) const;

    void spend(long long work) {
        spent_ += work;
        pulse_.tick(work);
    }
    long long spent() const { return spent_; }

private:
    const Workings& work_;
    Pulse& pulse_;
    std::vector<Claim> boxes_;
    Groups cells_of_, over_;
    std::vector<int> live_, death_, dead_;
    std::vector<char> is_anchor_, listed_;
    int bare_ = NONE;
    long long spent_ = 0;
};

} // namespace cluegrid
