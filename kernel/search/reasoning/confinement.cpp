// Some counts need all that some other counts can hold, so those others have nothing left for the rest.
// With one count on each side this is pointing; with more it is a subset, a fish, or regions against lines.

#include <bit>

#include "tactic.hpp"

namespace cluegrid {
namespace {

class Confinement final : public Tactic {
public:
    Confinement(Workings& work, Pulse& pulse, int level, const std::vector<int>& asides)
        : Tactic(work, 0), pulse_(pulse), level_(level) {
        sort_into_families(asides);
    }

    void wake(int) override {}

    // It looks at the whole board each time, which is too slow inside most what-ifs.
    bool step() override {
        if (work_.supposing() && (!work_.thorough || level_ > 2)) return false;
        const int families = size_of(families_);
        for (size_ = level_ == 2 ? 1 : 2; size_ <= (level_ == 2 ? 2 : LARGEST); ++size_)
            for (int inner = 0; inner < families; ++inner)
                for (int outer = 0; outer < families; ++outer)
                    if (inner != outer && families_[inner].inverted == families_[outer].inverted &&
                        level_of(inner, outer) == level_ && search(inner, outer))
                        return true;
        return false;
    }

private:
    static constexpr int LARGEST = 5, MOST_FAMILIES = 12, MOST_TRIES = 20'000;

    // Counts that share no member.
    struct Family {
        std::vector<int> counts;
        std::vector<int> holder; // by slot
        bool inverted;
    };

    struct Needy {
        int count, need;
        std::vector<int> holders; // of its open members, in the outer family
    };

    void sort_into_families(const std::vector<int>& asides) {
        for (int count = 0; count < work_.counts(); ++count) {
            const auto members = work_.model.groups[count];
            if (!work_.tally(count).active || members.size() < 2 || std::ranges::binary_search(asides, count))
                continue;
            if (std::ranges::any_of(members, [&](int slot) { return slot >= work_.answer_slots; })) continue;
            auto family = std::ranges::find_if(families_, [&](const Family& each) {
                return each.inverted == bool(work_.inverted[count]) &&
                       std::ranges::all_of(members, [&](int slot) { return each.holder[slot] == NONE; });
            });
            if (family == families_.end()) {
                if (size_of(families_) == MOST_FAMILIES) continue;
                family = families_.insert(family,
                                          {{}, std::vector(work_.slots, NONE), bool(work_.inverted[count])});
            }
            family->counts.push_back(count);
            for (int slot : members) family->holder[slot] = count;
        }
    }

    // Where places choose among values, they are the first family. Two counts on each side are harder
    // to see when neither side is places.
    int level_of(int inner, int outer) const {
        return size_ == 1 || (size_ == 2 && (work_.width == 1 || inner == 0 || outer == 0)) ? 2 : 3;
    }

    bool search(int inner, int outer) {
        inner_ = &families_[inner];
        outer_ = &families_[outer];
        needy_.clear();
        greatest_need_ = 0;
        for (int count : inner_->counts) {
            Needy needy{count, work_.lacking(count).least, {}};
            bool held = needy.need > 0;
            for (int slot : work_.model.groups[count]) {
                if (!held || work_.value(slot) != OPEN) continue;
                const int holder = outer_->holder[slot];
                held = holder != NONE && size_of(needy.holders) <= size_ * needy.need;
                if (std::ranges::find(needy.holders, holder) == needy.holders.end())
                    needy.holders.push_back(holder);
            }
            if (!held) continue;
            greatest_need_ = std::max(greatest_need_, needy.need);
            needy_.push_back(std::move(needy));
        }
        pulse_.tick(4 * size_of(inner_->counts));
        tries_ = MOST_TRIES;
        for (int first = 0; first < size_of(needy_); ++first)
            if (grow(first, first, 0, 0)) return true;
        return false;
    }

    // Adds one needy count to those chosen, and then others that share a holder with them.
    bool grow(int first, int next, int need, int room) {
        const int holders_before = size_of(holders_);
        for (int holder : needy_[next].holders) {
            if (std::ranges::find(holders_, holder) != holders_.end()) continue;
            holders_.push_back(holder);
            room += work_.lacking(holder).most;
        }
        need += needy_[next].need;
        chosen_.push_back(needy_[next].count);
        bool found = size_of(chosen_) == size_ && room == need && clear_the_rest();
        if (size_of(chosen_) < size_ && room <= need + (size_ - size_of(chosen_)) * greatest_need_) {
            pulse_.tick(size_of(needy_));
            for (int other = first + 1; !found && other < size_of(needy_) && tries_ > 0; ++other) {
                const Needy& needy = needy_[other];
                if (std::ranges::find_first_of(needy.holders, holders_) == needy.holders.end()) continue;
                if (std::ranges::find(chosen_, needy.count) != chosen_.end()) continue;
                --tries_;
                found = grow(first, other, need, room);
            }
        }
        chosen_.pop_back();
        holders_.resize(holders_before);
        return found;
    }

    bool clear_the_rest() {
        auto is_among = [](const std::vector<int>& counts, int count) {
            return std::ranges::find(counts, count) != counts.end();
        };
        std::vector<int> rest;
        for (int holder : holders_)
            for (int slot : work_.model.groups[holder])
                if (work_.value(slot) == OPEN && !is_among(chosen_, inner_->holder[slot]))
                    rest.push_back(slot);
        if (rest.empty()) return false;

        work_.begin(Event::CONFINED, size_);
        for (const auto* counts : {&chosen_, &holders_}) {
            for (int count : *counts) {
                if (work_.tracing) work_.events.back().counts.push_back(count);
                for (int slot : work_.model.groups[count])
                    if (work_.value(slot) == (inner_->inverted ? OFF : ON) ||
                        !is_among(holders_, outer_->holder[slot]))
                        work_.because_of_slot(slot);
            }
        }
        for (int slot : rest) work_.mark(literal(slot, inner_->inverted));
        return true;
    }

    Pulse& pulse_;
    int level_;
    std::vector<Family> families_;

    // The search at hand.
    const Family *inner_ = nullptr, *outer_ = nullptr;
    int size_ = 0, greatest_need_ = 0, tries_ = 0;
    std::vector<Needy> needy_;
    std::vector<int> chosen_, holders_;
};

} // namespace

std::unique_ptr<Tactic> confinement(Workings& work, Pulse& pulse, int level, const std::vector<int>& asides) {
    return std::make_unique<Confinement>(work, pulse, level, asides);
}

} // namespace cluegrid
