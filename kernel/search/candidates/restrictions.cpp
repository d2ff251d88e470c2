#include "restrictions.hpp"

#include <algorithm>
#include <ranges>

namespace cluegrid {
namespace {

constexpr int MOST_COMBINATIONS = 1000, MOST_FILLINGS = 60'000;

// Adds each way to complete `chosen` with `count` values below `limit` that add up to `lacking`.
void add_combinations(Values chosen, int count, int limit, std::int64_t lacking, std::vector<Values>& found) {
    const int least = count * (count - 1) / 2;
    if (count > limit || lacking < least || lacking > count * (limit - 1) - least) return;
    if (count == 0) return found.push_back(chosen);
    for (int value = limit - 1; value >= 0 && size_of(found) <= MOST_COMBINATIONS; --value)
        add_combinations(chosen | just(value), count - 1, value, lacking - value, found);
}

} // namespace

void Restrictions::add(std::span<const int> places, Restriction restriction) {
    scopes.append(places);
    list.push_back(std::move(restriction));
}

void Restrictions::extend(const Restrictions& more) {
    for (int place = 0; place < size_of(allowed); ++place) allowed[place] &= more.allowed[place];
    valueless.insert(valueless.end(), more.valueless.begin(), more.valueless.end());
    scopes.extend(more.scopes);
    list.insert(list.end(), more.list.begin(), more.list.end());
    refuted |= more.refuted;
}

void Restrictions::add_distinct(std::span<const int> places, int count) {
    refuted |= size_of(places) > count;
    for (int place : places) allowed[place] &= lowest_values(count);
    add(places, {Restriction::APART, all_values(), size_of(places) == count ? lowest_values(count) : 0});
}

// A rule often says this of the same groups for one value after another, which makes just one restriction.
void Restrictions::add_apart(const Groups& groups, Values values) {
    const int first = scopes.size() - groups.size();
    bool is_repeat = first >= 0;
    for (int group = 0; is_repeat && group < groups.size(); ++group)
        is_repeat = std::ranges::equal(groups[group], scopes[first + group]);
    for (int group = 0; group < groups.size(); ++group) {
        if (is_repeat)
            list[first + group].apart |= values;
        else
            add(groups[group], {Restriction::APART, values});
    }
}

bool Restrictions::add_distinct_sum(std::span<const int> places, std::int64_t amount) {
    Restriction sum{Restriction::SUM, all_values(), 0, amount};
    if (size_of(places) <= width)
        add_combinations(0, size_of(places), width, amount - lowest * size_of(places), sum.ways);
    if (size_of(sum.ways) > MOST_COMBINATIONS) return false;
    add(places, std::move(sum));
    return true;
}

// The ways are listed only when search starts, since other restrictions keep some of the places apart.
bool Restrictions::add_arithmetic(std::span<const int> places, std::int64_t amount, Operations operations) {
    if (lowest < 1 || size_of(places) > MOST_VALUES / width) return false;
    std::int64_t fillings = 1;
    for (int place = 0; place < size_of(places); ++place)
        if ((fillings *= lowest + width - 1) > MOST_FILLINGS) return false;
    add(places, {Restriction::ARITHMETIC, 0, 0, amount, operations});
    return true;
}

bool Restrictions::keeps_apart(std::span<const int> places) const {
    for (int index = 0; index < size_of(list); ++index)
        if (const auto own = scopes[index]; list[index].apart == all_values())
            if (std::ranges::equal(own, places) || std::ranges::equal(own, places | std::views::reverse))
                return true;
    return false;
}

} // namespace cluegrid
