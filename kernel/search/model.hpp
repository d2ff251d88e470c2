#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "groups.hpp"
#include "propagator.hpp"

namespace cluegrid {

// How many variables of a group may be on: least to most, in steps of one or two.
struct Bounds {
    int least = NONE; // NONE: the group is unconstrained
    int most = NONE;
    int by_twos = 0;

    bool binds() const { return least != NONE; }

    // What is left of the bounds when `ones` variables are on and `open` are undecided.
    Bounds remaining(int ones, int open) const {
        int low = std::max(least, ones), high = std::min(most, ones + open);
        low += (low ^ least) & by_twos;
        high -= (high ^ least) & by_twos;
        return {low - ones, high - ones, by_twos};
    }

    bool empty() const { return least > most; }
};

// A plane graph whose edges are the first variables of a model.
struct Graph {
    Groups edge_points;
    Groups point_edges;
    Groups cell_edges;

    int edge_between(int from, int to) const {
        for (int edge : point_edges[from])
            if (across(edge, from) == to) return edge;
        return NONE;
    }

    int across(int edge, int point) const { return edge_points[edge][0] + edge_points[edge][1] - point; }
};

struct Box {
    int row, col, height, width;
    int anchor; // the one anchor cell inside it
};

// Boolean variables and the constraints on them. Count k bounds the variables of groups[k].
struct Model {
    int variables = 0;
    Groups groups;
    std::vector<Bounds> bounds;

    Groups clauses;                   // in each, some literal is true
    std::vector<int> formula_ends{0}; // reasoning takes the clauses between two of these as one formula
    std::vector<std::shared_ptr<const Propagator>> propagators;
    int formulas() const { return size_of(formula_ends) - 1; }

    // If set, the edges that are on form exactly one loop. Counts must keep each point's degree to 0 or 2.
    std::shared_ptr<const Graph> loop;

    // Box k is variable first_box + k. If `implied` is not empty, choosing it makes implied[k] true.
    // The first `covered_cells` counts are the cells, each in exactly one box.
    int first_box = 0, covered_cells = 0, covered_cols = 0;
    std::vector<Box> boxes;
    Groups implied;

    // Literals that hold from the start.
    std::vector<Literal> facts;
    std::vector<Literal> preferred; // search tries these first
    bool refuted = false;           // known to have no solution

    // Besides the facts.
    bool has_constraints() const {
        return loop || clauses.size() > 0 || !propagators.empty() ||
               std::ranges::any_of(bounds, &Bounds::binds);
    }

    // Watching needs a clause's literals to differ.
    void add_clause(std::span<const Literal> clause) {
        std::vector<Literal> literals(clause.begin(), clause.end());
        std::sort(literals.begin(), literals.end());
        literals.erase(std::unique(literals.begin(), literals.end()), literals.end());
        auto opposed = [](Literal first, Literal second) { return first == negated(second); };
        if (std::adjacent_find(literals.begin(), literals.end(), opposed) == literals.end())
            clauses.append(literals);
    }
};

} // namespace cluegrid
