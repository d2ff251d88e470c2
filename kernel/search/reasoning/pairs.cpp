// Two overlapping counts together: each limits how many of the shared members are on.

#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

class CountPairs final : public Tactic {
public:
    CountPairs(Workings& work, const Overlaps& overlaps) : Tactic(work, work.counts()), overlaps_(overlaps) {}

    bool step() override {
        while (has_news()) note_counts_of(variable_of(next_mark()));
        // A count stays at the front until it has nothing more to give.
        for (; !agenda_.empty(); agenda_.take()) {
            const int count = agenda_.front();
            if (!work_.tally(count).active || work_.tally(count).open < 2) continue;
            const Bounds left = work_.remaining(count);
            for (int side : overlaps_.sides_of(count))
                if (apply(side, left)) return true;
        }
        return false;
    }

private:
    bool apply(int side, const Bounds& left) {
        const auto [first, first_bits] = overlaps_[side];
        const int shared = bits_in(first_bits & work_.tally(first).open_bits);
        const auto [second, second_bits] = overlaps_[side ^ 1];
        if (shared < 2 || !work_.tally(second).active) return false;
        const Amounts by_first = share_of(left, work_.tally(first).open, shared);
        const Amounts by_second = share_of(work_.remaining(second), work_.tally(second).open, shared);
        if (by_first == by_second) return false;

        const Amounts amounts = by_first & by_second;
        const unsigned inner = first_bits & work_.tally(first).open_bits;
        const auto [first_rest, first_amounts] = rest(first, first_bits, amounts);
        const auto [second_rest, second_amounts] = rest(second, second_bits, amounts);
        if (amounts != 0 && !is_settled(inner, amounts) && !is_settled(first_rest, first_amounts) &&
            !is_settled(second_rest, second_amounts))
            return false;

        work_.begin(Event::PAIR, std::min(first, second), std::max(first, second));
        work_.because_of_members(first);
        work_.because_of_members(second);
        if (amounts == 0) work_.clash();
        if (is_settled(inner, amounts)) work_.mark_members(first, inner, amounts > 1);
        if (is_settled(first_rest, first_amounts)) work_.mark_members(first, first_rest, first_amounts > 1);
        if (is_settled(second_rest, second_amounts))
            work_.mark_members(second, second_rest, second_amounts > 1);
        return true;
    }

    // The count's open members outside `bits`, and how many of them are on if `amounts` inside are.
    std::pair<unsigned, Amounts> rest(int count, unsigned bits, Amounts amounts) const {
        const unsigned outside = work_.tally(count).open_bits & ~bits;
        Amounts left = 0;
        for (Amounts needed = still_needed(work_, count); amounts != 0; amounts >>= 1, needed >>= 1)
            if (amounts & 1) left |= needed;
        return {outside, left & up_to(bits_in(outside))};
    }

    const Overlaps& overlaps_;
};

} // namespace

std::unique_ptr<Tactic> count_pairs(Workings& work, const Overlaps& overlaps) {
    return std::make_unique<CountPairs>(work, overlaps);
}

} // namespace cluegrid
