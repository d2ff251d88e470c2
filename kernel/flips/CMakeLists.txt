add_kernel_module(_flips bindings.cpp descent.cpp problem.cpp walk.cpp zero_rows.cpp)
