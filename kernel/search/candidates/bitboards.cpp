#include "bitboards.hpp"

#include <array>

namespace cluegrid {
namespace {

constexpr int MOST_PLACES = 128, MOST_VALUES = 16, MOST_HOUSES = 64;
constexpr int MOST_GUESSES = 5000;

struct Places {
    std::uint64_t low = 0, high = 0;

    static Places only(int place) {
        const std::uint64_t bit = std::uint64_t(1) << (place & 63), is_high = place >> 6;
        return {bit & (is_high - 1), bit & (0 - is_high)};
    }

    friend Places operator&(Places a, Places b) { return {a.low & b.low, a.high & b.high}; }
    friend Places operator|(Places a, Places b) { return {a.low | b.low, a.high | b.high}; }
    friend Places operator-(Places a, Places b) { return {a.low & ~b.low, a.high & ~b.high}; }
    explicit operator bool() const { return (low | high) != 0; }

    int first() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }
    int size() const { return std::popcount(low) + std::popcount(high); }

    template <class Visit> void for_each(Visit visit) const {
        for (auto rest = low; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
        for (auto rest = high; rest != 0; rest &= rest - 1) visit(64 + std::countr_zero(rest));
    }
};

// A set of houses. A house is a group of places in which some values must each be once.
using Houses = std::uint64_t;

class BitboardSearch {
public:
    explicit BitboardSearch(const Restrictions& restrictions);
    FirstSolutions run();

private:
    struct State {
        Places open;
        std::array<Places, MOST_VALUES> homes;     // by value: where it can go, if the place is open
        std::array<Houses, MOST_VALUES> lacking{}; // by value: the houses that still need it
        std::array<Places, MOST_VALUES> scanned;   // by value: its open homes when it had no hidden single
    };

    void put(State& state, int place, int value) {
        state.open = state.open - Places::only(place);
        state.homes[value] = state.homes[value] - peers_[place];
        state.lacking[value] &= ~houses_at_[place];
        values_[place] = static_cast<std::int8_t>(value);
    }

    bool put_naked_singles(State& state);
    bool put_hidden_singles(State& state);
    bool settle(State& state);
    int place_to_guess(const State& state) const;
    bool search(State& state);

    int width_;
    State start_;
    std::array<Places, MOST_PLACES> peers_;
    std::array<Houses, MOST_PLACES> houses_at_{};
    std::array<Places, MOST_HOUSES> houses_;
    std::vector<std::int8_t> values_;
    int guesses_ = 0;
    FirstSolutions found_;
};

BitboardSearch::BitboardSearch(const Restrictions& restrictions)
    : width_(restrictions.width), values_(restrictions.allowed.size(), NONE) {
    for (int index = 0, house = 0; index < size_of(restrictions.list); ++index) {
        const Values needed = restrictions.list[index].needed;
        const Houses own = needed != 0 ? Houses(1) << house : 0;
        Places members;
        for (int place : restrictions.scopes[index]) members = members | Places::only(place);
        for (int place : restrictions.scopes[index]) {
            peers_[place] = peers_[place] | members;
            houses_at_[place] |= own;
        }
        for (int value = 0; value < width_; ++value) start_.lacking[value] |= needed >> value & 1 ? own : 0;
        if (own != 0) houses_[house++] = members;
    }
    Places unlimited;
    for (int place = 0; place < size_of(values_); ++place) {
        const Places own = Places::only(place);
        start_.open = start_.open | own;
        if (restrictions.allowed[place] == restrictions.all_values()) {
            unlimited = unlimited | own;
            continue;
        }
        for (Values rest = restrictions.allowed[place]; rest != 0; rest &= rest - 1)
            start_.homes[std::countr_zero(rest)] = start_.homes[std::countr_zero(rest)] | own;
    }
    for (int place : restrictions.valueless) start_.open = start_.open - Places::only(place);
    for (int value = 0; value < width_; ++value) {
        start_.homes[value] = start_.homes[value] | unlimited;
        start_.scanned[value] = Places{~0ULL, ~0ULL} - (start_.homes[value] & start_.open);
    }
}

// Until there are none. False on a clash.
bool BitboardSearch::put_naked_singles(State& state) {
    for (;;) {
        Places once, twice;
        for (int value = 0; value < width_; ++value) {
            twice = twice | (once & state.homes[value]);
            once = once | state.homes[value];
        }
        if (state.open - once) return false;
        const Places singles = state.open - twice;
        if (!singles) return true;
        bool fits = true;
        singles.for_each([&](int place) {
            const Places own = Places::only(place);
            int found = 0;
            for (int value = 1; value < width_; ++value) found = state.homes[value] & own ? value : found;
            fits &= bool(state.homes[found] & own);
            put(state, place, found);
        });
        if (!fits) return false;
    }
}

// False on a clash.
bool BitboardSearch::put_hidden_singles(State& state) {
    for (int value = 0; value < width_; ++value) {
        const Places homes = state.homes[value] & state.open;
        if (homes.low == state.scanned[value].low && homes.high == state.scanned[value].high) continue;
        state.scanned[value] = homes;
        Houses once = 0, twice = 0;
        homes.for_each([&](int place) {
            twice |= once & houses_at_[place];
            once |= houses_at_[place];
        });
        if (state.lacking[value] & ~once) return false;
        while (const Houses singles = state.lacking[value] & ~twice) {
            const Places home = houses_[std::countr_zero(singles)] & state.homes[value] & state.open;
            if (!home) return false;
            put(state, home.first(), value);
        }
    }
    return true;
}

bool BitboardSearch::settle(State& state) {
    for (;;) {
        if (!put_naked_singles(state)) return false;
        const Places open = state.open;
        if (!put_hidden_singles(state)) return false;
        if (!(open - state.open)) return true;
    }
}

// Of the places with the fewest values, the one with the most open peers.
int BitboardSearch::place_to_guess(const State& state) const {
    Places once, twice, thrice, more;
    for (int value = 0; value < width_; ++value) {
        more = more | (thrice & state.homes[value]);
        thrice = thrice | (twice & state.homes[value]);
        twice = twice | (once & state.homes[value]);
        once = once | state.homes[value];
    }
    const Places pairs = state.open - thrice, triples = state.open - more;
    int best = NONE, most = NONE;
    (pairs     ? pairs
     : triples ? triples
               : state.open)
        .for_each([&](int place) {
            if (const int peers = (peers_[place] & state.open).size(); peers > most)
                best = place, most = peers;
        });
    return best;
}

// False once the search must stop.
bool BitboardSearch::search(State& state) {
    while (settle(state)) {
        if (!state.open) {
            found_.solutions.push_back(values_);
            return size_of(found_.solutions) < FirstSolutions::WANTED;
        }
        if (++guesses_ > MOST_GUESSES) return false;
        const int place = place_to_guess(state);
        int value = 0;
        while (!(state.homes[value] & Places::only(place))) ++value;
        State guess = state;
        put(guess, place, value);
        if (!search(guess)) return false;
        state.homes[value] = state.homes[value] - Places::only(place);
    }
    return true;
}

FirstSolutions BitboardSearch::run() {
    found_.are_all = search(start_);
    return std::move(found_);
}

} // namespace

std::optional<FirstSolutions> search_bitboards(const Restrictions& restrictions) {
    if (size_of(restrictions.allowed) > MOST_PLACES || restrictions.width > MOST_VALUES) return std::nullopt;
    int houses = 0;
    for (const Restriction& each : restrictions.list) {
        if (each.kind != Restriction::APART || each.apart != restrictions.all_values()) return std::nullopt;
        houses += each.needed != 0;
    }
    if (houses > MOST_HOUSES) return std::nullopt;
    return BitboardSearch(restrictions).run();
}

} // namespace cluegrid
