#include "claims.hpp"

#include "../propagators/connected.hpp"

namespace cluegrid {
namespace {

constexpr int SEVERAL = -2;

// Each cell is claimed just once. Search tries claiming before denying, because that propagates further.
class Claimants {
public:
    void add(int cell, int variable) { pairs_.emplace_back(cell, variable); }

    void add_counts(Model& model, int cells) const {
        model.groups.extend(Groups::gathered(cells, [&](auto visit) {
            for (const auto& [cell, variable] : pairs_) visit(cell, variable);
        }));
        model.bounds.resize(model.groups.size(), {1, 1});
        for (const auto& [cell, variable] : pairs_) model.preferred.push_back(literal(variable, true));
    }

private:
    std::vector<std::pair<int, int>> pairs_;
};

// `node_of` gives each of the cells its place among them, and any other NONE.
template <class Beside>
void keep_connected(Model& model, std::span<const int> cells, const std::vector<int>& node_of, Beside beside,
                    std::vector<Literal> claims, int size) {
    auto graph = std::make_shared<Groups>();
    for (int cell : cells) {
        for (int other : beside(cell))
            if (other != NONE && node_of[other] != NONE) graph->add(node_of[other]);
        graph->close();
    }
    model.propagators.push_back(std::make_shared<Connected>(std::move(graph), std::move(claims), size));
}

// By cell: the one clue that may have it, where there is a clue in it or beside it.
std::vector<int> keepers_of(const Groups& neighbours, std::span<const AreaClue> clues) {
    std::vector<int> keepers(neighbours.size(), NONE);
    for (const AreaClue& clue : clues) keepers[clue.cell] = clue.cell;
    for (const AreaClue& clue : clues)
        for (int other : neighbours[clue.cell])
            keepers[other] = keepers[other] == NONE || keepers[other] == clue.cell ? clue.cell : SEVERAL;
    return keepers;
}

} // namespace

std::optional<std::vector<ModelSizes>> add_clued_areas(Model& model, const Groups& neighbours,
                                                       std::span<const Literal> literals,
                                                       std::span<const int> outside,
                                                       std::span<const AreaClue> clues, int most_variables,
                                                       Pulse& pulse) {
    const int cells = neighbours.size();
    const std::vector<int> keepers = keepers_of(neighbours, clues);
    std::int64_t spare = cells;
    for (const AreaClue& clue : clues) spare -= clue.size == NONE ? 1 : clue.size;
    Claimants claimants;
    for (int cell = 0; cell < cells; ++cell) claimants.add(cell, outside[cell]);

    std::vector<ModelSizes> starts;
    auto note_start = [&] {
        starts.push_back(
            {model.groups.size(), model.formulas(), size_of(model.propagators), model.variables});
    };
    std::vector<int> node_of(cells, NONE), reach;
    for (const auto [home, size] : clues) {
        reach.assign(1, home);
        node_of[home] = 0;
        int next = 0;
        for (auto steps = size == NONE ? spare : size - 1; steps > 0 && next < size_of(reach); --steps) {
            for (const int end = size_of(reach); next < end; ++next) {
                for (int other : neighbours[reach[next]]) {
                    if (node_of[other] != NONE || (keepers[other] != NONE && keepers[other] != home))
                        continue;
                    node_of[other] = size_of(reach);
                    reach.push_back(other);
                }
            }
        }
        if (model.variables > most_variables) return std::nullopt;
        note_start();
        std::vector<Literal> claims(reach.size());
        for (Literal& claim : claims) claim = literal(model.variables++, true);

        model.clauses.append(std::array{claims[0]});
        for (int cell : reach) {
            const Literal claim = claims[node_of[cell]];
            claimants.add(cell, variable_of(claim));
            for (int other : neighbours[cell]) {
                if (node_of[other] == NONE)
                    model.add_clause(std::array{negated(claim), negated(literals[other])});
                else
                    model.add_clause(
                        std::array{negated(claim), negated(literals[other]), claims[node_of[other]]});
            }
            pulse.tick();
        }
        model.formula_ends.push_back(model.clauses.size());
        if (size != NONE) {
            for (Literal claim : claims) model.groups.add(variable_of(claim));
            model.groups.close();
            model.bounds.push_back({size, size});
        }
        auto beside = [&](int cell) { return neighbours[cell]; };
        if (reach.size() > 1)
            keep_connected(model, reach, node_of, beside, std::move(claims), std::min(size, cells));
        for (int cell : reach) node_of[cell] = NONE;
    }
    note_start();
    claimants.add_counts(model, cells);
    return starts;
}

std::optional<Groups> mirrored_reaches(Grid grid, const Groups& centres, bool narrow, int most,
                                       Pulse& pulse) {
    // Each round costs as much as the first, and search does the same work at a price that grows linearly.
    constexpr int MOST_ROUNDS = 8;
    std::vector<int> keepers(grid.cells(), NONE), reach;
    for (int centre = 0; centre < centres.size(); ++centre)
        for (int cell : centres[centre]) keepers[cell] = centre;
    for (int round = 1;; ++round) {
        Groups reaches;
        std::vector<int> last_reached_by(grid.cells(), NONE), reached_by(grid.cells(), NONE);
        for (int centre = 0; centre < centres.size(); ++centre) {
            const auto under = centres[centre];
            const int rows = under.front() / grid.cols + under.back() / grid.cols,
                      cols = under.front() % grid.cols + under.back() % grid.cols;
            auto is_free = [&](int cell) {
                return cell != NONE && last_reached_by[cell] != centre &&
                       (keepers[cell] == NONE || keepers[cell] == centre);
            };
            auto take = [&](int cell, int twin) {
                for (int each : {cell, twin}) {
                    if (std::exchange(last_reached_by[each], centre) != centre)
                        reached_by[each] = reached_by[each] == NONE ? centre : SEVERAL;
                    reaches.add(each);
                }
                reach.push_back(cell);
            };
            reach.clear();
            for (int k = 0; k < size_of(under); ++k) take(under[k], under[under.size() - 1 - k]);
            for (int next = 0; next < size_of(reach); ++next) {
                for (int other : grid.beside(reach[next])) {
                    if (!is_free(other)) continue;
                    const int twin = grid.cell_at(rows - other / grid.cols, cols - other % grid.cols);
                    if (is_free(twin)) take(other, twin);
                }
            }
            reaches.close();
            pulse.tick(size_of(reach));
            if (size_of(reaches.all_members()) > most) return std::nullopt;
        }
        if (!narrow || round == MOST_ROUNDS) return reaches;
        bool is_narrower = false;
        for (int centre = 0; centre < centres.size(); ++centre) {
            const auto pairs = reaches[centre];
            for (int k = 0; k < size_of(pairs); ++k) {
                if (reached_by[pairs[k]] != centre || keepers[pairs[k ^ 1]] != NONE) continue;
                keepers[pairs[k ^ 1]] = centre;
                is_narrower |= reached_by[pairs[k ^ 1]] == SEVERAL;
            }
        }
        if (!is_narrower) return reaches;
    }
}

Groups add_mirrored_areas(Model& model, Grid grid, const Groups& centres, const Groups& reaches,
                          std::span<const int> loose, Pulse& pulse) {
    Groups claimed;
    Claimants claimants;
    std::vector<int> node_of(grid.cells(), NONE), cells;
    for (int centre = 0; centre < centres.size(); ++centre) {
        const auto pairs = reaches[centre];
        const bool is_loose = std::ranges::find(loose, centre) != loose.end();
        std::vector<Literal> claims;
        cells.clear();
        auto give_claim = [&](int cell) {
            if (node_of[cell] != NONE) return;
            node_of[cell] = size_of(cells);
            cells.push_back(cell);
            claims.push_back(literal(model.variables, true));
            claimants.add(cell, model.variables);
        };
        for (int k = 0; k < size_of(pairs); ++k) {
            const int cell = pairs[k], twin = is_loose ? cell : pairs[k ^ 1];
            if (cell > twin || node_of[cell] != NONE) continue;
            give_claim(cell);
            give_claim(twin);
            ++model.variables;
        }

        for (int cell : centres[centre]) model.clauses.append(std::array{claims[node_of[cell]]});
        for (int cell : cells) {
            const Literal claim = claims[node_of[cell]];
            const auto beside = grid.beside(cell), sides = grid.sides(cell);
            for (int side = 0; side < 4; ++side) {
                const int other = beside[side];
                const Literal border = literal(sides[side], true);
                if (other == NONE) continue;
                if (node_of[other] == NONE) {
                    model.add_clause(std::array{negated(claim), border});
                    continue;
                }
                const Literal next = claims[node_of[other]];
                model.add_clause(std::array{negated(claim), border, next});
                if (cell < other)
                    model.add_clause(std::array{negated(claim), negated(next), negated(border)});
            }
            claimed.add(cell);
            claimed.add(claim);
            pulse.tick();
        }
        claimed.close();
        model.formula_ends.push_back(model.clauses.size());
        keep_connected(
            model, cells, node_of, [&](int cell) { return grid.beside(cell); }, std::move(claims), NONE);
        for (int cell : cells) node_of[cell] = NONE;
    }
    claimants.add_counts(model, grid.cells());
    return claimed;
}

} // namespace cluegrid
