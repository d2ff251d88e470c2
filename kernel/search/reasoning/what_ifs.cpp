// Choosing the mark to suppose: the one that is refuted by the shortest chain.

#include <algorithm>

#include "reasoner.hpp"

namespace cluegrid {

namespace {

// The work that may go into seeking a shorter chain than the first that turn up: for one step, and in all.
constexpr long long WORK_A_STEP = 3'000'000, WORK_A_WALK = 10'000'000;

} // namespace

// The length of the longest what-if that counts as level 2, or as level 3.
int Reasoner::longest_at(int level) const {
    return !detail_ ? NONE : level == 2 ? detail_->short_what_ifs.first : detail_->short_what_ifs.second;
}

int Reasoner::level_of(int length) const {
    return length <= longest_at(2) ? 2 : length <= longest_at(3) ? 3 : 4;
}

bool Reasoner::is_worth_supposing(Literal lit) {
    if (work_.value(variable_of(lit)) != OPEN) return false;
    if (!detail_ || detail_->knacks.empty()) return true;
    return std::ranges::none_of(
        tactics_, [&](const auto& each) { return each.first == 1 && each.second->dismisses(lit); });
}

// Late in a long walk, the finds of an earlier survey have to do.
bool Reasoner::is_thrifty() const { return surveying_ > WORK_A_WALK; }

bool Reasoner::use_spare() {
    for (const Refuted& old : std::exchange(spare_, {}))
        if (is_thrifty() && is_worth_supposing(old.how.lit))
            if (const auto anew = refute(old.how, old.level)) surveyed_.push_back(*anew);
    return !surveyed_.empty();
}

template <class Enough> void Reasoner::scan(Reach reach, int least_level, Enough enough) {
    harmless_.assign(2 * work_.slots, false);
    for (Literal lit = 0; lit < 2 * work_.answer_slots && !enough(); ++lit)
        if (!harmless_[lit] && is_worth_supposing(lit))
            if (auto found = refute({lit, reach}, least_level)) surveyed_.push_back(std::move(*found));
    harmless_.clear();
}

// A knack looks at the whole board at each step, so its first survey stops at a few finds.
void Reasoner::survey_hastily(int max_level) {
    constexpr int ENOUGH = 6;
    scan({2, 8}, 2, [&] { return !surveyed_.empty() && surveyed_.back().length <= 1; });
    if (!surveyed_.empty() || max_level < 4 || use_spare()) return;
    scan({2, 200}, 2, [&] { return size_of(surveyed_) == ENOUGH; });
    for (const Reach reach : {Reach{3, 16}, Reach{3, ENDLESS, true}}) {
        const long long until = spent() + (reach.thorough ? 3 : 30) * WORK_A_STEP;
        if (surveyed_.empty())
            scan(reach, 4, [&] { return size_of(surveyed_) == ENOUGH || spent() > until; });
    }
}

void Reasoner::sort_finds() {
    std::ranges::stable_sort(surveyed_, std::greater(), [](const Refuted& each) {
        return std::tuple(each.level, each.length, each.how.lit);
    });
}

// Finds every what-if within the first reach that has any.
void Reasoner::survey(int max_level) {
    constexpr int FEW_FINDS = 4, MOST_SPARE = 12;
    const long long start = spent();
    std::vector<Reach> reaches{{2, 24}, {3, 96}, {3, ENDLESS}};
    if (detail_) reaches = {{2, 8}, {2, 32}, {3, ENDLESS}};
    reaches.resize(!detail_ || max_level > 3 ? 3 : max_level - 1);
    if (detail_ && !detail_->amounts && max_level > 3)
        reaches.insert(reaches.end(), {{2, ENDLESS, true}, {3, ENDLESS, true}});
    if (detail_ && !detail_->knacks.empty()) {
        reaches.clear();
        survey_hastily(max_level);
    }
    bool is_deep = false;
    for (const Reach reach : reaches) {
        // A walk that has needed level 5 has its grade, and a tree is sooner found than the last what-if.
        const long long until = spent() + 10 * WORK_A_STEP;
        scan(reach, 2, [&] {
            return reach.thorough && (size_of(surveyed_) == FEW_FINDS || (was_stuck_ && spent() > until));
        });
        if (!surveyed_.empty()) {
            is_deep = reach.steps > reaches.front().steps;
            break;
        }
        if ((is_deep = use_spare())) break;
    }
    if (surveyed_.empty()) return;
    sort_finds();
    const int level = surveyed_.back().level;
    if (level == 4 && max_level > 3) {
        if (!is_thrifty()) seek_shorter();
        surveying_ += spent() - start;
    }
    // Only a new survey can show that no what-if of a lower level has turned up.
    const int best = surveyed_.back().length;
    if (level == 4 && detail_ && (is_deep || !detail_->knacks.empty()))
        spare_.assign(surveyed_.end() - std::min(size_of(surveyed_), MOST_SPARE), surveyed_.end());
    longest_worth_taking_ = level == 2                 ? longest_at(2)
                            : !detail_ && is_thrifty() ? best + best / 4 + 1
                                                       : NONE;
}

// A short chain can hide behind many steps that lead nowhere, or need a harder tactic. What is found in this
// way is hard to see, so it stays level 4.
void Reasoner::seek_shorter() {
    constexpr int RIVALS = 6;
    const long long until = spent() + WORK_A_STEP;
    const Reach first = surveyed_.back().how.reach;
    if (first.steps < ENDLESS || first.thorough) {
        const Reach wider{first.thorough ? first.level : 3, 8 * surveyed_.back().length + 32, first.thorough};
        scan(wider, 4, [&] { return spent() > until; });
        sort_finds();
    }
    for (int rank = 1; rank <= std::min(RIVALS, size_of(surveyed_)); ++rank)
        if (rank == 1 || spent() < until) shorten(surveyed_.end()[-rank]);
    sort_finds();
}

// Tries starting from each of its links, which proves more, and doing without each of its clues.
void Reasoner::shorten(Refuted& found) {
    const auto improves = [&](const Case& other) {
        auto anew = is_worth_supposing(other.lit) ? refute(other, 4) : std::nullopt;
        if (!anew || std::pair(anew->length, anew->events) >= std::pair(found.length, found.events))
            return false;
        found = std::move(*anew);
        return true;
    };
    const long long until = spent() + WORK_A_STEP / 4;
    for (bool going = true; going;) {
        const Reach reach{3, 8 * found.length + 32, found.how.reach.thorough};
        std::vector<Case> others;
        for (Literal lit : found.marks)
            if (variable_of(lit) < work_.answer_slots) others.push_back({lit, reach});
        std::ranges::reverse(others);
        for (int count : found.counts) {
            if (is_rule(count)) continue;
            others.push_back({found.how.lit, reach, {}, found.how.without});
            others.back().without.push_back(count);
        }
        going =
            std::ranges::any_of(others, [&](const Case& each) { return spent() < until && improves(each); });
    }
}

int Reasoner::shortest_what_if(int max_level) {
    std::optional<Refuted> found;
    for (; !found && !surveyed_.empty() && surveyed_.back().length <= longest_worth_taking_;
         surveyed_.pop_back()) {
        const Refuted& old = surveyed_.back();
        if (work_.value(variable_of(old.how.lit)) != OPEN) continue;
        if (const auto anew = refute(old.how); anew && anew->length <= longest_worth_taking_) found = anew;
    }
    if (!found) {
        surveyed_.clear();
        survey(max_level);
        if (surveyed_.empty()) return 0;
        found = surveyed_.back();
    }
    if (found->level > max_level) return 0;
    if (found->level == 4) shorten(*found);
    const std::vector<Literal> alike = refuted_alike(*found);
    if (!take(found->how, found->level)) return 0;
    for (Literal lit : alike)
        if (work_.value(variable_of(lit)) == OPEN) conclude(lit);
    return found->level;
}

// The other marks that a player sees to fail at the same time: values that lead into the same chain, or marks
// that would break the same count outright. With helper variables, each of those could rest on other clues.
std::vector<Literal> Reasoner::refuted_alike(const Refuted& first) {
    const bool is_outright = first.length == 0 && first.level <= 3 && first.broken.first == Event::COUNT;
    const bool has_values = work_.width > 1;
    if (has_values ? !value_of(first.how.lit) : !is_outright || work_.slots > work_.answer_slots) return {};
    std::vector<Literal> alike;
    for (const Refuted& other : surveyed_) {
        const Literal lit = other.how.lit;
        if (lit == first.how.lit || value_of(lit) != value_of(first.how.lit) ||
            other.broken != first.broken || other.length != first.length ||
            work_.value(variable_of(lit)) != OPEN)
            continue;
        const auto anew = has_values ? refute(other.how) : other;
        if (anew && anew->gist == first.gist) alike.push_back(lit);
    }
    return alike;
}

// For generators, which want speed and no story: the next what-if that ends quickly, however it goes.
int Reasoner::any_what_if(int max_level) {
    const int level = std::min(max_level, 4);
    const int steps = level == 4 ? 11 : longest_at(level);
    for (int tries = 2 * work_.answer_slots; tries > 0; --tries) {
        const Literal lit = std::exchange(next_to_try_, (next_to_try_ + 1) % (2 * work_.answer_slots));
        if (!is_worth_supposing(lit) || !follow({lit, {2, steps + 1}}, false)) continue;
        conclude(lit);
        return level;
    }
    return 0;
}

} // namespace cluegrid
