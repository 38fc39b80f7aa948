# Generates foregone.hpp as one pasteable file. That takes Python, which nothing else in an
# installation needs, so without Python it is left out.
find_package(Python3 3.8 QUIET COMPONENTS Interpreter)
if(NOT Python3_Interpreter_FOUND)
  message(STATUS "foregone: no Python 3, so the single header is not generated")
  return()
endif()

set(foregone_single_header "${PROJECT_BINARY_DIR}/share/foregone/foregone.hpp")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
add_custom_command(OUTPUT "${foregone_single_header}"
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/single_header.py"
    --output "${foregone_single_header}"
  DEPENDS "${CMAKE_CURRENT_LIST_DIR}/single_header.py"
    "${CMAKE_CURRENT_LIST_DIR}/single_header_macros.py"
    "${CMAKE_CURRENT_LIST_DIR}/single_header_text.py" ${headers}
  VERBATIM)
add_custom_target(foregone_single_header ALL DEPENDS "${foregone_single_header}")
