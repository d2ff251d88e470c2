#pragma once

#include <memory>
#include <vector>

#include "../pulse.hpp"
#include "workings.hpp"

namespace cluegrid {

// First in, first out, and nothing waits twice.
class Agenda {
public:
    explicit Agenda(int limit) : waiting_(limit), ring_(limit + 1) {}

    bool empty() const { return head_ == tail_; }
    int front() const { return ring_[head_]; }

    void add(int item) {
        if (std::exchange(waiting_[item], true)) return;
        ring_[tail_] = item;
        advance(tail_);
    }

    int take() {
        const int item = ring_[head_];
        waiting_[item] = false;
        advance(head_);
        return item;
    }

    void clear() {
        while (!empty()) take();
    }

private:
    void advance(int& place) const { place = place + 1 == size_of(ring_) ? 0 : place + 1; }

    std::vector<short> waiting_;
    std::vector<int> ring_;
    int head_ = 0, tail_ = 0;
};

// One way of reasoning. It looks only at what has changed since it was last asked.
class Tactic {
public:
    Tactic(Workings& work, int agenda_limit) : work_(work), agenda_(agenda_limit) {}
    virtual ~Tactic() = default;

    // Makes one step or finds a clash; false if it can do neither.
    virtual bool step() = 0;

    // The count has begun to bind.
    virtual void wake(int count) { agenda_.add(count); }

    // The workings went back to a moment when this tactic had nothing left to do.
    virtual void rewind() {
        seen_ = std::min(seen_, size_of(work_.trail()));
        agenda_.clear();
    }

protected:
    bool has_news() const { return seen_ < size_of(work_.trail()); }
    Literal next_mark() { return work_.trail()[seen_++]; }

    void note_counts_of(int slot) {
        work_.each_count(slot, [&](int count, unsigned) {
            if (work_.tally(count).open > 1) agenda_.add(count);
        });
    }

    Workings& work_;
    Agenda agenda_;

private:
    int seen_ = 0;
};

// While all of `counts` bind, the `marks` hold.
struct Pattern {
    std::vector<int> counts;
    std::vector<Literal> marks;
};

class Overlaps;

std::unique_ptr<Tactic> single_counts(Workings& work);
std::unique_ptr<Tactic> one_loop(Workings& work);
std::unique_ptr<Tactic> covering(Workings& work, Pulse& pulse);
std::unique_ptr<Tactic> known_patterns(Workings& work, std::vector<Pattern> patterns);
std::unique_ptr<Tactic> count_pairs(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> count_chains(Workings& work, const Overlaps& overlaps);
std::unique_ptr<Tactic> loop_sides(Workings& work);

} // namespace cluegrid
