#include "narrowing.hpp"

#include <algorithm>
#include <array>

namespace cluegrid {
namespace {

using Row = std::array<Values, Restrictions::MOST_VALUES>;

bool has(std::span<const int> members, int member) {
    return std::ranges::find(members, member) != members.end();
}

// Narrows places that must hold just these values, once each, by naked and hidden singles. False on a clash.
bool share_out(Values values, std::span<Values> places) {
    for (;;) {
        Values once = 0, twice = 0, taken = 0;
        bool clash = false;
        for (Values own : places) {
            const Values sure = is_several(own) ? 0 : own;
            clash |= (own == 0) | ((taken & sure) != 0);
            taken |= sure;
            twice |= once & own;
            once |= own;
        }
        if (clash || once != values) return false;
        const Values hidden = once & ~twice & ~taken;
        if ((hidden | (taken & twice)) == 0) return true;
        for (Values& own : places) {
            if (is_several(own & hidden)) return false;
            own = own & hidden ? own & hidden : is_several(own) ? own & ~taken : own;
        }
    }
}

// Lists the ways to fill some places so that their numbers make an amount.
class Fillings {
public:
    // `earlier_peers` has, for each place, a bit for each earlier one that must differ from it.
    Fillings(const Restrictions& all, Restriction& own, std::span<const Values> left,
             const Row& earlier_peers)
        : all_(all), own_(own), left_(left), earlier_peers_(earlier_peers) {}

    void list(int place = 0, Values filling = 0, std::int64_t sum = 0, std::int64_t product = 1,
              std::int64_t largest = 0) {
        const auto [add, subtract, multiply, divide] = own_.operations;
        const std::int64_t amount = own_.amount, highest = all_.lowest + all_.width - 1;
        if (place == size_of(left_)) {
            if ((add && sum == amount) || (subtract && 2 * largest - sum == amount) ||
                (multiply && product == amount) || (divide && largest * largest == product * amount))
                own_.ways.push_back(filling);
            return;
        }
        if (!(add && sum < amount && amount <= sum + (size_of(left_) - place) * highest) &&
            !(subtract && sum < 2 * highest - amount) && !(multiply && amount % product == 0) &&
            !(divide && product * amount <= highest * highest))
            return;
        Values free = left_[place];
        for (Values rest = earlier_peers_[place]; rest != 0; rest &= rest - 1)
            free &= ~(filling >> std::countr_zero(rest) * all_.width);
        for (; free != 0; free &= free - 1) {
            const int value = std::countr_zero(free);
            const std::int64_t number = all_.lowest + value;
            list(place + 1, filling | just(place * all_.width + value), sum + number, product * number,
                 std::max(largest, number));
        }
    }

private:
    const Restrictions& all_;
    Restriction& own_;
    std::span<const Values> left_;
    const Row& earlier_peers_;
};

} // namespace

Narrowing::Narrowing(Restrictions restrictions, Pulse& pulse)
    : given_(std::move(restrictions)), pulse_(pulse), left_(std::move(given_.allowed)) {
    auto by_place = [this](auto is_wanted) {
        return Groups::gathered(size_of(left_), [&](auto visit) {
            for (int index = 0; index < size_of(given_.list); ++index)
                if (is_wanted(given_.list[index]))
                    for (int place : given_.scopes[index]) visit(place, index);
        });
    };
    auto is_watching = [](const Restriction& each) { return each.kind != Restriction::APART || each.needed; };
    for (int place : given_.valueless) left_[place] = 0;
    apart_at_ = by_place([](const Restriction& each) { return each.apart != 0; });
    add_remainders();
    watching_ = by_place(is_watching);
    agenda_ = Agenda(size_of(given_.list));
    for (int index = 0; index < size_of(given_.list); ++index) {
        const Restriction& each = given_.list[index];
        const auto places = given_.scopes[index];
        if (each.kind == Restriction::ARITHMETIC) list_fillings(index);
        if (is_watching(each)) agenda_.add(index);
        if ((each.kind == Restriction::SUM || each.kind == Restriction::ARITHMETIC) && !places.empty())
            for (int outer : apart_at_[places[0]])
                if (given_.scopes[outer].size() > places.size() && contains(outer, index)) around_.add(outer);
        around_.close();
        pulse_.tick(size_of(places));
    }
    for (int place = 0; place < size_of(left_); ++place)
        if (std::has_single_bit(left_[place])) settled_.push_back(place);
}

// Whether the first restriction lets no value repeat, and has all the places of the second.
bool Narrowing::contains(int outer, int inner) const {
    return given_.list[outer].apart == given_.all_values() &&
           std::ranges::all_of(given_.scopes[inner], [&](int place) { return has(apart_at_[place], outer); });
}

bool Narrowing::are_apart(int place, int other) const {
    return std::ranges::any_of(apart_at_[place], [&](int index) {
        return given_.list[index].apart == given_.all_values() && has(apart_at_[other], index);
    });
}

// A group that needs as many values as it has places has a known total, and so has what its sums leave over.
void Narrowing::add_remainders() {
    std::vector<int> rest;
    for (int house = 0, count = size_of(given_.list); house < count; ++house) {
        if (given_.list[house].needed == 0) continue;
        const int size = size_of(given_.scopes[house]);
        std::int64_t amount = size * given_.lowest + size * (size - 1) / 2;
        rest.assign(given_.scopes[house].begin(), given_.scopes[house].end());
        for (int place : given_.scopes[house]) {
            for (int index : apart_at_[place]) {
                const auto own = given_.scopes[index];
                if (given_.list[index].kind != Restriction::SUM || own[0] != place) continue;
                if (!std::ranges::all_of(own, [&](int each) { return has(rest, each); })) continue;
                std::erase_if(rest, [&](int each) { return has(own, each); });
                amount -= given_.list[index].amount;
            }
        }
        if (size_of(rest) < size && size_of(rest) <= 5) given_.add_distinct_sum(rest, amount);
        pulse_.tick(size);
    }
}

void Narrowing::list_fillings(int index) {
    const auto places = given_.scopes[index];
    Row earlier_peers;
    supported_.clear();
    for (int own = 0; own < size_of(places); ++own) {
        supported_.push_back(left_[places[own]]);
        earlier_peers[own] = 0;
        for (int other = 0; other < own; ++other)
            if (are_apart(places[own], places[other])) earlier_peers[own] |= just(other);
    }
    Fillings(given_, given_.list[index], supported_, earlier_peers).list();
    pulse_.tick(size_of(given_.list[index].ways));
}

int Narrowing::moment() {
    is_supposing_ = true;
    return size_of(trail_);
}

void Narrowing::undo_to(int moment) {
    for (; size_of(trail_) > moment; trail_.pop_back()) left_[trail_.back().place] = trail_.back().before;
}

bool Narrowing::narrow(int place, Values kept) {
    const Values before = left_[place], after = before & kept;
    if (after == before) return true;
    if (after == 0) return false;
    if (is_supposing_) trail_.push_back({place, before});
    left_[place] = after;
    if (!is_several(after)) settled_.push_back(place);
    for (int index : watching_[place])
        if (index != asleep_) agenda_.add(index);
    return true;
}

bool Narrowing::propagate() {
    bool holds = true;
    while (holds && !(settled_.empty() && agenda_.empty())) {
        if (settled_.empty()) {
            holds = run(agenda_.take());
        } else {
            const int place = settled_.back();
            settled_.pop_back();
            holds = keep_from_peers(place);
        }
    }
    settled_.clear();
    agenda_.clear();
    return holds;
}

bool Narrowing::keep_from_peers(int place) {
    const Values value = left_[place];
    for (int index : apart_at_[place]) {
        if (!(given_.list[index].apart & value)) continue;
        culprit_ = index;
        for (int peer : given_.scopes[index])
            if ((left_[peer] & value) && peer != place && !narrow(peer, ~value)) return false;
        pulse_.tick(size_of(given_.scopes[index]));
    }
    return true;
}

bool Narrowing::run(int index) {
    const Restriction& own = given_.list[culprit_ = index];
    pulse_.tick(size_of(given_.scopes[index]) + size_of(own.ways));
    switch (own.kind) {
    case Restriction::SUM:
        return try_combinations(index);
    case Restriction::ARITHMETIC:
        return try_fillings(index);
    case Restriction::DIAGRAM:
        return follow_diagram(index);
    default:
        return find_homes(given_.scopes[index], own.needed);
    }
}

// Each needed value must have a place, and if it has just one, it goes there.
bool Narrowing::find_homes(std::span<const int> places, Values needed) {
    Values once = 0, twice = 0, unsettled = 0;
    for (int place : places) {
        const Values own = left_[place];
        twice |= once & own;
        once |= own;
        unsettled |= is_several(own) ? own : 0;
    }
    if (needed & ~once) return false;
    if (const Values hidden = needed & unsettled & ~twice)
        for (int place : places)
            if (const Values own = left_[place] & hidden; own && (is_several(own) || !narrow(place, own)))
                return false;
    return true;
}

bool Narrowing::try_combinations(int index) {
    const auto places = given_.scopes[index];
    const int size = size_of(places);
    Values taken = 0, possible = 0, needed = given_.all_values();
    for (int place : places) {
        taken |= is_several(left_[place]) ? 0 : left_[place];
        possible |= left_[place];
    }
    supported_.assign(size, 0);
    bool is_met = false;
    Row trial;
    for (Values combination : given_.list[index].ways) {
        if ((taken & ~combination) | (combination & ~possible)) continue;
        for (int k = 0; k < size; ++k) trial[k] = left_[places[k]] & combination;
        if (!share_out(combination, std::span(trial).first(size))) continue;
        for (int k = 0; k < size; ++k) supported_[k] |= trial[k];
        needed &= combination;
        is_met = true;
    }
    return is_met && keep_supported(index) && claim(index, needed & ~taken);
}

bool Narrowing::try_fillings(int index) {
    const auto places = given_.scopes[index];
    const int width = given_.width;
    auto& fillings = given_.list[index].ways;
    Values possible = 0, supported = 0;
    for (int k = 0; k < size_of(places); ++k) possible |= left_[places[k]] << k * width;
    if (!is_supposing_) std::erase_if(fillings, [&](Values each) { return each & ~possible; });
    for (Values each : fillings) supported |= each & ~possible ? 0 : each;
    if (supported == 0) return false;
    supported_.resize(places.size());
    for (int k = 0; k < size_of(places); ++k) supported_[k] = supported >> k * width;
    return keep_supported(index);
}

bool Narrowing::follow_diagram(int index) {
    const Diagram& diagram = *given_.list[index].diagram;
    supported_.clear();
    for (int place : given_.scopes[index]) supported_.push_back(left_[place]);
    for (const auto& arcs : diagram.layers) pulse_.tick(size_of(arcs));
    if (!sweep_.look_back(diagram, supported_)) return false;
    for (int layer = 0; layer < size_of(supported_); ++layer) {
        Values& own = supported_[layer];
        if (is_several(own)) own = sweep_.onward(diagram.layers[layer], own);
        sweep_.advance(diagram.layers[layer], own);
    }
    return keep_supported(index);
}

// A second run of the restriction would find no more, so its own changes do not wake it.
bool Narrowing::keep_supported(int index) {
    const auto places = given_.scopes[index];
    bool holds = true;
    asleep_ = index;
    for (int k = 0; k < size_of(places); ++k) holds &= narrow(places[k], supported_[k]);
    asleep_ = NONE;
    return holds;
}

// The restriction has these values among its places, so the groups around it have them nowhere else.
bool Narrowing::claim(int index, Values needed) {
    if (needed == 0) return true;
    for (int outer : around_[index])
        for (int place : given_.scopes[outer])
            if ((left_[place] & needed) && !has(given_.scopes[index], place) && !narrow(place, ~needed))
                return false;
    return true;
}

} // namespace cluegrid
