file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_kernel_module(_search ${sources})
# The inner loops are spread over small files; one translation unit lets the compiler see them whole.
set_target_properties(_search PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
file(GLOB solving CONFIGURE_DEPENDS solver*.cpp clauses.cpp)
file(GLOB reasoning CONFIGURE_DEPENDS reasoning/*.cpp)
set(deducing basics chains loop pairs reasoner repertoire sides)
list(TRANSFORM deducing REPLACE ".+" "reasoning/\\0.cpp")
set_source_files_properties(${solving} PROPERTIES UNITY_GROUP solving)
set_source_files_properties(${reasoning} PROPERTIES UNITY_GROUP explaining)
set_source_files_properties(${deducing} PROPERTIES UNITY_GROUP deducing)
# Fused arithmetic would let the search, and so the clues that a proof cites, differ between machines.
target_compile_options(_search PRIVATE -ffp-contract=off)
