#pragma once

#include <utility>
#include <vector>

#include "literal.hpp"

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

} // namespace cluegrid
