#include "box_runs.hpp"

#include <optional>

namespace cluegrid {

namespace {

// The run as it goes on the boxes as they are now, if it still fails.
std::optional<BoxRun> replayed(OpenBoxes& boxes, const BoxRun& run, int left_out = NONE) {
    BoxTrial trial(boxes, run.supposed);
    for (int link = 0; link < size_of(run.links) && !trial.failed(); ++link)
        if (link != left_out) trial.add(run.links[link]);
    return trial.failed() ? std::optional(trial.run()) : std::nullopt;
}

template <class Visit> void each_cell_used(const BoxLink& link, Visit& visit) {
    visit(link.cell);
    for (const BoxRun& run : link.runs) {
        visit(run.supposed.anchor);
        for (const BoxLink& inner : run.links) each_cell_used(inner, visit);
        visit(run.bare);
    }
}

} // namespace

Claim what_is_left(OpenBoxes& boxes, const BoxLink& link) {
    Claim left;
    for (int box : boxes.live_over(link.cell))
        if (std::ranges::none_of(link.runs,
                                 [&](const BoxRun& run) { return run.supposed.admits(boxes[box]); }))
            left.meet(boxes[box]);
    return left;
}

BoxTrial::BoxTrial(OpenBoxes& boxes, const Claim& supposed)
    : boxes_(boxes), supposed_(supposed), start_(boxes.now()), followed_(start_) {
    boxes.take(supposed);
}

bool BoxTrial::add(BoxLink link) {
    for (const BoxRun& old : std::exchange(link.runs, {})) {
        auto is_supposed = [&](int box) { return old.supposed.admits(boxes_[box]); };
        if (std::ranges::none_of(boxes_.live_over(link.cell), is_supposed)) continue;
        if (auto run = replayed(boxes_, old)) link.runs.push_back(std::move(*run));
    }
    link.claim = link.runs.empty() ? boxes_.common(link.cell) : what_is_left(boxes_, link);
    if (link.claim.anchor < 0) return false;
    if (link.runs.empty()) {
        // Where the anchor itself shows as much, it is the simpler reason. Borders would kill no more boxes.
        if (boxes_.live(link.cell) == boxes_.live(link.claim.anchor)) link.cell = link.claim.anchor;
        if (link.claim.closed != Claim::WHOLE) link.claim = link.claim.opened();
    }
    const int time = boxes_.now();
    if (!boxes_.take(link.claim)) return false;
    links_.push_back(std::move(link));
    times_.push_back(time);
    return true;
}

// The cell's anchor has been touched too, and speaks for all the cells that it is sure of.
bool BoxTrial::add_forced(int cell) {
    if (!boxes_.is_anchor(cell)) {
        const int anchor = boxes_.only_anchor(cell);
        if (anchor == NONE || boxes_.live(anchor) == boxes_.live(cell)) return false;
    }
    return add({cell, {}});
}

void BoxTrial::follow(int waves) {
    for (; waves > 0 && !failed() && followed_ < boxes_.now(); --waves)
        for (int cell : boxes_.touched_since(std::exchange(followed_, boxes_.now())))
            if (add_forced(cell) && failed()) return;
}

bool BoxTrial::fails_within(int links) {
    if (failed() || links == 0) return failed();
    std::vector<Claim> tried;
    for (int cell : touched()) {
        if (!add_forced(cell)) continue;
        if (std::ranges::find(tried, links_.back().claim) == tried.end()) {
            tried.push_back(links_.back().claim);
            if (fails_within(links - 1)) return true;
        }
        boxes_.back_to(times_.back());
        links_.pop_back();
        times_.pop_back();
    }
    return false;
}

BoxRun BoxTrial::run() const {
    BoxRun run{supposed_, {}, boxes_.bare()};
    if (links_.empty()) return run;
    std::vector<char> needed(links_.size());
    auto need_killers = [&](int cell) {
        for (int box : boxes_.over(cell))
            if (const int death = boxes_.death(box); death >= times_.front())
                needed[std::ranges::upper_bound(times_, death) - times_.begin() - 1] = true;
        boxes_.spend(size_of(boxes_.over(cell)));
    };
    need_killers(run.bare);
    for (int link = size_of(links_) - 1; link >= 0; --link) {
        if (!needed[link]) continue;
        run.links.push_back(links_[link]);
        each_cell_used(links_[link], need_killers);
    }
    std::ranges::reverse(run.links);
    return run;
}

void shorten(OpenBoxes& boxes, BoxRun& run) {
    for (int link = size_of(run.links) - 1; link >= 0; link = std::min(link, size_of(run.links)) - 1)
        if (auto shorter = replayed(boxes, run, link)) run = std::move(*shorter);
}

} // namespace cluegrid
