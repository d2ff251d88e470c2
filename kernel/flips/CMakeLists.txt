add_kernel_module(_flips bindings.cpp block.cpp descent.cpp problem.cpp walk.cpp zero_rows.cpp)
target_compile_definitions(_flips PRIVATE FLIPS_INSTRUCTIONS=baseline)

# On x86-64 the inner loops are compiled twice more, and the processor decides which copy runs.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #if !(defined(__x86_64__) || defined(_M_X64)) || defined(_M_ARM64EC)
  #error
  #endif
  int main() {}" CLUEGRID_X86_64)
if(CLUEGRID_X86_64)
  target_compile_definitions(_flips PRIVATE FLIPS_AVX)
  set(avx2 $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2;-mbmi>)
  set(avx512 $<IF:$<BOOL:${MSVC}>,/arch:AVX512,-mavx512bw;-mavx512vl;-mbmi>)
  foreach(instructions avx2 avx512)
    add_library(flips_${instructions} OBJECT block.cpp)
    set_target_properties(flips_${instructions} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_compile_definitions(flips_${instructions} PRIVATE FLIPS_INSTRUCTIONS=${instructions})
    target_compile_options(flips_${instructions} PRIVATE "${${instructions}}" ${warnings})
    target_link_libraries(_flips PRIVATE flips_${instructions})
  endforeach()
endif()
