#pragma once

#include <vector>

#include "literal.hpp"

namespace cluegrid {

// The literals that are true so far, in the order in which they became so.
// A *moment* is a length that the trail once had.
class Trail {
public:
    explicit Trail(int variables) : truth_(2 * variables, OPEN), places_(variables) {
        literals_.reserve(variables);
    }

    int size() const { return size_of(literals_); }
    Literal operator[](int place) const { return literals_[place]; }
    const std::vector<Literal>& literals() const { return literals_; }
    int place(int variable) const { return places_[variable]; }

    Value truth(Literal lit) const { return truth_[lit]; }
    Value value(int variable) const { return truth_[literal(variable, true)]; }
    Value truth_at(Literal lit, int moment) const {
        return places_[variable_of(lit)] < moment ? truth_[lit] : OPEN;
    }

    void push(Literal lit) {
        truth_[lit] = ON;
        truth_[negated(lit)] = OFF;
        places_[variable_of(lit)] = size();
        literals_.push_back(lit);
    }

    Literal pop() {
        const Literal lit = literals_.back();
        literals_.pop_back();
        truth_[lit] = truth_[negated(lit)] = OPEN;
        return lit;
    }

private:
    std::vector<Value> truth_; // by literal
    std::vector<int> places_;  // by variable
    std::vector<Literal> literals_;
};

} // namespace cluegrid
