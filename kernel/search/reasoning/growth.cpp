// Each area of one number has that many cells. A player goes by the numbers that are written in, and keeps
// no list of the many that a cell could take.

#include <numeric>
#include <optional>

#include "tactic.hpp"

namespace cluegrid {
namespace {

class Growth final : public Tactic {
public:
    Growth(Workings& work, Pulse& pulse, const Groups& beside, int first_propagator, int level)
        : Tactic(work, 0), pulse_(pulse), beside_(beside), first_propagator_(first_propagator), level_(level),
          numbers_(beside.size()), in_shape_(beside.size()), barred_(beside.size()) {}

    void wake(int) override {}

    bool step() override {
        catch_up();
        measure_nearness();
        pulse_.tick(cells());
        std::vector<char> done(cells());
        for (int cell = 0; cell < cells(); ++cell) {
            if (numbers_[cell] == 0 || done[cell]) continue;
            const Cells area = area_at(cell, numbers_[cell], cells());
            int nearest = FAR;
            for (int each : area) {
                done[each] = true;
                nearest = std::min(nearest, nearness_[each]);
            }
            const int lacking = numbers_[cell] - size_of(area);
            if (lacking != 0 && nearest <= std::min(std::abs(lacking), FARTHEST_NOTICED) + 1)
                if (take([&] { return grow(cell); })) return true;
        }
        for (int cell = 0; cell < cells(); ++cell)
            if (numbers_[cell] == 0 && nearness_[cell] <= 2 && take([&] { return fill(cell); })) return true;
        return false;
    }

    // Only that an area grows into a cell beside it, or that it does not; and small areas of their own.
    bool dismisses(Literal lit) override {
        catch_up();
        const int cell = variable_of(lit) / work_.width, size = variable_of(lit) % work_.width + 1;
        const auto near = beside_[cell];
        if (!admits(cell, size)) return true;
        if (std::ranges::any_of(near, [&](int other) { return numbers_[other] == size; })) return false;
        return !value_of(lit) || size > LARGEST_SUPPOSED ||
               size_of(area_at(cell, 0, SMALL_POCKET + 1)) > SMALL_POCKET || !fits(cell, size);
    }

private:
    using Cells = std::vector<int>;
    static constexpr int FAR = 1 << 20, FARTHEST_NOTICED = 6, SMALL_POCKET = 12, LARGEST_SUPPOSED = 12;
    static constexpr int MOST_TRIES = 600, LARGEST_SHAPED = 12;

    // An event's detail. rules/telling/growth.py has their words.
    enum Why { ONLY_EXIT = 1, NEEDED, EVERY_SHAPE, ONLY_NUMBER, ONLY_SHAPED, TOO_LARGE, NO_ROOM, NO_NUMBER };

    struct Finding {
        int why = NONE, cell = NONE, size = 1;
        Cells taken = {};
    };

    int cells() const { return size_of(numbers_); }
    int slot_of(int cell, int size) const { return cell * work_.width + size - 1; }

    void catch_up() {
        for (int at = read_; at < work_.trail().size(); ++at)
            if (const Literal lit = work_.trail()[at]; value_of(lit) && variable_of(lit) < work_.answer_slots)
                work_.change(numbers_[variable_of(lit) / work_.width], variable_of(lit) % work_.width + 1);
        work_.change(read_, work_.trail().size());
    }

    // Within a what-if, only what lies near its marks can have changed.
    void measure_nearness() {
        nearness_.assign(cells(), work_.supposing() ? FAR : 0);
        if (!work_.supposing()) return;
        Cells reached;
        for (int at = work_.trail().size() - 1; at >= 0; --at) {
            const int slot = variable_of(work_.trail()[at]);
            if (!work_.is_supposed(slot)) break;
            if (slot < work_.answer_slots && std::exchange(nearness_[slot / work_.width], 0) > 0)
                reached.push_back(slot / work_.width);
        }
        for (int next = 0; next < size_of(reached) && nearness_[reached[next]] <= FARTHEST_NOTICED; ++next)
            for (int other : beside_[reached[next]])
                if (nearness_[other] == FAR) {
                    nearness_[other] = nearness_[reached[next]] + 1;
                    reached.push_back(other);
                }
    }

    // A finding is made a second time, to note the marks that it looks at.
    template <class Find> bool take(Find find) {
        const Finding found = find();
        if (found.why == NONE) return false;
        work_.begin(Event::PROPAGATOR, first_propagator_ + found.size - 1, found.cell, found.why);
        if ((noting_ = work_.tracing)) find();
        noting_ = false;
        if (work_.tracing) {
            auto& causes = work_.events.back().causes;
            std::ranges::sort(causes);
            causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
        }
        if (found.taken.empty()) work_.clash();
        for (int cell : found.taken) work_.mark(literal(slot_of(cell, found.size), true));
        return true;
    }

    int number(int cell) {
        if (noting_ && numbers_[cell] > 0) work_.because_of_slot(slot_of(cell, numbers_[cell]));
        return numbers_[cell] > 0 ? numbers_[cell] : in_shape_[cell];
    }

    // Whether the cell has this number, or is to be taken as having it. Other numbers do not matter.
    bool has(int cell, int size) {
        return (size == 0 || numbers_[cell] == 0 || numbers_[cell] == size) && number(cell) == size;
    }

    // The cells that can be reached from `start`, nearest first, and no more than `limit`.
    template <class CanEnter> Cells flood(int start, int limit, CanEnter can_enter) {
        Cells reached{start};
        std::vector<char> is_reached;
        for (int next = 0; next < size_of(reached); ++next) {
            pulse_.tick(2);
            for (int other : beside_[reached[next]]) {
                if (size_of(reached) >= limit) return reached;
                if (is_reached.empty() && size_of(reached) > 32) {
                    is_reached.resize(cells());
                    for (int each : reached) is_reached[each] = true;
                }
                if (is_reached.empty() ? std::ranges::count(reached, other) > 0 : is_reached[other]) continue;
                if (!can_enter(other)) continue;
                reached.push_back(other);
                if (!is_reached.empty()) is_reached[other] = true;
            }
        }
        return reached;
    }

    Cells area_at(int cell, int size, int limit) {
        return flood(cell, limit, [&](int other) { return has(other, size); });
    }

    // Whether the cell has the number, or could take it without making an area too large.
    bool admits(int cell, int size) {
        if (const int own = number(cell)) return own == size;
        if (work_.value(slot_of(cell, size)) == OFF) {
            if (noting_) work_.because_of_slot(slot_of(cell, size));
            return false;
        }
        const auto is_alike = [&](int other) { return has(other, size); };
        return std::ranges::none_of(beside_[cell], is_alike) ||
               size_of(area_at(cell, size, size + 1)) <= size;
    }

    Cells room_for(int cell, int size, int without = NONE) {
        return flood(cell, size, [&](int other) { return other != without && admits(other, size); });
    }

    Cells exits_of(const Cells& area, int size) {
        Cells exits;
        for (int cell : area)
            for (int other : beside_[cell])
                if (number(other) == 0 && std::ranges::count(exits, other) == 0 && admits(other, size))
                    exits.push_back(other);
        return exits;
    }

    Finding grow(int cell) {
        const int size = number(cell);
        const Cells area = area_at(cell, size, size + 1);
        if (size_of(area) > size) return {TOO_LARGE, cell, size};
        if (level_ == 1) {
            const Cells exits = exits_of(area, size);
            return size_of(exits) > 1 ? Finding{}
                                      : Finding{exits.empty() ? NO_ROOM : ONLY_EXIT, cell, size, exits};
        }
        if (level_ == 2) {
            const Cells room = room_for(cell, size);
            if (size_of(room) < size) return {NO_ROOM, cell, size};
            Cells needed;
            for (int each : room)
                if (numbers_[each] == 0 && is_needed(cell, size, each)) needed.push_back(each);
            return needed.empty() ? Finding{} : Finding{NEEDED, cell, size, needed};
        }
        std::optional<Cells> common;
        const bool is_whole = each_shape(cell, size, [&](const Cells& shape) {
            if (!common) common = shape;
            std::erase_if(*common, [&](int each) { return numbers_[each] > 0 || !in_shape_[each]; });
            return !common->empty();
        });
        if (!is_whole) return {};
        return common ? Finding{EVERY_SHAPE, cell, size, *common} : Finding{NO_ROOM, cell, size};
    }

    bool is_needed(int cell, int size, int needed) {
        const bool was_noting = std::exchange(noting_, false);
        const bool is_short = size_of(room_for(cell, size, needed)) < size;
        if ((noting_ = was_noting) && is_short) room_for(cell, size, needed);
        return is_short;
    }

    // Whether there is room for a new area of this size at the cell, or an old one can get there.
    bool fits(int cell, int size) {
        if (!admits(cell, size) || size_of(room_for(cell, size)) < size) return false;
        std::vector<std::pair<int, int>> reached{{cell, 1}}; // with the length of the way there
        int apart = 0;
        for (int next = 0; next < size_of(reached); ++next) {
            const auto [at, length] = reached[next];
            const auto is_alike = [&](int other) { return has(other, size); };
            if (std::ranges::any_of(beside_[at], is_alike)) {
                if (length - 1 + size_of(area_at(at, size, size + 1)) <= size) return true;
                continue;
            }
            if (++apart == size) return true;
            for (int other : beside_[at])
                if (std::ranges::count(reached, other, &std::pair<int, int>::first) == 0 &&
                    admits(other, size))
                    reached.emplace_back(other, length + 1);
        }
        return false;
    }

    // Of the new areas that a space of open cells could hold, and of those round it.
    Cells sizes_for(const Cells& pocket) {
        Cells sizes(std::min(size_of(pocket), work_.width));
        std::iota(sizes.begin(), sizes.end(), 1);
        for (int each : pocket)
            for (int other : beside_[each])
                if (const int size = number(other); size > 0 && std::ranges::count(sizes, size) == 0)
                    sizes.push_back(size);
        return sizes;
    }

    Finding fill(int cell) {
        const int limit = level_ == 1 ? 1 : work_.width;
        const bool was_noting = std::exchange(noting_, false);
        const int quick = size_of(area_at(cell, 0, std::min(limit, 4) + 1));
        noting_ = was_noting;
        if (level_ == 1 && quick > 1) return {};
        if (level_ < 3 && work_.width > 1 && !noting_ && fits(cell, 1) && fits(cell, 2)) return {};
        const Cells pocket = area_at(cell, 0, SMALL_POCKET * 4);
        if (size_of(pocket) == SMALL_POCKET * 4) return {};
        Cells left;
        for (int size : sizes_for(pocket)) {
            if (!fits(cell, size)) continue;
            if (level_ == 3 && each_shape(cell, size, [](const Cells&) { return false; })) continue;
            if (left.push_back(size); size_of(left) > 1) return {};
        }
        if (left.empty()) return {NO_NUMBER, cell};
        return {level_ == 3 ? ONLY_SHAPED : ONLY_NUMBER, cell, left[0], {cell}};
    }

    // Visits each whole area with the cell in it that leaves its neighbours room, while `visit` says to go
    // on. False if it was stopped, or if there are too many to try.
    template <class Visit> bool each_shape(int cell, int size, Visit visit) {
        tries_ = MOST_TRIES;
        const bool is_whole =
            size - size_of(area_at(cell, size, size)) < LARGEST_SHAPED && with(cell, size, visit);
        pulse_.tick(MOST_TRIES - tries_);
        return is_whole;
    }

    template <class Visit> bool with(int cell, int size, Visit& visit) {
        if (--tries_ < 0) return false;
        in_shape_[cell] = size;
        const Cells shape = area_at(cell, size, size + 1);
        bool goes_on = true;
        if (size_of(shape) == size) {
            goes_on = !leaves_room(shape) || visit(shape);
        } else {
            Cells exits = exits_of(shape, size);
            std::erase_if(exits, [&](int each) { return barred_[each]; });
            for (int exit : exits) {
                goes_on = goes_on && with(exit, size, visit);
                barred_[exit] = true;
            }
            for (int exit : exits) barred_[exit] = false;
        }
        in_shape_[cell] = 0;
        return goes_on;
    }

    // For the areas near it, and for some number in each open cell there.
    bool leaves_room(const Cells& shape) {
        const auto is_starved = [&](int cell) {
            if (const int own = number(cell)) return size_of(room_for(cell, own)) < own;
            if (admits(cell, 1)) return false;
            const Cells pocket = area_at(cell, 0, SMALL_POCKET);
            return size_of(pocket) < SMALL_POCKET &&
                   std::ranges::none_of(sizes_for(pocket), [&](int each) { return fits(cell, each); });
        };
        const bool was_noting = std::exchange(noting_, false);
        Cells near;
        const auto add_round = [&](int cell) {
            for (int other : beside_[cell])
                if (!in_shape_[other] && std::ranges::count(near, other) == 0) near.push_back(other);
        };
        for (int cell : shape)
            if (numbers_[cell] == 0) add_round(cell);
        for (int cell : Cells(near))
            if (numbers_[cell] == 0) add_round(cell);
        const auto found = std::ranges::find_if(near, is_starved);
        const int starved = found == near.end() ? NONE : *found;
        if ((noting_ = was_noting) && starved != NONE) is_starved(starved);
        return starved == NONE;
    }

    Pulse& pulse_;
    const Groups& beside_;
    int first_propagator_, level_;
    std::vector<int> numbers_; // by cell; 0 where none is written in
    int read_ = 0;             // how much of the trail they take in
    std::vector<int> nearness_;
    bool noting_ = false;

    // The shape at hand, by cell.
    std::vector<int> in_shape_;
    std::vector<char> barred_;
    int tries_ = 0;
};

} // namespace

Knack growth(std::shared_ptr<const Groups> beside, int first_propagator) {
    return {[=](Workings& work, Pulse& pulse, int level) {
        return std::make_unique<Growth>(work, pulse, *beside, first_propagator, level);
    }};
}

} // namespace cluegrid
