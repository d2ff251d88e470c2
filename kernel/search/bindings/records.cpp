// Reading clues from Python's containers, and writing solutions to them.
//
// A function named `plain_...` reads only what is well formed and spelt in the usual way. It gives None for
// anything else, which Python then reads with care or refuses in words.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "objects.hpp"

namespace cluegrid {
namespace {

constexpr Py_ssize_t MOST_KNOWN_CLUES = 4096;

bool is_within(PyObject* value, long long start, long long stop) {
    const auto number = plain_int(value);
    return number && start <= *number && *number < stop;
}

bool is_grid(nb::handle value) {
    if (!is_listed(value.ptr())) return false;
    const Items rows = items_of(value.ptr());
    return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](PyObject* row) {
        return is_listed(row) && Py_SIZE(row) > 0 && Py_SIZE(row) == Py_SIZE(rows[0]);
    });
}

// Each item of each row, or what `read(index, item)` makes of it. That must run no Python code.
template <class Read> nb::object flattened(nb::handle rows, Read read) {
    std::size_t size = 0, at = 0;
    for (PyObject* row : items_of(rows.ptr())) size += items_of(row).size();
    nb::object flat = owned(PyTuple_New(size)); // This may collect garbage, and so change the rows.
    for (PyObject* row : items_of(rows.ptr()))
        for (PyObject* item : items_of(row)) {
            if (at == size) break;
            PyObject* made = read(at, item).release().ptr();
            PyTuple_SET_ITEM(flat.ptr(), at++, made);
        }
    if (at < size) throw std::runtime_error("the rows changed while they were read");
    return flat;
}

// Of these types, equal values are spelt alike. That is not so of 1, 1.0 and True.
bool is_word_or_int(PyObject* value) { return PyUnicode_CheckExact(value) || PyLong_CheckExact(value); }

// A key that stands for this spelling of a clue and no other, if there is a cheap one.
nb::object spelling_of(PyObject* clue) {
    if (is_word_or_int(clue)) return nb::borrow(clue);
    if (!PyDict_CheckExact(clue) || PyDict_GET_SIZE(clue) > 2) return {};
    std::array<nb::object, 4> parts;
    std::size_t count = 0;
    PyObject *key, *value;
    for (Py_ssize_t at = 0; PyDict_Next(clue, &at, &key, &value);) {
        if (!is_word_or_int(key) || !is_word_or_int(value)) return {};
        parts[count++] = nb::borrow(key);
        parts[count++] = nb::borrow(value);
    }
    return tuple_from(count, [&](std::size_t at) { return parts[at]; });
}

nb::object read_clues(nb::handle rows, long long start, long long stop, nb::dict known, nb::handle read) {
    std::vector<std::size_t> unread;
    nb::object clues = flattened(rows, [&](std::size_t at, PyObject* item) {
        if (item != Py_None && !is_within(item, start, stop)) unread.push_back(at);
        return nb::borrow(item);
    });
    for (std::size_t at : unread) {
        PyObject* given = PyTuple_GET_ITEM(clues.ptr(), at);
        const nb::object spelling = spelling_of(given);
        nb::object clue = nb::borrow(spelling ? PyDict_GetItem(known.ptr(), spelling.ptr()) : nullptr);
        if (!clue) {
            clue = read(at, nb::handle(given));
            if (spelling && PyDict_GET_SIZE(known.ptr()) < MOST_KNOWN_CLUES) known[spelling] = clue;
        }
        // A collection during `read` stops tracking a tuple that so far holds only plain values.
        if (!PyObject_GC_IsTracked(clues.ptr())) PyObject_GC_Track(clues.ptr());
        PyTuple_SET_ITEM(clues.ptr(), at, clue.release().ptr());
        Py_DECREF(given);
    }
    return clues;
}

nb::object plain_lists(nb::handle lists, long long start, long long stop) {
    const nb::tuple given(lists);
    bool is_plain = true;
    nb::object read = tuple_from(given.size(), [&](std::size_t at) -> nb::object {
        PyObject* list = PyTuple_GET_ITEM(given.ptr(), at);
        if (list == Py_None || !(is_plain &= is_listed(list))) return nb::none();
        nb::object numbers = owned(PySequence_Tuple(list));
        for (PyObject* number : items_of(numbers.ptr())) is_plain &= is_within(number, start, stop);
        return numbers;
    });
    return is_plain ? read : nb::none();
}

nb::object plain_labels(nb::handle rows, bool holes) {
    nb::dict numbers;
    bool is_plain = true;
    PyObject *last_label = nullptr, *number = nullptr;
    nb::object read = flattened(rows, [&](std::size_t, PyObject* label) -> nb::object {
        if ((holes && label == Py_None) || !(is_plain &= is_word_or_int(label))) return nb::none();
        if (label != last_label && !(number = PyDict_GetItem(numbers.ptr(), label))) {
            const nb::int_ next(numbers.size());
            numbers[nb::handle(label)] = next;
            number = next.ptr();
        }
        last_label = label;
        return nb::borrow(number);
    });
    return is_plain ? read : nb::none();
}

// The cells of a board of squares, as the objects that rules see.
class Cells {
public:
    Cells(nb::handle cells, int width) : cols(width), all_(cells) {
        if (cols < 1 || all_.size() % cols) throw std::invalid_argument("the cells do not fill their rows");
        rows = static_cast<int>(all_.size()) / cols;
    }

    int rows, cols;

    nb::object group(std::span<const int> indexes) const {
        return tuple_from(indexes.size(), [&](std::size_t at) {
            return nb::borrow(PyTuple_GET_ITEM(all_.ptr(), indexes[at]));
        });
    }

private:
    nb::tuple all_;
};

// Twice the [row, col], if that is on the board and is given in whole numbers or, where allowed, halves.
std::optional<std::array<int, 2>> doubled_place(PyObject* key, const Cells& cells, bool halves) {
    if (!is_listed(key) || Py_SIZE(key) != 2) return {};
    std::array<int, 2> place{cells.rows, cells.cols};
    for (int axis : {0, 1}) {
        PyObject* given = items_of(key)[axis];
        const double twice =
            2 * (halves && PyFloat_CheckExact(given) ? PyFloat_AS_DOUBLE(given)
                                                     : static_cast<double>(plain_int(given).value_or(-1)));
        if (!(0 <= twice && twice <= 2 * (place[axis] - 1)) || twice != std::floor(twice)) return {};
        place[axis] = static_cast<int>(twice);
    }
    return place;
}

nb::object plain_centres(nb::handle given, nb::handle all_cells, int cols) {
    const Cells cells(all_cells, cols);
    std::vector<std::array<int, 2>> places;
    for (PyObject* key : items_of(given.ptr())) {
        const auto place = doubled_place(key, cells, true);
        if (!place) return nb::none();
        places.push_back(*place);
    }
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::vector<int> under;
    return tuple_from(places.size(), [&](std::size_t at) {
        const auto [down, across] = places[at];
        under.clear();
        for (int row = down / 2; row <= (down + 1) / 2; ++row)
            for (int col = across / 2; col <= (across + 1) / 2; ++col) under.push_back(row * cols + col);
        return cells.group(under);
    });
}

struct Cage {
    std::vector<int> cells;
    nb::object total = nb::none(), op = nb::none();
};

std::optional<Cage> plain_cage(PyObject* given, const Cells& cells, std::vector<bool>& caged) {
    if (!PyDict_CheckExact(given)) return {};
    Cage cage;
    PyObject *key, *value;
    for (Py_ssize_t at = 0; PyDict_Next(given, &at, &key, &value);) {
        if (!PyUnicode_CheckExact(key)) return {};
        const auto is_called = [&](const char* name) { return !PyUnicode_CompareWithASCIIString(key, name); };
        if (is_called("cells") && is_listed(value)) {
            for (PyObject* cell : items_of(value)) {
                const auto place = doubled_place(cell, cells, false);
                if (!place) return {};
                const int index = (*place)[0] / 2 * cells.cols + (*place)[1] / 2;
                if (caged[index]) return {};
                caged[index] = true;
                cage.cells.push_back(index);
            }
        } else if ((value == Py_None || is_word_or_int(value)) && (is_called("total") || is_called("op"))) {
            (is_called("op") ? cage.op : cage.total) = nb::borrow(value);
        } else {
            return {};
        }
    }
    if (cage.cells.empty()) return {};
    std::sort(cage.cells.begin(), cage.cells.end());
    return cage;
}

nb::object plain_cages(nb::handle given, nb::handle all_cells, int cols, nb::handle clue) {
    const Cells cells(all_cells, cols);
    std::vector<bool> caged(cells.rows * cols);
    std::vector<Cage> cages;
    for (PyObject* item : items_of(given.ptr())) {
        auto cage = plain_cage(item, cells, caged);
        if (!cage) return nb::none();
        cages.push_back(std::move(*cage));
    }
    std::sort(cages.begin(), cages.end(),
              [](const Cage& a, const Cage& b) { return a.cells[0] < b.cells[0]; });
    return tuple_from(cages.size(), [&](std::size_t at) {
        return nb::make_tuple(cells.group(cages[at].cells), clue(cages[at].total, cages[at].op));
    });
}

// A null object unless it holds only ints, strings, None and, to this depth, more of the same.
nb::object thawed(PyObject* value, int depth) {
    if (depth == 0 || !is_listed(value)) return {};
    nb::object list = owned(PySequence_List(value));
    for (PyObject*& item : std::span(PySequence_Fast_ITEMS(list.ptr()), items_of(list.ptr()).size())) {
        if (item == Py_None || is_word_or_int(item)) continue;
        nb::object inner = thawed(item, depth - 1);
        if (!inner) return {};
        Py_SETREF(item, inner.release().ptr());
    }
    return list;
}

nb::object plain_thawed(nb::handle value) {
    nb::object list = thawed(value.ptr(), 3);
    return list ? list : nb::none();
}

nb::object in_rows(nb::handle items, std::size_t cols) {
    const auto rows_from = [&](std::size_t size, auto item) {
        if (cols == 0 || size % cols) throw std::invalid_argument("the items do not fill their rows");
        return tuple_from(size / cols, [&](std::size_t row) {
            return tuple_from(cols, [&](std::size_t col) { return item(row * cols + col); });
        });
    };
    if (!PyBytes_Check(items.ptr())) {
        const nb::tuple all(items);
        return rows_from(all.size(),
                         [&](std::size_t at) { return nb::borrow(PyTuple_GET_ITEM(all.ptr(), at)); });
    }
    const auto* values = reinterpret_cast<const unsigned char*>(PyBytes_AS_STRING(items.ptr()));
    const std::array<nb::int_, 2> bits{nb::int_(0), nb::int_(1)};
    return rows_from(PyBytes_GET_SIZE(items.ptr()), [&](std::size_t at) {
        return values[at] < 2 ? bits[values[at]] : nb::int_(values[at]);
    });
}

nb::object chosen_values(nb::bytes position, std::size_t places, nb::handle values) {
    const nb::tuple options(values);
    const std::size_t width = options.size();
    if (width == 0 || places > position.size() / width) throw std::out_of_range("index out of range");
    return tuple_from(places, [&](std::size_t place) {
        const char* slots = position.c_str() + place * width;
        const auto* chosen = static_cast<const char*>(std::memchr(slots, 1, width));
        return chosen ? nb::borrow(PyTuple_GET_ITEM(options.ptr(), chosen - slots)) : nb::none();
    });
}

} // namespace

void bind_records(nb::module_& module) {
    module.def("is_grid", is_grid, nb::arg().none());
    module.def("read_clues", read_clues);
    module.def("plain_lists", plain_lists);
    module.def("plain_labels", plain_labels);
    module.def("plain_centres", plain_centres);
    module.def("plain_cages", plain_cages);
    module.def("plain_thawed", plain_thawed);
    module.def("in_rows", in_rows);
    module.def("chosen_values", chosen_values);
}

} // namespace cluegrid
