cmake_minimum_required(VERSION 3.21...3.31)

file(STRINGS include/foregone/core/version.hpp version_lines REGEX "^#define FOREGONE_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers . version)

project(foregone VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Solves two-player games, at compile time and at run time")

option(FOREGONE_BUILD_CLI "Build the foregone program" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_BUILD_TESTS "Build the tests and the examples" OFF)
option(FOREGONE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(FOREGONE_BUILD_MODULE "Add foregone::module, for `import foregone;`" OFF)
option(FOREGONE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

add_library(foregone INTERFACE)
add_library(foregone::foregone ALIAS foregone)
target_compile_features(foregone INTERFACE cxx_std_20)
if(NOT PROJECT_IS_TOP_LEVEL)
  set(foregone_include_kind SYSTEM) # A parent's warnings are for its own code.
endif()
target_include_directories(foregone ${foregone_include_kind} INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(FOREGONE_BUILD_CLI OR FOREGONE_BUILD_TESTS OR FOREGONE_BUILD_BENCHMARKS)
  include(cmake/dependencies.cmake)
  include(cmake/programs.cmake)
endif()

set(foregone_target_scope GLOBAL)
include(cmake/optional_targets.cmake)
include(cmake/bake.cmake)
if(FOREGONE_BUILD_MODULE)
  include(cmake/module.cmake)
endif()

if(FOREGONE_BUILD_CLI)
  add_subdirectory(examples/cli)
endif()
if(FOREGONE_INSTALL OR FOREGONE_BUILD_TESTS)
  include(cmake/single_header.cmake)
endif()
if(FOREGONE_INSTALL)
  include(cmake/install.cmake)
endif()
if(FOREGONE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FOREGONE_BUILD_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
