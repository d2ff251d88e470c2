# The extension modules of the static page: the kernel as it is, and Pillow's core without its codecs.
# build.py configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.26)
project(cluegrid_site LANGUAGES C CXX)

# Pyodide loads "side modules", which Emscripten's toolchain file does not offer.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
set(CMAKE_SHARED_MODULE_SUFFIX .so)
set(CMAKE_STRIP "")
set(like_pyodide -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
add_compile_options(${like_pyodide} -fPIC -fvisibility=hidden)
# The Binaryen that conda-forge pairs with this Emscripten fails at -O2.
add_link_options(${like_pyodide} -O1 -sSIDE_MODULE=2 -sWASM_BIGINT)

add_subdirectory(.. kernel)
target_compile_options(_flips PRIVATE -msimd128)

file(GLOB imaging ${PILLOW}/src/libImaging/*.c)
set(bindings _imaging decode encode map display outline path)
list(TRANSFORM bindings REPLACE ".+" "${PILLOW}/src/\\0.c")
add_library(_imaging MODULE ${imaging} ${bindings})
set_target_properties(_imaging PROPERTIES PREFIX "")
target_include_directories(_imaging PRIVATE ${Python_INCLUDE_DIR})
target_compile_definitions(_imaging PRIVATE PILLOW_VERSION="${PILLOW_VERSION}")
target_compile_options(_imaging PRIVATE -Os)
install(TARGETS _imaging LIBRARY DESTINATION PIL)

foreach(module _search _flips _imaging)
  set_target_properties(${module} PROPERTIES SUFFIX .so)
  target_link_options(${module} PRIVATE -sEXPORTED_FUNCTIONS=_PyInit_${module})
endforeach()
