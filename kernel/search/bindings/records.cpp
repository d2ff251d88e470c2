// Reading clues from Python's containers, and writing solutions to them.

#include "python.hpp"

namespace cluegrid {
namespace {

bool all_none_or_within(nb::tuple items, int least, int most) {
    return std::all_of(items.begin(), items.end(), [&](nb::handle item) {
        if (item.is_none()) return true;
        int overflow = 0;
        const long number =
            PyLong_CheckExact(item.ptr()) ? PyLong_AsLongAndOverflow(item.ptr(), &overflow) : NONE;
        return least <= number && number <= most;
    });
}

} // namespace

void bind_records(nb::module_& module) { module.def("all_none_or_within", all_none_or_within); }

} // namespace cluegrid
