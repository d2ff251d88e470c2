#pragma once

#include <span>
#include <vector>

#include "lattice.hpp"
#include "model.hpp"

namespace cluegrid {

// The constraints of a rule at one cell, in terms that hold at any cell and on a board of any size.
class Stencil {
public:
    Stencil(const Model& part, const Lattice& lattice, Offset at) : bounds_(part.bounds), facts_(part.facts) {
        std::vector<int> variables;
        auto number = [&](int variable) {
            const int found = static_cast<int>(std::ranges::find(variables, variable) - variables.begin());
            if (found == size_of(variables)) variables.push_back(variable);
            return found;
        };
        auto renamed = [&](Literal lit) { return literal(number(variable_of(lit)), value_of(lit)); };
        groups_ = mapped(part.groups, number);
        clauses_ = mapped(part.clauses, renamed);
        for (Literal& fact : facts_) fact = renamed(fact);
        for (int variable : variables) {
            Lattice::Slot slot = lattice.slot(variable);
            slot.cell = {slot.cell.row - at.row, slot.cell.col - at.col};
            slots_.push_back(slot);
        }
    }

    // False if it does not lie on the board. `variables` is scratch space.
    bool stamp(Model& model, const Lattice& lattice, Offset at, std::vector<int>& variables) const {
        variables.clear();
        for (Lattice::Slot slot : slots_) {
            slot.cell = {slot.cell.row + at.row, slot.cell.col + at.col};
            if (!lattice.has(slot)) return false;
            variables.push_back(lattice.variable(slot));
        }
        auto moved = [&](Literal lit) { return literal(variables[variable_of(lit)], value_of(lit)); };
        append_mapped(model.groups, groups_, [&](int number) { return variables[number]; });
        model.bounds.insert(model.bounds.end(), bounds_.begin(), bounds_.end());
        append_mapped(model.clauses, clauses_, moved);
        for (Literal fact : facts_) model.facts.push_back(moved(fact));
        return true;
    }

private:
    template <class Map> static void append_mapped(Groups& to, const Groups& groups, Map map) {
        for (int group = 0; group < groups.size(); ++group) {
            for (int member : groups[group]) to.add(map(member));
            to.close();
        }
    }

    template <class Map> static Groups mapped(const Groups& groups, Map map) {
        Groups result;
        append_mapped(result, groups, map);
        return result;
    }

    std::vector<Lattice::Slot> slots_; // the variables below are indices into this
    Groups groups_;
    std::vector<Bounds> bounds_;
    Groups clauses_;
    std::vector<Literal> facts_;
};

// A rule's stencils, at the leaves of decision trees that look at the cells round a place as the rule did.
class Stencils {
public:
    enum Ground { OFF_BOARD, VALUELESS, ORDINARY };

    struct Look {
        Offset offset;
        int ground;
    };

    int size() const { return size_of(nodes_); }

    int add_tree() {
        nodes_.emplace_back();
        return size() - 1;
    }

    // The node at which the looks from this cell end. `ground` tells what is at a cell.
    template <class GroundAt> int leaf(int node, Offset at, GroundAt ground) const {
        while (nodes_[node].branches != NONE) {
            const Offset offset = nodes_[node].offset;
            node = nodes_[node].branches + ground(Offset{at.row + offset.row, at.col + offset.col});
        }
        return node;
    }

    // Null until it has been learnt.
    const Stencil* at(int leaf) const {
        return nodes_[leaf].stencil == NONE ? nullptr : &stencils_[nodes_[leaf].stencil];
    }

    // False if the rule looked elsewhere before, though it had seen the same.
    bool learn(int node, std::span<const Look> looks, Stencil stencil) {
        for (const auto [offset, ground] : looks) {
            if (at(node)) return false;
            if (nodes_[node].branches == NONE) {
                nodes_[node] = {offset, size(), NONE};
                nodes_.resize(size() + ORDINARY + 1);
            }
            if (nodes_[node].offset != offset) return false;
            node = nodes_[node].branches + ground;
        }
        if (nodes_[node].branches != NONE) return false;
        nodes_[node].stencil = size_of(stencils_);
        stencils_.push_back(std::move(stencil));
        return true;
    }

private:
    struct Node {
        Offset offset = {};
        int branches = NONE; // the first of them; there is one for each ground
        int stencil = NONE;
    };

    std::vector<Node> nodes_;
    std::vector<Stencil> stencils_;
};

} // namespace cluegrid
