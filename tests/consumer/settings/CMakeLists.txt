# A target whose rules depend on every kind of setting that foregone_bake must carry over.
add_executable(settings settings.cpp)
target_link_libraries(settings PRIVATE foregone::foregone)
target_compile_definitions(settings PRIVATE "BY_CONFIGURATION=$<IF:$<CONFIG:Debug>,1,2>")
add_compile_options(-DONLY_FOR_LATER_TARGETS)

if(REFUSED STREQUAL folder)
  add_subdirectory(elsewhere)
else()
  foregone_bake(settings NAME pile_table INCLUDE pile.hpp RULES "pile{}")
endif()
if(REFUSED STREQUAL source)
  set_source_files_properties(settings.cpp PROPERTIES COMPILE_DEFINITIONS ONLY_HERE)
endif()

# These follow the call. An imported target's folder is a system one, so it is searched last.
set_target_properties(settings PROPERTIES COMPILE_FLAGS -DBY_FLAGS=4 CXX_STANDARD 23)
target_precompile_headers(settings PRIVATE precompiled.hpp <pile_table.hpp>)
add_library(far INTERFACE IMPORTED)
target_include_directories(far INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/far")
add_library(near INTERFACE)
target_include_directories(near INTERFACE near)
target_link_libraries(settings PRIVATE far near)
