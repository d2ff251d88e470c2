#pragma once

#include <span>
#include <vector>

#include "../literal.hpp"

namespace cluegrid::presolving {

// The variables' values, in the order in which they were set. No reasons are kept.
class Assignment {
public:
    explicit Assignment(int variables) : values_(variables, OPEN), literals_(variables + 1) {}

    int size() const { return size_; }
    Literal operator[](int place) const { return literals_[place]; }
    std::span<const Literal> since(int place) const {
        return {literals_.data() + place, literals_.data() + size_};
    }
    Value value(int variable) const { return values_[variable]; }

    // Does nothing if the variable has a value. Should that be the other one, the constraint that asks will
    // find itself broken when it is told. No branch is taken, as none could be predicted.
    void set_if_open(Literal lit) {
        Value& value = values_[variable_of(lit)];
        const int is_open = value >> 1;
        literals_[size_] = lit;
        size_ += is_open;
        value = Value((value & 1) | (lit & is_open));
    }

    void shrink_to(int size) {
        for (Literal lit : since(size)) values_[variable_of(lit)] = OPEN;
        size_ = size;
    }

private:
    std::vector<Value> values_;
    std::vector<Literal> literals_;
    int size_ = 0;
};

} // namespace cluegrid::presolving
