# A user's project, which gets foregone by the METHOD that run.sh names.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
enable_testing()

if(METHOD STREQUAL package)
  find_package(foregone 2.0 REQUIRED)
  # A second time, as happens when two dependencies both use it.
  find_package(foregone 2.0 REQUIRED COMPONENTS ${COMPONENTS} OPTIONAL_COMPONENTS absent)
elseif(METHOD STREQUAL add_subdirectory)
  add_subdirectory("${LOCATION}" foregone)
else()
  include(FetchContent)
  FetchContent_Declare(foregone GIT_REPOSITORY "${LOCATION}" GIT_TAG pinned)
  FetchContent_MakeAvailable(foregone)
endif()

add_executable(plain plain.cpp)
target_link_libraries(plain PRIVATE foregone::foregone)

if(WITH_LAYERS)
  add_executable(layers layers.cpp)
  target_link_libraries(layers PRIVATE foregone::hana foregone::threads)
endif()

if(WITH_MODULE)
  foreach(program IN ITEMS imports imports_alone)
    add_executable(${program} ../platforms/${program}.cpp)
    target_link_libraries(${program} PRIVATE foregone::module)
    set_target_properties(${program} PROPERTIES CXX_STANDARD 23 CXX_EXTENSIONS OFF)
  endforeach()
endif()

if(WITH_BAKING)
  add_library(table INTERFACE)
  target_link_libraries(table INTERFACE foregone::foregone)
  foregone_bake(table NAME stones_table INCLUDE stones.hpp RULES "[] { return stones; }()"
    START "100'000")
  add_executable(baked baked.cpp)
  target_link_libraries(baked PRIVATE table)
endif()

if(WITH_SETTINGS)
  add_subdirectory(settings)
endif()
