// Which tactics a reasoner has at each level, in the order in which it tries them.

#include "reasoner.hpp"

namespace cluegrid {

namespace {

std::vector<int> at_level(int level, const std::vector<int>& levels) {
    std::vector<int> indices;
    for (int index = 0; index < size_of(levels); ++index)
        if (levels[index] == level) indices.push_back(index);
    return indices;
}

std::vector<int> all_of(int count) { return at_level(0, std::vector<int>(count)); }

} // namespace

void Reasoner::add(int level, std::unique_ptr<Tactic> tactic) {
    if (!tactic) return;
    for (int count = 0; count < work_.counts(); ++count)
        if (work_.tally(count).active && (level == 1 || work_.tally(count).open > 0)) tactic->wake(count);
    tactics_.emplace_back(level, std::move(tactic));
}

void Reasoner::add_tactics() {
    const int level = ++ready_level_;
    const Model& model = work_.model;
    if (detail_) return add_detailed_tactics(level);
    if (model.implied.size() > 0) {
        add(level, covering(work_, pulse_, level));
    } else if (level == 1) {
        add(1, single_counts(work_));
        if (model.clauses.size() > 0) add(1, single_formulas(work_, all_of(model.formulas())));
        if (model.loop) add(1, one_loop(work_));
        if (!model.propagators.empty()) add(1, propagated(work_, pulse_, all_of(size_of(model.propagators))));
    } else if (level == 2) {
        if (!patterns_.empty()) add(2, known_patterns(work_, std::move(patterns_)));
        add(2, count_pairs(work_, overlaps_.emplace(work_)));
    } else {
        add(3, count_chains(work_, *overlaps_));
        if (model.loop) add(3, loop_sides(work_));
    }
    // These are for explanations and grades. Solving, auditing and thinning are quicker without them.
    if (!model.loop || !work_.tracing || work_.slots != model.loop->edge_points.size()) return;
    constexpr int MOST_TIES = 3;
    if (level == 1 && !outlook_.colours.empty()) add(1, coloured_neighbours(work_, outlook_.colours));
    if (level > 1 && outlook_.unique) add(level, no_detours(work_, pulse_, level == 2));
    if (level == 3) add(3, colouring(work_, pulse_, outlook_.colours, 1));
    if (level > 1) add(level, loop_cases(work_, pulse_, level));
    if (level == 3) add(3, colouring(work_, pulse_, outlook_.colours, MOST_TIES));
}

void Reasoner::add_detailed_tactics(int level) {
    constexpr int SHORT_SUM = 3;
    if (level == 1) add(1, single_counts(work_, Counting::FULL, &detail_->routine_counts));
    add(level, single_formulas(work_, at_level(level, detail_->formula_levels)));
    if (level == 1) {
        add(1, (detail_->amounts ? plain_amounts : at_a_glance)(work_, pulse_, detail_->sums));
        add(1, single_counts(work_, Counting::ANSWER));
        if (work_.model.loop) add(1, one_loop(work_));
    }
    if (level == detail_->helper_level && work_.slots > work_.answer_slots)
        add(level, single_counts(work_, Counting::HELPERS));
    add(level, propagated(work_, pulse_, at_level(level, detail_->propagator_levels)));
    if (level == 2 && !detail_->denying.empty()) add(2, denials(work_, pulse_, detail_->denying));
    for (const Knack& knack : detail_->knacks) add(level, knack.tactic(work_, pulse_, level));
    if (level == 1 && !detail_->shapes.empty()) add(1, once_finished(work_, pulse_, detail_->shapes));
    if (level < 3 && !detail_->wide.empty())
        add(level, piecemeal(work_, pulse_, detail_->wide, level == 1 ? detail_->few_marks : NONE));
    if (level > 1)
        add(level,
            propagated(work_, pulse_, detail_->sums, level == 2 && !detail_->amounts ? SHORT_SUM : NONE));
    for (const Study& study : detail_->studies)
        if (study.level == 1 ? level == 1 : study.level <= level)
            add(level, weighing(work_, pulse_, study, level));
    if (level == 1 || detail_->amounts) return;
    if (level == 3 && work_.model.loop && work_.slots == work_.answer_slots) add(3, loop_sides(work_));
    if (level == 2 && work_.width == 1) add(2, count_pairs(work_, overlaps_.emplace(work_)));
    add(level, confinement(work_, pulse_, level, detail_->asides));
}

} // namespace cluegrid
