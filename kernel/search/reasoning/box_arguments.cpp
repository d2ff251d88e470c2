#include "box_arguments.hpp"

#include <map>

namespace cluegrid {

namespace {

// What the parts of an argument ask of a reader. Only ratios matter.
constexpr int RUN = 10, LINK = 10;
constexpr int PLAIN_CELL = 3;    // it takes a look at every anchor in sight to know the boxes over it
constexpr int UNFINISHED = 3;    // the conclusion is not a whole box
constexpr int NO_NEW_CELL = 4;   // it is only a border
constexpr int NO_OWNER = 10'000; // it does not say whose the box is

// Once there is an argument, this much more work goes into seeking a shorter one.
constexpr long long PATIENCE = 3'000'000;

struct Refuted {
    BoxRun run;
    int cost;
};

struct Argument {
    BoxLink link;
    int cost;
    std::vector<BoxLink> sequel = {}; // within a run: these go on to make it fail
};

// One look at some cells: which claims fail there, and the best argument that can be made of them.
class Survey {
public:
    Survey(const BoxSearch& search, BoxEffort effort, bool nested)
        : search_(search), boxes_(search.boxes), effort_(effort), nested_(nested), doomed_(boxes_.size()),
          limit_(search.budget) {}

    std::optional<Argument> of(std::vector<int> cells) {
        // Anchors with few boxes come first, in case the work runs out.
        std::ranges::sort(cells, {}, [&](int cell) {
            return std::tuple(!boxes_.is_anchor(cell), boxes_.live(cell), cell);
        });
        const int good_enough = nested_ ? 0 : search_.hasty ? BoxEffort::ANY : RUN;
        for (int cell : cells) {
            if (best_ && best_->cost <= good_enough) break;
            if (boxes_.is_anchor(cell)) try_claims_of(cell);
            if (refuted_.empty() && !allows_no_owner()) continue;
            if (boxes_.spent() <= search_.budget + PATIENCE) consider(cell);
        }
        return std::move(best_);
    }

private:
    bool tired() const { return boxes_.spent() > limit_; }

    int cost_of(int cell) const { return PLAIN_CELL * !boxes_.is_anchor(cell); }

    int cost_of(const BoxRun& run) const {
        int cost = RUN + cost_of(run.bare);
        for (const BoxLink& link : run.links) {
            cost += LINK + cost_of(link.cell);
            for (const BoxRun& inner : link.runs) cost += cost_of(inner);
        }
        return cost;
    }

    void try_claims_of(int anchor) {
        if (tired() || boxes_.live(anchor) < 2) return;
        const std::vector<int> own = boxes_.live_over(anchor);
        int doomed = 0;
        for (int box : own)
            if (nested_ || search_.suspect[box]) doomed += doomed_[box] = try_claim(boxes_[box]);
        if (doomed > 1)
            for (const Claim& claim : doomed_reaches(own)) try_claim(claim);
    }

    // That the anchor reaches some cell, where that would dispose of several doomed boxes in one run.
    std::vector<Claim> doomed_reaches(const std::vector<int>& own) {
        std::vector<int> cells;
        for (int box : own)
            if (doomed_[box]) std::ranges::copy(boxes_.cells_of(box), std::back_inserter(cells));
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        std::vector<Claim> claims;
        for (int cell : cells) {
            Claim claim;
            int count = 0;
            const auto over = boxes_.over(cell);
            const bool all_doomed = std::ranges::all_of(own, [&](int box) {
                if (!std::ranges::binary_search(over, box)) return true;
                claim.meet(boxes_[box]);
                ++count;
                return bool(doomed_[box]);
            });
            boxes_.spend(4 * size_of(own));
            if (all_doomed && 1 < count && count < size_of(own) &&
                !std::ranges::count(claims, claim.opened()))
                claims.push_back(claim.opened());
        }
        return claims;
    }

    bool try_claim(const Claim& claim) {
        auto run = tired() ? std::nullopt : refute(claim);
        if (!run) return false;
        const int cost = cost_of(*run);
        refuted_[claim.anchor].push_back({std::move(*run), cost});
        return true;
    }

    std::optional<BoxRun> refute(const Claim& claim) {
        auto run = followed(claim);
        if (!run || run->links.empty()) return run;
        if (effort_.length == BoxEffort::ANY) {
            if (!search_.hasty && !nested_) shorten(boxes_, *run);
            return run;
        }
        for (int links = 1; BoxEffort::length_of(1, links) <= effort_.length; ++links) {
            if (size_of(run->links) == links) return run;
            if (BoxTrial trial(boxes_, claim); trial.fails_within(links)) return trial.run();
        }
        return std::nullopt;
    }

    std::optional<BoxRun> followed(const Claim& claim) {
        BoxTrial trial(boxes_, claim);
        trial.follow(effort_.waves);
        BoxEffort inner = effort_;
        if (--inner.depth <= 0) inner.forks = 0;
        for (int fork = 0; fork < effort_.forks && !trial.failed() && !tired(); ++fork) {
            auto found = Survey(search_, inner, true).of(trial.touched());
            if (!found || !trial.add(std::move(found->link))) break;
            for (BoxLink& link : found->sequel)
                if (!trial.failed()) trial.add(std::move(link));
            trial.follow(effort_.waves);
        }
        return trial.failed() ? std::optional(trial.run()) : std::nullopt;
    }

    // A new mark follows if the boxes that are left all end on one side of the cells that all the boxes
    // cover, or all go beyond it, or all have one anchor.
    void consider(int cell) {
        const std::vector<int> over = boxes_.live_over(cell);
        Claim common;
        for (int box : over) common.meet(boxes_[box]);
        if (!boxes_.is_anchor(cell) && common.anchor != Claim::SEVERAL &&
            size_of(over) == boxes_.live(common.anchor))
            return; // the anchor has said it all
        if (common.anchor == Claim::SEVERAL && allows_no_owner() && !boxes_.news(common).empty())
            offer(cell, common, {});
        auto is_doomed = [&](int box) { return doomed_[box]; };
        if (std::ranges::none_of(over, is_doomed)) return;
        if (nested_ && std::ranges::all_of(over, is_doomed)) return offer_dead_end(cell, over);

        auto keep_only = [&](auto is_kept) {
            std::vector<int> dropped;
            for (int box : over) {
                if (is_kept(boxes_[box])) continue;
                if (!doomed_[box]) return;
                dropped.push_back(box);
            }
            if (!dropped.empty() && dropped.size() < over.size()) offer(cell, common, runs_against(dropped));
        };
        for (int side = 0; side < 4; ++side)
            for (bool ends : {false, true})
                keep_only([&](const Claim& box) { return (box.reach[side] == common.reach[side]) == ends; });
        int owner = common.anchor;
        for (int box : over)
            if (std::exchange(owner, boxes_[box].anchor) != owner)
                keep_only([&](const Claim& each) { return each.anchor == owner; });
    }

    bool allows_no_owner() const { return !nested_ && !search_.hasty; }

    // Few and short runs that rule out all these boxes, chosen greedily. It stops at one too many.
    std::vector<const Refuted*> runs_against(std::vector<int> dropped) {
        std::vector<const Refuted*> chosen;
        while (!dropped.empty() && size_of(chosen) <= effort_.runs) {
            const Refuted* best = nullptr;
            long long best_count = 0;
            for (const Refuted& each : refuted_[boxes_[dropped.front()].anchor]) {
                auto is_supposed = [&](int box) { return each.run.supposed.admits(boxes_[box]); };
                const long long count = std::ranges::count_if(dropped, is_supposed);
                if (!best || count * best->cost > best_count * each.cost) best = &each, best_count = count;
                boxes_.spend(size_of(dropped));
            }
            std::erase_if(dropped, [&](int box) { return best->run.supposed.admits(boxes_[box]); });
            chosen.push_back(best);
        }
        return chosen;
    }

    // Nothing if the effort does not allow it, or if it cannot be the best.
    std::optional<Argument> argument(int cell, const std::vector<const Refuted*>& runs, int cost) {
        int links = 0;
        for (const Refuted* each : runs) {
            cost += each->cost;
            links += size_of(each->run.links);
        }
        if (size_of(runs) > effort_.runs || BoxEffort::length_of(size_of(runs), links) > effort_.length ||
            (best_ && cost >= best_->cost))
            return std::nullopt;
        BoxLink link{cell, {}};
        for (const Refuted* each : runs) link.runs.push_back(each->run);
        link.claim = what_is_left(boxes_, link);
        if (link.claim.anchor == NONE || (link.claim.anchor == Claim::SEVERAL && !allows_no_owner()))
            return std::nullopt;
        return Argument{std::move(link), cost};
    }

    void offer(int cell, const Claim& before, const std::vector<const Refuted*>& runs) {
        auto found = argument(cell, runs, cost_of(cell));
        if (!found) return;
        const Claim& claim = found->link.claim;
        found->cost += UNFINISHED * (claim.closed != Claim::WHOLE) +
                       NO_NEW_CELL * (claim.area() == before.area()) +
                       NO_OWNER * (claim.anchor == Claim::SEVERAL);
        if (best_ && found->cost >= best_->cost) return;
        if (claim.anchor != Claim::SEVERAL) limit_ = std::min(limit_, boxes_.spent() + PATIENCE);
        best_ = std::move(found);
    }

    // Every box over the cell fails. The longest run is told last, as what is left when the others are gone.
    void offer_dead_end(int cell, const std::vector<int>& over) {
        auto runs = runs_against(over);
        if (size_of(runs) > effort_.runs) return;
        const auto longest = std::ranges::max_element(runs, {}, &Refuted::cost);
        const Refuted& last = **longest;
        runs.erase(longest);
        if (auto found = argument(cell, runs, cost_of(cell) + last.cost - BoxEffort::ANY)) {
            found->sequel = last.run.links;
            best_ = std::move(found);
        }
    }

    const BoxSearch& search_;
    OpenBoxes& boxes_;
    BoxEffort effort_;
    bool nested_;
    std::map<int, std::vector<Refuted>> refuted_; // by anchor
    std::vector<char> doomed_;                    // by box: some run rules it out
    long long limit_;
    std::optional<Argument> best_;
};

} // namespace

std::optional<BoxLink> shortest_argument(const BoxSearch& search, BoxEffort effort) {
    auto found = Survey(search, effort, false).of(search.boxes.all_cells());
    return found ? std::optional(std::move(found->link)) : std::nullopt;
}

} // namespace cluegrid
