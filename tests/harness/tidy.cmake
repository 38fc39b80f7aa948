# The part of the test suite that runs clang-tidy, which also gives Clang's warnings for every file.
#
# The library is linted where the unit tests and the analyzed files instantiate it. For all other
# files it is a system header, which clang-tidy skips, and is precompiled where it comes first.

function(foregone_test_tidy)
  find_program(FOREGONE_CLANG_TIDY clang-tidy-22 REQUIRED)
  find_program(FOREGONE_CLANG_OF_TIDY clang++-22 REQUIRED)
  foregone_glob(sources examples/**/*.cpp tests/*/*.cpp)
  list(FILTER sources EXCLUDE REGEX "^tests/(compile_fail|unit)/|/(catch_main|after_macros).cpp$")
  foregone_glob(units ${unit_patterns})
  foregone_joined_paths(units "${units}")

  # The path-sensitive analyzer takes minutes on a search, so it is run only on the code that faces
  # the operating system and the user's text. That is the fuzzers and the files directly in
  # examples/cli, but for the smaller commands and the two that wrap a library.
  foregone_glob(analyzed examples/cli/*.cpp tests/fuzz/*.cpp)
  list(FILTER analyzed EXCLUDE REGEX "/(heaps|period|tree|command_line|json)\\.cpp$")
  list(REMOVE_ITEM sources ${analyzed})
  foregone_joined_paths(sources "${sources}")
  set(analyzer --checks=clang-analyzer-core.*,clang-analyzer-cplusplus.*,clang-analyzer-unix.*
    --extra-arg=-Xclang=-analyzer-config --extra-arg=-Xclang=max-nodes=50000)

  # Two programs include a header that the build bakes.
  foregone_add_sample(dodgem examples examples/course/15_claims.cpp)
  foregone_add_sample(stones examples tests/consumer/baked.cpp)
  foregone_bake(stones NAME stones_table INCLUDE consumer/stones.hpp RULES stones START 99999)

  set(flags -std=c++20 "-I${root}/include" "-I${root}/tests" "-I${root}/examples/cli"
    "-I${CMAKE_CURRENT_BINARY_DIR}/dodgem_bake_dodgem_table.dir/include"
    "-I${CMAKE_CURRENT_BINARY_DIR}/stones_bake_stones_table.dir/include"
    ${strict_flags} -DWITHOUT_MODULE
    -Wno-c2y-extensions) # The macros of Catch2 and Google Benchmark use __COUNTER__.
  set(skip_library -isystem "${root}/include")
  foregone_add_precompiling(tidy.precompile "${FOREGONE_CLANG_OF_TIDY}" ${flags} ${skip_library})

  foreach(source IN LISTS units analyzed sources)
    set(command "${FOREGONE_CLANG_TIDY}" --quiet --config-file=.clang-tidy "${root}/${source}")
    if(source IN_LIST analyzed)
      list(APPEND command ${analyzer} -- ${flags})
    elseif(source IN_LIST units)
      list(APPEND command -- ${flags})
    else()
      list(APPEND command -- ${flags} ${skip_library})
      foregone_starts_with_library(may_precompile ${source})
      if(may_precompile)
        list(APPEND command -include-pch "${CMAKE_CURRENT_BINARY_DIR}/tidy.precompile.hpp.gch")
      endif()
    endif()
    foregone_add_test(tidy.${source} ${command})
    set_tests_properties(tidy.${source} PROPERTIES FIXTURES_REQUIRED tidy.precompile)
  endforeach()
endfunction()
