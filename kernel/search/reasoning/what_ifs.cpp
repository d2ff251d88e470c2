// Supposing a mark, and following the tactics to a clash.

#include <algorithm>
#include <limits>

#include "reasoner.hpp"

namespace cluegrid {

int Reasoner::level_of(int length) const {
    if (!short_what_ifs_) return 4;
    return length <= short_what_ifs_->first ? 2 : length <= short_what_ifs_->second ? 3 : 4;
}

// Does the supposition end in a clash? Leaves no marks behind; when tracing, its events stay.
bool Reasoner::follow(Literal supposed, Reach reach, bool tracing) {
    const bool was_tracing = std::exchange(work_.tracing, tracing);
    push();
    const int first = work_.trail().size();
    work_.thorough = reach.thorough;
    work_.suppose(supposed);
    while (reach.steps > 0 && !work_.clashed() && tactic_step(reach.level)) reach.steps -= !last_was_free_;
    const bool clashed = work_.clashed();
    for (int at = first; !clashed && !harmless_.empty() && at < work_.trail().size(); ++at)
        harmless_[work_.trail()[at]] = true;
    work_.stop_supposing();
    back(reach.level);
    work_.tracing = was_tracing;
    return clashed;
}

// The steps since the supposition at `first_event` that the last event, a clash, rests on; in order.
std::vector<int> Reasoner::refutation(int first_event) const {
    std::vector<char> needed(size_of(work_.events) - first_event);
    needed.front() = needed.back() = true;
    std::vector<int> steps;
    for (int event = size_of(work_.events) - 1; event >= first_event; --event) {
        if (!needed[event - first_event]) continue;
        steps.push_back(event);
        for (int cause : work_.events[event].causes)
            if (cause >= first_event) needed[cause - first_event] = true;
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
}

// Its length is how many steps lie between the supposition and its clash; a harder step counts as more.
std::optional<Reasoner::Refuted> Reasoner::refute(Literal supposed, Reach reach) {
    const int first = size_of(work_.events);
    std::optional<Refuted> found;
    if (follow(supposed, reach, false) && follow(supposed, reach, true)) {
        found = {-1, supposed, reach, {work_.events.back().kind, work_.events.back().subject}};
        if (reach.thorough) found->length += short_what_ifs_ ? short_what_ifs_->second + 1 : 0; // never short
        for (int event : refutation(first))
            if (event > first && !work_.events[event].free)
                found->length += work_.events[event].kind == Event::FACT ? 1 : work_.events[event].level;
    }
    work_.events.erase(work_.events.begin() + first, work_.events.end());
    return found;
}

bool Reasoner::is_worth_supposing(Literal lit) {
    if (work_.value(variable_of(lit)) != OPEN) return false;
    if (!detail_ || detail_->knacks.empty()) return true;
    return std::ranges::none_of(
        tactics_, [&](const auto& each) { return each.first == 1 && each.second->dismisses(lit); });
}

// A knack looks at the whole board at each step, so there is no time to seek the shortest of all what-ifs.
void Reasoner::survey_hastily(int max_level) {
    constexpr int ENOUGH = 6;
    for (const Reach reach : {Reach{2, 8}, Reach{2, 200}, Reach{3, 16}}) {
        const bool is_long = reach.steps > 8;
        if (!surveyed_.empty() || (is_long && max_level < 4)) break;
        harmless_.assign(is_long ? 2 * work_.slots : 0, false);
        for (Literal lit = 0; lit < 2 * work_.answer_slots; ++lit) {
            if ((is_long && harmless_[lit]) || !is_worth_supposing(lit)) continue;
            const auto found = refute(lit, reach);
            if (!found) continue;
            surveyed_.push_back(*found);
            if (is_long ? size_of(surveyed_) == ENOUGH : found->length <= 1) break;
        }
    }
    harmless_.clear();
}

// Finds every what-if within the first reach that has any.
void Reasoner::survey(int max_level) {
    constexpr int ENDLESS = std::numeric_limits<int>::max(), FEW_FINDS = 4, MOST_SPARE = 12;
    std::vector<Reach> reaches{{2, 24}, {3, 96}, {3, ENDLESS}};
    if (detail_) reaches = {{2, 8}, {2, 32}, {3, ENDLESS}};
    reaches.resize(!detail_ || max_level > 3 ? 3 : max_level - 1);
    if (detail_ && !detail_->studies.empty() && max_level > 3)
        reaches.insert(reaches.end(), {{2, ENDLESS, true}, {3, ENDLESS, true}});
    if (detail_ && !detail_->knacks.empty()) {
        reaches.clear();
        survey_hastily(max_level);
    }
    bool is_deep = false;
    for (const Reach reach : reaches) {
        const int enough = reach.thorough ? FEW_FINDS : ENDLESS;
        for (Literal lit = 0; lit < 2 * work_.answer_slots && size_of(surveyed_) < enough; ++lit)
            if (is_worth_supposing(lit))
                if (const auto found = refute(lit, reach)) surveyed_.push_back(*found);
        if (!surveyed_.empty()) {
            is_deep = reach.steps > reaches.front().steps;
            break;
        }
        for (const Refuted& old : std::exchange(spare_, {}))
            if (is_worth_supposing(old.lit))
                if (const auto anew = refute(old.lit, old.reach)) surveyed_.push_back(*anew);
        if ((is_deep = !surveyed_.empty())) break;
    }
    std::sort(surveyed_.begin(), surveyed_.end(), [](const Refuted& a, const Refuted& b) {
        return std::pair(a.length, a.lit) > std::pair(b.length, b.lit);
    });
    if (surveyed_.empty()) return;
    // A survey is dear, so its finds are used while they are nearly as short as its best. But only
    // a new survey can show that no what-if of a lower level has turned up.
    const int best = surveyed_.back().length;
    if (is_deep && level_of(best) == 4 && detail_ && !detail_->studies.empty())
        spare_.assign(surveyed_.end() - std::min(size_of(surveyed_), MOST_SPARE), surveyed_.end());
    longest_worth_taking_ = !short_what_ifs_      ? best + best / 2 + 2
                            : level_of(best) == 2 ? short_what_ifs_->first
                                                  : NONE;
}

int Reasoner::shortest_what_if(int max_level) {
    std::optional<Refuted> found;
    for (; !found && !surveyed_.empty() && surveyed_.back().length <= longest_worth_taking_;
         surveyed_.pop_back()) {
        const Refuted& old = surveyed_.back();
        if (work_.value(variable_of(old.lit)) != OPEN) continue;
        if (const auto anew = refute(old.lit, old.reach); anew && anew->length <= longest_worth_taking_)
            found = anew;
    }
    if (!found) {
        surveyed_.clear();
        survey(max_level);
        if (surveyed_.empty()) return 0;
        found = surveyed_.back();
    }
    const int level = level_of(found->length), first = size_of(work_.events);
    if (level > max_level) return 0;
    follow(found->lit, found->reach, true);
    const std::vector<int> steps = refutation(first);
    work_.level = level;
    work_.begin(Event::WHAT_IF, variable_of(found->lit), size_of(steps));
    for (int event : steps) work_.because(event);
    conclude(found->lit);
    conclude_alike(*found);
    return level;
}

// A player sees at once all the marks that would break one count outright. With values or helper
// variables, each of those could rest on other clues.
void Reasoner::conclude_alike(const Refuted& first) {
    if (!detail_ || work_.width > 1 || work_.slots > work_.answer_slots) return;
    if (first.length > 0 || first.broken.first != Event::COUNT) return;
    for (const Refuted& other : surveyed_)
        if (other.length == 0 && other.broken == first.broken && value_of(other.lit) == value_of(first.lit) &&
            work_.value(variable_of(other.lit)) == OPEN)
            work_.mark(negated(other.lit));
}

void Reasoner::conclude(Literal refuted) {
    work_.mark(negated(refuted));
    work_.take_last_value(variable_of(refuted));
    last_was_free_ = last_was_silent_ = false;
}

// For generators, which want speed and no story: the next what-if that ends quickly, however it goes.
int Reasoner::any_what_if(int max_level) {
    const int level = std::min(max_level, 4);
    const int steps = level == 4 ? 11 : level == 3 ? short_what_ifs_->second : short_what_ifs_->first;
    for (int tries = 2 * work_.answer_slots; tries > 0; --tries) {
        const Literal lit = std::exchange(next_to_try_, (next_to_try_ + 1) % (2 * work_.answer_slots));
        if (!is_worth_supposing(lit) || !follow(lit, {2, steps + 1}, false)) continue;
        conclude(lit);
        return level;
    }
    return 0;
}

} // namespace cluegrid
