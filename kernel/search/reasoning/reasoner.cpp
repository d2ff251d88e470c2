#include "reasoner.hpp"

#include <algorithm>
#include <limits>

namespace cluegrid {

Reasoner::Reasoner(const Model& model, Settings settings, Pulse pulse)
    : work_(model, settings.slots, settings.tracing), pulse_(std::move(pulse)),
      max_level_(settings.max_level), top_level_(model.implied.size() > 0 ? 5 : 3),
      outlook_(std::move(settings.outlook)), patterns_(std::move(settings.patterns)),
      detail_(std::move(settings.detail)) {
    work_.unique = outlook_.unique;
    if (detail_) {
        work_.answer_slots = detail_->answer_slots;
        work_.width = detail_->width;
        work_.all_causes = true;
        std::ranges::sort(detail_->routine_counts);
        for (int count : detail_->inverted) work_.inverted[count] = true;
    }
    add_tactics();
    // Harder tactics are set up when first needed, by which time much of the board is settled and can be
    // left out. But what is set up after a push() would not survive the pop().
    if (!settings.dormant.empty())
        while (ready_level_ < std::min(max_level_, top_level_)) add_tactics();
    for (int count : settings.dormant) work_.set_active(count, false);
    std::vector<Literal> facts = model.facts;
    std::erase_if(facts, [&](Literal lit) { return variable_of(lit) >= work_.slots; });
    give(facts);
}

// How much the last step asks of a player.
void Reasoner::weigh(const Tactic& tactic, int first_mark) {
    bool marks = false, writes = false, adds = false;
    for (Literal lit : std::span(work_.trail().literals()).subspan(first_mark)) {
        const int slot = variable_of(lit), first = slot - slot % work_.width;
        if (slot >= work_.answer_slots) continue;
        marks = true;
        writes |= work_.width == 1 || (value_of(lit) && !(detail_->amounts && slot == first));
        int lowest = first;
        while (lowest < slot && work_.value(lowest) == OFF) ++lowest;
        adds |= lowest == slot && !value_of(lit);
    }
    const bool is_routine = tactic.is_routine() && (work_.width == 1 || !writes);
    const bool is_easy = !marks || is_routine || (detail_->amounts && !adds);
    const bool is_bookkeeping = !marks && work_.supposing() && !detail_->studies.empty();
    last_was_free_ = is_easy && (work_.level == 1 || is_bookkeeping) && !work_.clashed();
    last_was_silent_ = last_was_free_ && !writes;
    if (!work_.tracing) return;
    work_.events.back().free = last_was_free_;
    work_.events.back().silent = last_was_silent_;
}

void Reasoner::give(std::span<const Literal> marks) {
    work_.begin(Event::SUPPOSE, NONE);
    for (Literal lit : marks) work_.mark(lit);
}

void Reasoner::wake(std::span<const int> counts) {
    for (int count : counts) {
        if (!work_.on_slots(count)) continue;
        work_.set_active(count, true);
        for (const auto& [level, tactic] : tactics_) tactic->wake(count);
    }
}

// Harder tactics were not asked since the push(), and keep what they have yet to do.
void Reasoner::back(int level) {
    work_.restore(checkpoints_.back());
    checkpoints_.pop_back();
    for (const auto& [its_level, tactic] : tactics_)
        if (its_level <= level) tactic->rewind();
}

int Reasoner::tactic_step(int max_level) {
    pulse_.tick(4);
    for (int next = 0;; ++next) {
        while (next == size_of(tactics_)) {
            if (ready_level_ >= std::min(max_level, top_level_) || work_.complete()) return 0;
            add_tactics();
        }
        const auto& [level, tactic] = tactics_[next];
        if (level > max_level) return 0;
        work_.level = level;
        const int first_mark = work_.trail().size();
        if (!tactic->step()) continue;
        if (detail_) weigh(*tactic, first_mark);
        return level;
    }
}

int Reasoner::step_within(int max_level) {
    if (work_.clashed()) return 0;
    // The shortest what-ifs may be easier than the hardest tactics.
    if (detail_ && max_level > 2)
        if (const int level = step_within(2)) return level;
    if (const int level = tactic_step(max_level)) return level;
    return work_.complete() || top_level_ > 3 || level_of(0) > max_level ? 0 : what_if(max_level);
}

int Reasoner::what_if(int max_level) {
    return work_.tracing ? shortest_what_if(max_level) : any_what_if(max_level);
}

int Reasoner::advance() {
    int level = step();
    while (level > 0 && last_was_silent_) level = step();
    return level;
}

void Reasoner::tidy() {
    Tactic& routine = *tactics_.front().second;
    work_.level = 1;
    for (int first = work_.trail().size(); !work_.clashed() && routine.step(); first = work_.trail().size())
        weigh(routine, first);
}

int Reasoner::finish() {
    int highest = 0;
    while (const int level = step()) highest = std::max(highest, level);
    return highest;
}

} // namespace cluegrid
