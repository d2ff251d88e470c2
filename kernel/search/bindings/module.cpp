// The Python face of the kernel. Each file here has a stub of its name in src/cluegrid/kernel/_search/.

#include <nanobind/nanobind.h>

namespace cluegrid {

void bind_models(nanobind::module_& module);
void bind_stencils(nanobind::module_& module);
void bind_loops(nanobind::module_& module);
void bind_records(nanobind::module_& module);
void bind_counts(nanobind::module_& module);
void bind_runs(nanobind::module_& module);
void bind_digits(nanobind::module_& module);
void bind_areas(nanobind::module_& module);
void bind_boxes(nanobind::module_& module);
void bind_solver(nanobind::module_& module);
void bind_reasoner(nanobind::module_& module);

NB_MODULE(_search, module) {
    nanobind::set_leak_warnings(false); // cached boards keep their groups until the process ends
    bind_models(module);
    bind_stencils(module);
    bind_loops(module);
    bind_records(module);
    bind_counts(module);
    bind_runs(module);
    bind_digits(module);
    bind_areas(module);
    bind_boxes(module);
    bind_solver(module);
    bind_reasoner(module);
}

} // namespace cluegrid
