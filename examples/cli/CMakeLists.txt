foregone_add_program(foregone_cli bin foregone main.cpp)

# Adds the sources that follow as one unit, so that what they share is compiled once. An optimised
# build takes it only as far as `level`, since each step up costs much more to compile.
function(foregone_cli_unit name level)
  set(unit foregone_cli_${name})
  add_library(${unit} OBJECT ${ARGN})
  set_target_properties(${unit} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${unit} PRIVATE .)
  target_link_libraries(${unit} PRIVATE foregone_settings CLI11::CLI11 nlohmann_json::nlohmann_json)
  # The program has only the library's own rules, which the tests check. So a release build leaves
  # out the checks that each call would make of them.
  target_compile_definitions(${unit} PRIVATE $<$<CONFIG:Release>:FOREGONE_DETAIL_NO_CHECKS>)
  if(level STREQUAL "-O0" AND NOT MSVC)
    target_compile_options(${unit} PRIVATE -O0 -U_FORTIFY_SOURCE)
  elseif(NOT MSVC)
    target_compile_options(${unit} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:${level}>)
  endif()
  if(MINGW)
    # With nothing inlined, a unit may have more functions than even a big object file can name.
    target_compile_options(${unit} PRIVATE -Wa,-mbig-obj $<$<CONFIG:Debug,None>:-O1>)
  endif()
  target_link_libraries(foregone_cli PRIVATE ${unit})
endfunction()

# Of the copies of an inline function, the linker keeps the first. So the fastest units come first.
foregone_cli_unit(kernels -O2 heaps.cpp period.cpp solve/connect_four_engine.cpp values/values.cpp)
foregone_cli_unit(games -O1 games/games.cpp value/positions.cpp)
foregone_cli_unit(searches -Os play/thinker.cpp solve/engine.cpp solve/leading_words.cpp
  solve/position_file.cpp solve/position_line.cpp solve/solve.cpp solve/stated_mover.cpp)
foregone_cli_unit(talk -O0 book.cpp command.cpp command_line.cpp console.cpp json.cpp play/play.cpp
  review/review.cpp signals.cpp tree.cpp value/value.cpp)

if(MINGW)
  enable_language(RC)
  target_sources(foregone_cli PRIVATE windows/manifest.rc)
elseif(WIN32)
  target_sources(foregone_cli PRIVATE windows/foregone.manifest)
endif()
