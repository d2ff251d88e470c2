add_kernel_module(_search
  bindings.cpp boxes.cpp clauses.cpp solver.cpp solver_analysis.cpp solver_boxes.cpp
  solver_propagation.cpp solver_rings.cpp
  propagators/bindings.cpp propagators/connected.cpp propagators/diagram.cpp propagators/sized.cpp
  reasoning/basics.cpp reasoning/bindings.cpp reasoning/chains.cpp reasoning/confinement.cpp
  reasoning/covering.cpp reasoning/growth.cpp reasoning/loop.cpp reasoning/routing.cpp
  reasoning/pairs.cpp reasoning/propagated.cpp reasoning/reasoner.cpp reasoning/sides.cpp reasoning/weighing.cpp reasoning/workings.cpp)
# The inner loops are spread over small files; one translation unit lets the compiler see them whole.
set_target_properties(_search PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(bindings.cpp propagators/bindings.cpp reasoning/bindings.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Fused arithmetic would let the search, and so the clues that a proof cites, differ between machines.
target_compile_options(_search PRIVATE -ffp-contract=off)
