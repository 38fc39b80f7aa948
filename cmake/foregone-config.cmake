# Read by find_package(foregone).
include("${CMAKE_CURRENT_LIST_DIR}/foregone-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/optional_targets.cmake")
