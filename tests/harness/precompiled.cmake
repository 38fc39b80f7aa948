# Precompiled headers, which spare each small program the reading of the same large one.
#
# Only a program that begins by including <foregone/foregone.hpp> is given that header precompiled,
# so its own includes must still suffice. GCC forgets the library's `#pragma GCC diagnostic` lines
# when it precompiles, so there the library is a system header, as is CMake's default. The working
# programs in docs/ are compiled plainly, and show whether a user would see a warning.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  set(CMAKE_PCH_PROLOGUE "")
endif()

# Sets `variable` to whether the file `source` begins so.
function(foregone_starts_with_library variable source)
  file(STRINGS "${root}/${source}" first REGEX "^#(include|define)" LIMIT_COUNT 1)
  string(COMPARE EQUAL "${first}" "#include <foregone/foregone.hpp>" begins)
  set(${variable} ${begins} PARENT_SCOPE)
endfunction()

# Compiles `target` with the `headers` precompiled. All that give the same `name` share the work,
# and must have the same flags. Further arguments are the libraries that the headers need.
function(foregone_precompile target name headers)
  if(NOT TARGET precompiled_${name})
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(precompiled_${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    target_link_libraries(precompiled_${name} PRIVATE foregone_settings ${ARGN})
    target_precompile_headers(precompiled_${name} PRIVATE ${headers})
  endif()
  target_precompile_headers(${target} REUSE_FROM precompiled_${name})
endfunction()

# Adds the test `name`, on which others can depend as a fixture. It precompiles the library as
# `name`.hpp.gch in the build folder, with the compiler and the flags that follow.
function(foregone_add_precompiling name)
  set(header "${CMAKE_CURRENT_BINARY_DIR}/${name}.hpp")
  file(CONFIGURE OUTPUT "${header}" CONTENT "#include <foregone/foregone.hpp>\n")
  foregone_add_test(${name} ${ARGN} -x c++-header "${header}" -o "${header}.gch")
  set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name})
endfunction()

# Adds a test whose script may call `diagnose` of compile_fail.py.
function(foregone_add_diagnosing_test name)
  if(NOT TEST precompile)
    foregone_add_precompiling(precompile ${compiler} ${include_flags})
  endif()
  foregone_add_test(${name} ${ARGN})
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED precompile
    ENVIRONMENT "FOREGONE_PRECOMPILED=${CMAKE_CURRENT_BINARY_DIR}/precompile.hpp")
endfunction()
