#pragma once

#include <vector>

#include "literal.hpp"

namespace cluegrid {

// Which variable to decide next: a heap by recent part in conflicts (VSIDS).
// The standard heaps cannot raise an item's priority, which is all this one does.
class Order {
public:
    explicit Order(int variables) : activity_(variables), place_(variables, NONE) {
        heap_.reserve(variables);
    }

    bool empty() const { return heap_.empty(); }

    void insert(int variable) {
        if (place_[variable] != NONE) return;
        heap_.push_back(variable);
        raise(variable, size_of(heap_) - 1);
    }

    int pop() {
        const int top = heap_.front(), last = heap_.back();
        heap_.pop_back();
        if (!heap_.empty()) sink(last);
        place_[top] = NONE;
        return top;
    }

    void bump(int variable) {
        activity_[variable] += increment_;
        if (place_[variable] != NONE) raise(variable, place_[variable]);
    }

    void decay() {
        if ((increment_ /= DECAY) < RESCALE_AT) return;
        for (double& activity : activity_) activity /= RESCALE_AT;
        increment_ /= RESCALE_AT;
    }

private:
    static constexpr double DECAY = 0.92, RESCALE_AT = 1e100;

    void put(int variable, int place) {
        heap_[place] = variable;
        place_[variable] = place;
    }

    void raise(int variable, int place) {
        for (; place > 0 && activity_[variable] > activity_[heap_[(place - 1) / 2]]; place = (place - 1) / 2)
            put(heap_[(place - 1) / 2], place);
        put(variable, place);
    }

    void sink(int variable) {
        int place = 0;
        for (int child = 1; child < size_of(heap_); place = child, child = 2 * child + 1) {
            child += child + 1 < size_of(heap_) && activity_[heap_[child + 1]] > activity_[heap_[child]];
            if (activity_[heap_[child]] <= activity_[variable]) break;
            put(heap_[child], place);
        }
        put(variable, place);
    }

    std::vector<double> activity_;
    std::vector<int> place_;
    std::vector<int> heap_;
    double increment_ = 1;
};

} // namespace cluegrid
