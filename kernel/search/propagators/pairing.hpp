#pragma once

#include <utility>

#include "../groups.hpp"
#include "../propagator.hpp"

namespace cluegrid {

// The *spots* whose literals are true can be paired off with some *anchors*, each with one that lists it.
// That holds just when every anchor can have a spot of its own, and every true spot an anchor of its own.
class Pairing final : public Propagator {
public:
    Pairing(const Groups& spots_of, std::vector<Literal> literals)
        : literals_(std::move(literals)), anchors_(spots_of, size_of(literals_)),
          spots_(spots_of.transposed(size_of(literals_)), spots_of.size()) {}

    std::unique_ptr<Propagator> copy() const override { return std::make_unique<Pairing>(*this); }
    std::span<const Literal> literals() const override { return literals_; }
    Effort effort() const override { return Effort::WHOLE_BOARD; }

    void propagate(const Trail& trail, std::vector<Inference>& found) override {
        if (!serve_anchors(trail, trail.size(), NONE)) return found.push_back({NONE, TOO_FEW});
        if (!serve_spots(trail, trail.size())) return found.push_back({NONE, TOO_MANY});
        anchors_.find_spare(spots_.choices, [&](int spot) { return trail.truth(literals_[spot]) != OFF; });
        spots_.find_spare(anchors_.choices, anything);
        for (int spot = 0; spot < size_of(literals_); ++spot) {
            if (trail.truth(literals_[spot]) != OPEN) continue;
            if (!anchors_.is_spare[spot]) found.push_back({literals_[spot], 2 * (spot + 1) + TOO_FEW});
            if (std::ranges::none_of(spots_.choices[spot],
                                     [&](int anchor) { return spots_.is_spare[anchor]; }))
                found.push_back({negated(literals_[spot]), 2 * (spot + 1) + TOO_MANY});
        }
    }

    // A search that fails has reached just a set of seekers that have too few partners between them.
    void explain(const Trail& trail, Inference inference, int moment, std::vector<int>& causes) override {
        const int spot = inference.detail / 2 - 1;
        if (inference.detail % 2 == TOO_FEW) {
            serve_anchors(trail, moment, spot);
            for (int anchor : anchors_.reached)
                for (int other : anchors_.choices[anchor])
                    if (other != spot && trail.truth_at(literals_[other], moment) == OFF)
                        causes.push_back(variable_of(literals_[other]));
            return;
        }
        if (serve_spots(trail, moment)) spots_.find_free(spot, anything);
        for (int other : spots_.reached)
            if (other != spot) causes.push_back(variable_of(literals_[other]));
    }

private:
    enum Why { TOO_FEW, TOO_MANY };

    // Seekers that each get one of their choices, by augmenting paths.
    struct Side {
        Side(Groups lists, int targets)
            : choices(std::move(lists)), holders(targets), asked_by(targets, NONE) {}

        // A choice that nobody holds, which `seeker` can get by making others move; or NONE.
        template <class Usable> int find_free(int seeker, Usable is_usable) {
            for (int earlier : reached)
                for (int target : choices[earlier]) asked_by[target] = NONE;
            reached.assign(1, seeker);
            for (int next = 0; next < size_of(reached); ++next) {
                for (int target : choices[reached[next]]) {
                    if (asked_by[target] != NONE || !is_usable(target)) continue;
                    asked_by[target] = reached[next];
                    if (holders[target] == NONE) return target;
                    reached.push_back(holders[target]);
                }
            }
            return NONE;
        }

        template <class Usable> bool serve(int seeker, Usable is_usable) {
            int target = find_free(seeker, is_usable);
            if (target == NONE) return false;
            for (int mover = asked_by[target]; mover != seeker; mover = asked_by[target]) {
                const int left = *std::ranges::find(choices[mover], mover, [&](int k) { return holders[k]; });
                holders[std::exchange(target, left)] = mover;
            }
            holders[target] = seeker;
            return true;
        }

        // The choices that nobody holds, or whose holders could move. `listers` is `choices` transposed.
        template <class Usable> void find_spare(const Groups& listers, Usable is_usable) {
            is_spare.assign(holders.size(), false);
            for (int target = 0; target < size_of(holders); ++target)
                if (holders[target] == NONE && is_usable(target)) pending.push_back(target);
            while (!pending.empty()) {
                const int target = pending.back();
                pending.pop_back();
                if (std::exchange(is_spare[target], true)) continue;
                for (int seeker : listers[target])
                    for (int held : choices[seeker])
                        if (holders[held] == seeker) pending.push_back(held);
            }
        }

        Groups choices;
        std::vector<int> holders, asked_by, reached, pending;
        std::vector<char> is_spare;
    };

    static bool anything(int) { return true; }

    bool serve_anchors(const Trail& trail, int moment, int denied) {
        auto is_usable = [&](int spot) {
            return spot != denied && trail.truth_at(literals_[spot], moment) != OFF;
        };
        std::ranges::fill(anchors_.holders, NONE);
        for (int anchor = 0; anchor < anchors_.choices.size(); ++anchor)
            if (!anchors_.serve(anchor, is_usable)) return false;
        return true;
    }

    bool serve_spots(const Trail& trail, int moment) {
        std::ranges::fill(spots_.holders, NONE);
        for (int spot = 0; spot < size_of(literals_); ++spot)
            if (trail.truth_at(literals_[spot], moment) == ON && !spots_.serve(spot, anything)) return false;
        return true;
    }

    std::vector<Literal> literals_;
    Side anchors_, spots_;
};

} // namespace cluegrid
