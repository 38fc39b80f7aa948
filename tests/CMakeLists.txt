# Registers the tests. Each is named PART.NAME, and new files are picked up without being listed.
# docs/developing.md says what each part checks, and CMakePresets.json which compiler runs it.
set(FOREGONE_TEST_PARTS "" CACHE STRING "The parts to test, or nothing for the usual ones")
if(NOT FOREGONE_TEST_PARTS)
  set(FOREGONE_TEST_PARTS unit example contract cli compile_fail structure docs)
endif()
set(FOREGONE_UNIT_TESTS "*" CACHE STRING "Patterns for the names of the unit tests to build")

find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)
set(python "${Python3_EXECUTABLE}" -B)
set(root "${PROJECT_SOURCE_DIR}")
set(harness "${root}/tests/harness")

# Sets `variable` to the files that match, as paths from the top of the source tree. In a
# pattern, `/**/` stands for any number of folders.
function(foregone_glob variable)
  set(found "")
  foreach(pattern IN LISTS ARGN)
    set(mode GLOB)
    if(pattern MATCHES "/\\*\\*/")
      set(mode GLOB_RECURSE)
      string(REPLACE "/**/" "/" pattern "${pattern}")
    endif()
    file(${mode} files RELATIVE "${root}" CONFIGURE_DEPENDS "${root}/${pattern}")
    list(APPEND found ${files})
  endforeach()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

function(foregone_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${root}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# GNU ld takes up to a second for a program with many templates, and these a fraction of that.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(CheckLinkerFlag)
  set(linkers lld)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND linkers gold) # It gives hundreds of warnings with Clang's sanitizers.
  endif()
  foreach(linker IN LISTS linkers)
    check_linker_flag(CXX -fuse-ld=${linker} FOREGONE_HAS_${linker})
    if(FOREGONE_HAS_${linker})
      target_link_options(foregone_settings INTERFACE -fuse-ld=${linker})
      break()
    endif()
  endforeach()
endif()

# For the tests that run the compiler themselves, from the top of the source tree.
separate_arguments(compiler UNIX_COMMAND "${CMAKE_CXX_FLAGS} -std=c++20 -pthread")
list(PREPEND compiler "${CMAKE_CXX_COMPILER}")
if(CMAKE_OSX_SYSROOT)
  list(APPEND compiler -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
set(include_flags -Iinclude -Itests -idirafter "${FOREGONE_HANA_INCLUDE_DIR}")
set(strict_flags ${include_flags} ${foregone_warnings} "-DFOREGONE_TESTS_DIR=\"${root}/tests\"")
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  list(APPEND strict_flags -DFOREGONE_CATCH2_V3)
endif()

include(harness/precompiled.cmake)
include(harness/programs.cmake)
include(harness/sources.cmake)
include(harness/tidy.cmake)
include(harness/platforms.cmake)

foreach(part IN LISTS FOREGONE_TEST_PARTS)
  cmake_language(CALL foregone_test_${part})
endforeach()
