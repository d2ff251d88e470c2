// The groups of cells that counts are about, made in bulk.

#include <climits>

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "../model.hpp"
#include "../presolve/windows.hpp"
#include "objects.hpp"
#include "python.hpp"

namespace cluegrid {
namespace {

using Offsets = std::vector<std::pair<int, int>>;

Groups scaled(const Groups& groups, int first, int stride) {
    require(first >= 0 && stride > 0, "the scale is wrong");
    require_below(groups.all_members(), (INT_MAX - first) / stride);
    Groups result;
    for (int group = 0; group < groups.size(); ++group) {
        for (int member : groups[group]) result.add(first + stride * member);
        result.close();
    }
    return result;
}

std::vector<std::pair<int, Groups>> by_size(const Groups& groups) {
    std::vector<std::pair<int, Groups>> sorted;
    for (int group = 0; group < groups.size(); ++group) {
        const int size = size_of(groups[group]);
        auto found = std::ranges::find(sorted, size, &std::pair<int, Groups>::first);
        if (found == sorted.end()) found = sorted.insert(found, {size, {}});
        found->second.append(groups[group]);
    }
    return sorted;
}

// What is allowed of the true variables in a group of this size. The trait may be that of being false.
Bounds true_variables(Bounds allowed, int size, bool is_true) {
    const Bounds possible = allowed.remaining(0, size);
    return is_true ? possible : Bounds{size - possible.most, size - possible.least, possible.by_twos};
}

int add_counts(Model& model, nb::handle groups, Literal first, int width, int least, int most, bool by_twos) {
    require(first >= 0 && width > 0 && least >= 0, "the scale is wrong");
    const int places = (model.variables - variable_of(first) + width - 1) / width;
    Outcome added = ADDED;
    std::vector<int> members;
    for (PyObject* group : items_of(groups.ptr())) {
        members.clear();
        for (PyObject* item : items_of(group))
            if (const int place = as_int(item); place >= 0) members.push_back(place);
        require_below(members, places);
        if (!std::ranges::is_sorted(members)) std::ranges::sort(members);
        if (std::ranges::adjacent_find(members) != members.end()) return REPEATED;
        const Bounds bounds = true_variables({least, most, by_twos}, size_of(members), value_of(first));
        if (bounds.empty()) {
            added = IMPOSSIBLE;
            continue;
        }
        for (int& member : members) member = variable_of(first) + width * member;
        model.groups.append(members);
        model.bounds.push_back(bounds);
    }
    return added;
}

// As `count_each` does, but what follows at once becomes facts, and the numbers that they meet bind nothing.
bool count_windows(Model& model, int cols, unsigned shape, nb::tuple clues, nb::handle check) {
    const int cells = size_of(clues);
    require(cols > 0 && cells % cols == 0 && cells <= model.variables && shape < 512, "one number a cell");
    std::vector<int> numbers(cells);
    std::ranges::transform(items_of(clues.ptr()), numbers.begin(), as_int);
    Pulse pulse = pulse_from(check);
    const auto facts = settle_windows(cells / cols, cols, shape, numbers, pulse);
    if (facts) model.facts.insert(model.facts.end(), facts->begin(), facts->end());
    const int first = model.groups.size();
    model.bounds.resize(first + cells);
    model.groups.extend(Groups::gathered(cells, [&](auto visit) {
        if (!facts || size_of(*facts) == cells) return;
        for (int cell = 0; cell < cells; ++cell) {
            if (numbers[cell] == NONE) continue;
            model.bounds[first + cell] = {numbers[cell], numbers[cell], 0};
            for (int bit = 0; bit < 9; ++bit) {
                const int col = cell % cols + bit % 3 - 1, other = cell + (bit / 3 - 1) * cols + bit % 3 - 1;
                if (shape >> bit & 1 && 0 <= col && col < cols && 0 <= other && other < cells)
                    visit(cell, other);
            }
        }
    }));
    return facts.has_value();
}

// For each member, the last group that holds it, or NONE.
std::vector<int> owners(const Groups& groups, int limit) {
    require_below(groups.all_members(), limit);
    std::vector<int> found(limit, NONE);
    for (int group = 0; group < groups.size(); ++group)
        for (int member : groups[group]) found[member] = group;
    return found;
}

Groups alike(const Groups& groups, const std::vector<int>& labels) {
    require_below(groups.all_members(), size_of(labels));
    for (int label : labels) require(NONE <= label && label < size_of(labels), "a label is out of range");
    Groups found;
    std::vector<int> first_with(labels.size(), NONE), next;
    for (int group = 0; group < groups.size(); ++group) {
        const auto members = groups[group];
        next.assign(members.size(), NONE);
        for (int place = size_of(members) - 1; place >= 0; --place)
            if (const int label = labels[members[place]]; label != NONE)
                next[place] = std::exchange(first_with[label], place);
        for (int place = 0; place < size_of(members); ++place) {
            const int label = labels[members[place]];
            if (label == NONE || std::exchange(first_with[label], NONE) == NONE || next[place] == NONE)
                continue;
            for (int twin = place; twin != NONE; twin = next[twin]) found.add(members[twin]);
            found.close();
        }
    }
    return found;
}

Groups placements(int rows, int cols, const std::vector<Offsets>& shapes) {
    Groups found;
    for (const Offsets& shape : shapes) {
        long long top = 0, left = 0, bottom = rows, right = cols;
        for (const auto& [down, across] : shape) {
            top = std::max(top, 0LL - down), bottom = std::min(bottom, 0LL + rows - down);
            left = std::max(left, 0LL - across), right = std::min(right, 0LL + cols - across);
        }
        for (auto row = top; row < bottom; ++row) {
            for (auto col = left; col < right; ++col) {
                for (const auto& [down, across] : shape)
                    found.add(static_cast<int>((row + down) * cols + col + across));
                found.close();
            }
        }
    }
    return found;
}

Groups beside(int rows, int cols, const std::vector<int>& cells) {
    require_below(cells, rows * cols);
    std::vector<char> is_given(rows * cols);
    for (int cell : cells) is_given[cell] = true;
    Groups found;
    for (int cell : cells) {
        const int row = cell / cols, col = cell % cols;
        for (int other : {row > 0 ? cell - cols : cell, col + 1 < cols ? cell + 1 : cell,
                          row + 1 < rows ? cell + cols : cell, col > 0 ? cell - 1 : cell})
            if (!is_given[other]) found.add(other);
        found.close();
    }
    return found;
}

std::pair<Groups, Offsets> views(const Groups& across, const Groups& down, int cells, int longest) {
    const std::vector<int> across_at = owners(across, cells);
    require_below(down.all_members(), cells);
    std::pair<Groups, Offsets> found;
    auto& [spelt_out, crossings] = found;
    for (int column = 0; column < down.size(); ++column) {
        for (int cell : down[column]) {
            const int row = across_at[cell];
            require(row != NONE, "a cell is in no stretch across");
            if (size_of(down[column]) > longest || size_of(across[row]) > longest) {
                crossings.emplace_back(column, row);
                continue;
            }
            spelt_out.add(cell);
            for (const auto stretch : {across[row], down[column]})
                for (int other : stretch)
                    if (other != cell) spelt_out.add(other);
            spelt_out.close();
        }
    }
    return found;
}

nb::object part_of(const nb::tuple& line, int start, int stop) {
    return owned(PyTuple_GetSlice(line.ptr(), start, stop));
}

nb::list stretches(nb::iterable lines, nb::handle between) {
    nb::list found;
    for (nb::handle each : lines) {
        const nb::tuple line(each);
        int start = 0, place = 0;
        for (nb::handle cell : line) {
            const int is_between = PySequence_Contains(between.ptr(), cell.ptr());
            if (is_between < 0) throw nb::python_error();
            if (is_between && start < place) found.append(part_of(line, start, place));
            ++place;
            if (is_between) start = place;
        }
        if (start < place) found.append(part_of(line, start, place));
    }
    return found;
}

nb::list spans(nb::iterable lines, const Groups& regions, int cells, int borders) {
    require(borders > 0, "a span crosses at least one border");
    const std::vector<int> region_at = owners(regions, cells);
    nb::list found;
    std::vector<int> crossed;
    for (nb::handle each : lines) {
        const nb::tuple line(each);
        crossed.clear();
        int place = 0, last = NONE;
        for (nb::handle cell : line) {
            const int region = region_at.at(as_int(cell));
            if (std::exchange(last, region) != region && place > 0) {
                crossed.push_back(place);
                if (size_of(crossed) >= borders)
                    found.append(part_of(line, crossed.end()[-borders] - 1, place + 1));
            }
            ++place;
        }
    }
    return found;
}

nb::object ray(nb::list cells, int cols, int cell, int down, int right, nb::handle until) {
    require(cols > 0 && (down != 0 || right != 0), "a ray needs a direction");
    const long long rows = size_of(cells) / cols;
    nb::list found;
    for (long long row = cell / cols + 0LL + down, col = cell % cols + 0LL + right;
         0 <= row && row < rows && 0 <= col && col < cols; row += down, col += right) {
        const nb::object next = cells[row * cols + col];
        const int stops = PySequence_Contains(until.ptr(), next.ptr());
        if (stops < 0) throw nb::python_error();
        if (stops) break;
        found.append(next);
    }
    return nb::tuple(found);
}

nb::dict by_label(nb::handle all_cells, nb::tuple labels) {
    const nb::tuple cells(all_cells);
    require(cells.size() == labels.size(), "one label a cell");
    std::vector<int> numbers;
    for (nb::handle label : labels) numbers.push_back(as_int(label));
    const int limit = numbers.empty() ? 0 : std::max(0, std::ranges::max(numbers) + 1);
    const Groups groups = Groups::gathered(limit, [&](auto visit) {
        for (int cell = 0; cell < size_of(numbers); ++cell)
            if (numbers[cell] >= 0) visit(numbers[cell], cell);
    });
    nb::dict found;
    for (int cell = 0; cell < size_of(numbers); ++cell) {
        if (numbers[cell] < 0 || groups[numbers[cell]][0] != cell) continue;
        const auto members = groups[numbers[cell]];
        found[labels[cell]] = tuple_from(members.size(), [&](std::size_t at) {
            return nb::borrow(PyTuple_GET_ITEM(cells.ptr(), members[at]));
        });
    }
    return found;
}

} // namespace

void bind_counts(nb::module_& module) {
    module.def("scaled", scaled).def("by_size", by_size).def("alike", alike).def("beside", beside);
    module.def("add_counts", add_counts)
        .def("count_windows", count_windows)
        .def("ray", ray)
        .def("by_label", by_label);
    module.def("placements", placements).def("views", views).def("stretches", stretches).def("spans", spans);
}

} // namespace cluegrid
