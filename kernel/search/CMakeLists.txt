file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_kernel_module(_search ${sources})
# The inner loops are spread over small files; one translation unit lets the compiler see them whole.
set_target_properties(_search PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(bindings.cpp propagators/bindings.cpp reasoning/bindings.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Fused arithmetic would let the search, and so the clues that a proof cites, differ between machines.
target_compile_options(_search PRIVATE -ffp-contract=off)
