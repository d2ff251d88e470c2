cmake_minimum_required(VERSION 3.19...3.30)
project(cluegrid LANGUAGES CXX)

option(CLUEGRID_WERROR "Treat compiler warnings as errors" OFF)
option(CLUEGRID_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

if(CLUEGRID_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(MINGW)
  # Python does not look for MinGW's DLLs. And GCC cannot align Windows's stack for the AVX values that it spills.
  add_link_options(-static)
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(NOT MSVC)
  set(warnings -Wall -Wextra -Wshadow $<$<BOOL:${CLUEGRID_WERROR}>:-Werror>)
endif()

function(add_kernel_module name)
  nanobind_add_module(${name} NOMINSIZE NB_SUPPRESS_WARNINGS ${ARGN})
  target_link_libraries(${name} PRIVATE Threads::Threads)
  target_compile_options(${name} PRIVATE ${warnings})
  install(TARGETS ${name} LIBRARY DESTINATION cluegrid/kernel)
endfunction()

add_subdirectory(kernel/search)
add_subdirectory(kernel/flips)
if(SKBUILD)
  add_subdirectory(licences)
endif()
