// Python's own containers and numbers, read and made without nanobind's casts, which are several times
// slower.

#pragma once

#include <optional>
#include <span>

#include <nanobind/nanobind.h>

namespace cluegrid {

namespace nb = nanobind;

// Borrowed from a list or a tuple, and so good only until Python code next runs.
using Items = std::span<PyObject* const>;

inline bool is_listed(PyObject* value) { return PyList_CheckExact(value) || PyTuple_CheckExact(value); }

inline Items items_of(PyObject* value) {
    if (!PyList_Check(value) && !PyTuple_Check(value)) throw nb::type_error("expected a list or a tuple");
    return {PySequence_Fast_ITEMS(value), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(value))};
}

// Takes over a new reference, or throws the error that came in its place.
inline nb::object owned(PyObject* made) {
    if (!made) throw nb::python_error();
    return nb::steal(made);
}

// Of an int or a subclass. `overflow` is set as Python's own function sets it, which costs a call.
inline long long long_of(PyObject* value, int& overflow) {
    const auto* number = reinterpret_cast<PyLongObject*>(value);
#if PY_VERSION_HEX >= 0x030C0000
    if (PyUnstable_Long_IsCompact(number)) return PyUnstable_Long_CompactValue(number);
#else
    if (Py_SIZE(value) == 0 || Py_SIZE(value) == 1) return Py_SIZE(value) * number->ob_digit[0];
#endif
    return PyLong_AsLongLongAndOverflow(value, &overflow);
}

// Nothing for a bool, a subclass of int, or a number past 64 bits.
inline std::optional<long long> plain_int(PyObject* value) {
    if (!PyLong_CheckExact(value)) return {};
    int overflow = 0;
    const long long number = long_of(value, overflow);
    return overflow ? std::nullopt : std::optional(number);
}

// The tuple of `item(0)`, `item(1)` and so on, each an nb::object.
template <class Item> nb::object tuple_from(std::size_t size, Item item) {
    nb::object tuple = owned(PyTuple_New(size));
    for (std::size_t at = 0; at < size; ++at) {
        PyObject* made = item(at).release().ptr();
        PyTuple_SET_ITEM(tuple.ptr(), at, made);
    }
    return tuple;
}

// For a tuple that holds only numbers, and so can be in no cycle. The collector then never walks it.
inline nb::object untracked(nb::object tuple) {
    if (PyObject_GC_IsTracked(tuple.ptr())) PyObject_GC_UnTrack(tuple.ptr());
    return tuple;
}

inline nb::object tuple_of(Items items) {
    return tuple_from(items.size(), [&](std::size_t at) { return nb::borrow(items[at]); });
}

} // namespace cluegrid
