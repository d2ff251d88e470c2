// Carries knowledge along overlapping counts. A *fact* is what one count tells a neighbour about how many
// of their shared members are on. A count passes on what follows from itself and one fact, and settles
// members from itself and at most two: about as much as a person holds in mind.

#include "overlaps.hpp"
#include "tactic.hpp"

namespace cluegrid {
namespace {

// How many of some open members of a count may be on.
struct Limit {
    unsigned bits = 0;
    Amounts amounts = 1;
    int event = NONE;
};

// Two limits cut a count's open members in four parts. This is what the count then allows in each.
struct Split {
    std::array<unsigned, 4> bits;
    std::array<Amounts, 4> amounts{};
    Amounts passed_on = 0; // among the second limit's members, going by the first limit alone

    Split(unsigned open, Amounts needed, const Limit& first, const Limit& second)
        : bits{first.bits & second.bits, first.bits & ~second.bits, second.bits & ~first.bits,
               open & ~first.bits & ~second.bits} {
        const int in_both = bits_in(bits[0]), in_first = bits_in(bits[1]), in_second = bits_in(bits[2]);
        const Amounts in_neither = up_to(bits_in(bits[3]));
        for (int both = 0; both <= in_both; ++both) {
            for (int a = 0; a <= in_first; ++a) {
                if (!(first.amounts >> (both + a) & 1)) continue;
                for (int b = 0; b <= in_second; ++b) {
                    const Amounts rest = needed >> (both + a + b) & in_neither;
                    if (rest == 0) continue;
                    passed_on |= 1u << (both + b);
                    if (!(second.amounts >> (both + b) & 1)) continue;
                    amounts[0] |= 1u << both;
                    amounts[1] |= 1u << a;
                    amounts[2] |= 1u << b;
                    amounts[3] |= rest;
                }
            }
        }
    }

    bool clashes() const { return amounts[0] == 0; }
    bool settles(int part) const { return is_settled(bits[part], amounts[part]); }
    bool is_news() const { return clashes() || settles(0) || settles(1) || settles(2) || settles(3); }
};

class CountChains final : public Tactic {
public:
    CountChains(Workings& work, const Overlaps& overlaps)
        : Tactic(work, work.counts()), overlaps_(overlaps), facts_(overlaps.size()) {}

    void wake(int count) override {
        agenda_.add(count);
        for (int side : overlaps_.sides_of(count)) agenda_.add(overlaps_[side ^ 1].count);
    }

    bool step() override {
        while (has_news()) note_counts_of(variable_of(next_mark()));
        while (!agenda_.empty())
            if (visit(agenda_.take())) return true;
        return false;
    }

private:
    // Counts marked members too, so that it stays true as more are marked.
    struct Fact {
        int amounts = static_cast<int>(up_to(Workings::SMALL));
        int event = NONE;
    };

    struct Link {
        int side;
        Limit heard;
        bool tells; // what it heard is more than the count knew
    };

    bool visit(int count) {
        const Workings::Tally tally = work_.tally(count);
        if (!tally.active || tally.open < 2 || !work_.is_small(count)) return false;
        const Bounds left = work_.remaining(count);
        links_.clear();
        for (int side : overlaps_.sides_of(count)) {
            const unsigned bits = overlaps_[side].bits & tally.open_bits;
            if (bits_in(bits) < 2 || !work_.tally(overlaps_[side ^ 1].count).active) continue;
            const Amounts own = share_of(left, tally.open, bits_in(bits)), heard = known(side);
            links_.push_back({side, {bits, heard, facts_[side].event}, (own & ~heard) != 0});
            tell(side, own, NONE);
        }
        const Amounts needed = still_needed(work_, count);
        for (const Link& link : links_)
            if (link.tells &&
                settle(count, Split(tally.open_bits, needed, link.heard, {}), link.heard.event, NONE))
                return true;
        for (const Link& from : links_) {
            if (!from.tells) continue;
            for (const Link& to : links_) {
                if (&to == &from) continue;
                const Split split(tally.open_bits, needed, from.heard, to.heard);
                if (to.tells && settle(count, split, from.heard.event, to.heard.event)) return true;
                tell(to.side, split.passed_on, from.heard.event);
            }
        }
        return false;
    }

    int marked_on(int side) const {
        return bits_in(overlaps_[side].bits & work_.tally(overlaps_[side].count).one_bits);
    }
    int open_in(int side) const {
        return bits_in(overlaps_[side].bits & work_.tally(overlaps_[side].count).open_bits);
    }

    // The amounts over all shared members, counting those that were on before the overlap was made.
    int with_left_out(int side, int amounts) const {
        const auto theirs = work_.model.groups[overlaps_[side ^ 1].count];
        int place = 0;
        for (int slot : work_.model.groups[overlaps_[side].count]) {
            const bool left_out = !(overlaps_[side].bits >> place++ & 1) && work_.value(slot) == ON;
            if (left_out && std::find(theirs.begin(), theirs.end(), slot) != theirs.end()) amounts <<= 1;
        }
        return amounts;
    }

    // What this side has been told about its open shared members.
    Amounts known(int side) const { return facts_[side].amounts >> marked_on(side) & up_to(open_in(side)); }

    void tell(int side, Amounts amounts, int cause) {
        const Amounts before = known(side ^ 1);
        if ((before & ~amounts) == 0) return;
        const int teller = overlaps_[side].count, listener = overlaps_[side ^ 1].count;
        const Amounts own = share_of(work_.remaining(listener), work_.tally(listener).open, open_in(side));
        if ((own & before & ~amounts) == 0) return;

        Fact& fact = facts_[side ^ 1];
        const bool adds_to_old = (own & amounts & ~before) != 0;
        const int total = static_cast<int>((adds_to_old ? amounts & before : amounts) << marked_on(side));
        const int event =
            work_.begin(Event::FACT, teller, listener, work_.tracing ? with_left_out(side, total) : 0);
        work_.because(cause);
        if (adds_to_old) work_.because(fact.event);
        work_.because_of_members(teller);
        work_.change(fact.amounts, total);
        work_.change(fact.event, event);
        agenda_.add(listener);
    }

    bool settle(int count, const Split& split, int first_cause, int second_cause) {
        if (!split.is_news()) return false;
        work_.begin(Event::CHAIN, count);
        work_.because(first_cause);
        work_.because(second_cause);
        work_.because_of_members(count);
        if (split.clashes()) work_.clash();
        for (int part = 0; part < 4; ++part)
            if (split.settles(part)) work_.mark_members(count, split.bits[part], split.amounts[part] > 1);
        return true;
    }

    const Overlaps& overlaps_;
    std::vector<Fact> facts_; // by the side that hears it
    std::vector<Link> links_;
};

} // namespace

std::unique_ptr<Tactic> count_chains(Workings& work, const Overlaps& overlaps) {
    return std::make_unique<CountChains>(work, overlaps);
}

} // namespace cluegrid
