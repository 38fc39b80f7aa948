# The settings that all of the project's own programs share.
option(FOREGONE_WERROR "Treat warnings in the project's own programs as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(foregone_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
if(FOREGONE_WERROR)
  list(APPEND foregone_warnings -Werror)
endif()

add_library(foregone_settings INTERFACE)
target_compile_options(foregone_settings INTERFACE ${foregone_warnings})
target_link_libraries(foregone_settings INTERFACE foregone::hana foregone::threads)

# Adds a program that is written to `directory`/`name` in the build tree.
function(foregone_add_program target directory name)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE foregone_settings)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${directory}")
endfunction()
