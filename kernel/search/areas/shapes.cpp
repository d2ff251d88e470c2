#include "shapes.hpp"

#include "../propagators/ways.hpp"

namespace cluegrid {

Placements placements_in(std::span<const int> region, int cols, const Shapes& shapes) {
    struct Spot {
        int cell, col, place;
    };
    std::vector<Spot> spots;
    for (int place = 0; place < size_of(region); ++place)
        spots.push_back({region[place], region[place] % cols, place});
    std::ranges::sort(spots, {}, [](Spot spot) { return std::pair(spot.cell, spot.place); });
    spots.erase(std::ranges::unique(spots, {}, &Spot::cell).begin(), spots.end());

    Placements found;
    std::vector<int> covered;
    for (const Form& form : shapes.forms) {
        for (int start = size_of(spots) - size_of(form.offsets); start >= 0; --start) {
            covered.clear();
            auto spot = spots.begin() + start;
            for (const auto& [down, right] : form.offsets) {
                const auto cell = spots[start].cell + std::int64_t{down} * cols + right;
                while (spot != spots.end() && spot->cell < cell) ++spot;
                if (spot == spots.end() || spot->cell != cell || spot->col - spots[start].col != right) break;
                covered.push_back(spot->place);
            }
            if (covered.size() < form.offsets.size()) continue;
            found.covered.append(covered);
            found.shapes.push_back(form.shape);
        }
    }
    return found;
}

std::vector<std::shared_ptr<Propagator>> unlike_shapes(Model& model, Grid grid,
                                                       std::span<const Literal> literals,
                                                       const Groups& regions, const Shapes& shapes, bool lean,
                                                       Pulse& pulse) {
    auto key = [&](int cell, int shape) { return static_cast<std::size_t>(cell) * shapes.count + shape; };
    std::vector<int> owners(grid.cells(), NONE);
    std::vector<char> can_cover(key(grid.cells(), 0), !lean);
    std::vector<Placements> placements;
    for (int region = 0; region < regions.size(); ++region) {
        const auto cells = regions[region];
        const auto& [covered, shape_of] = placements.emplace_back(placements_in(cells, grid.cols, shapes));
        for (int cell : cells) owners[cell] = region;
        for (int way = 0; way < covered.size(); ++way)
            for (int place : covered[way]) can_cover[key(cells[place], shape_of[way])] = true;
        pulse.tick(size_of(cells) * size_of(shapes.forms));
    }

    // Calls visit(key) for each cover that this one rules out.
    auto each_rival = [&](int cell, int shape, auto visit) {
        for (int other : grid.beside(cell))
            if (other != NONE && owners[other] != NONE && owners[other] != owners[cell] &&
                can_cover[key(other, shape)])
                visit(key(other, shape));
    };
    std::vector<Literal> covers(can_cover.size(), NONE);
    for (int cell : regions.all_members()) {
        for (int shape = 0; shape < shapes.count; ++shape) {
            if (!can_cover[key(cell, shape)]) continue;
            each_rival(cell, shape, [&](std::size_t) {
                if (Literal& cover = covers[key(cell, shape)]; cover == NONE)
                    cover = literal(model.variables++, true);
            });
        }
    }

    std::vector<std::shared_ptr<Propagator>> tables;
    std::vector<std::pair<int, int>> listed_at(covers.size(), {NONE, NONE}); // in which table, and where
    for (int region = 0; region < regions.size(); ++region) {
        const auto cells = regions[region];
        std::vector<Literal> listed;
        for (int cell : cells) listed.push_back(literals[cell]);
        for (int cell : cells)
            for (int shape = 0; shape < shapes.count; ++shape)
                if (covers[key(cell, shape)] != NONE) listed.push_back(covers[key(cell, shape)]);
        const int closed = size_of(listed);

        Groups entailed; // by place and shape: the indices of what a way lists for it
        for (int place = 0, own = size_of(cells); place < size_of(cells); ++place) {
            for (int shape = 0; shape < shapes.count; ++shape) {
                entailed.add(place);
                if (covers[key(cells[place], shape)] != NONE) {
                    entailed.add(own++);
                    each_rival(cells[place], shape, [&](std::size_t rival) {
                        if (listed_at[rival].first != region) {
                            listed_at[rival] = {region, size_of(listed)};
                            listed.push_back(negated(covers[rival]));
                        }
                        entailed.add(listed_at[rival].second);
                    });
                }
                entailed.close();
            }
        }
        const Groups& covered = placements[region].covered;
        const std::vector<int>& shape_of = placements[region].shapes;
        tables.push_back(
            std::make_shared<Ways>(std::move(listed), closed, covered.size(), [&](int way, auto list) {
                for (int place : covered[way])
                    for (int index : entailed[place * shapes.count + shape_of[way]]) list(index);
            }));
        pulse.tick(size_of(cells) * (1 + covered.size() / 64));
    }
    return tables;
}

} // namespace cluegrid
