add_kernel_module(_search bindings.cpp boxes.cpp clauses.cpp solver.cpp solver_analysis.cpp
                  solver_propagation.cpp)
