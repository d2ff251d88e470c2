# Puts the licences of all that the kernel links into the wheel, beside cluegrid's own.
set(folder "${SKBUILD_METADATA_DIR}/licenses")

execute_process(
  COMMAND "${Python_EXECUTABLE}" -c
          "import importlib.metadata as m; print(m.distribution('nanobind').read_text('licenses/LICENSE').strip())"
  OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/nanobind.txt" COMMAND_ERROR_IS_FATAL ANY)

# nanobind bundles robin_map, whose licence is the comment that starts its header.
file(READ "${NB_DIR}/ext/robin_map/include/tsl/robin_map.h" header)
string(FIND "${header}" "#ifndef" end)
string(SUBSTRING "${header}" 0 ${end} notice)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt" "${notice}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/nanobind.txt" "${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt"
        DESTINATION "${folder}")

# Compilers do not install these texts in full, or in any one place, so they are kept here.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  install(FILES gpl-3.0.txt gcc-runtime-exception.txt DESTINATION "${folder}")
endif()
if(MINGW)
  install(FILES mingw-w64-runtime.txt winpthreads.txt DESTINATION "${folder}")
endif()
