# The parts of the test suite that run a compiler or a tool on the sources.

function(foregone_test_compile_fail)
  foregone_glob(sources tests/compile_fail/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    foregone_add_compiling_test(compile_fail.${name}
      ${python} "${harness}/compile_fail.py" ${source} ${compiler} ${include_flags})
  endforeach()
endfunction()

function(foregone_test_docs)
  foregone_glob(pages *.md docs/**/*.md)
  foreach(page IN LISTS pages)
    string(REGEX REPLACE "^docs/|\\.md$" "" name ${page})
    if(page STREQUAL docs/README.md)
      set(name contents) # The README at the top has the other name.
    endif()
    foregone_add_compiling_test(docs.${name} ${python} "${harness}/check_docs.py"
      ${page} $<TARGET_FILE:foregone_cli> ${compiler} ${strict_flags} -Wno-shadow)
  endforeach()
endfunction()

# Each header compiles alone. One test takes all the headers of a folder.
function(foregone_test_header)
  foregone_glob(headers include/**/*.hpp)
  foreach(header IN LISTS headers)
    string(REGEX REPLACE "^include/" "" name ${header})
    file(CONFIGURE OUTPUT alone/${name}.cpp CONTENT "#include <${name}>\n")
    cmake_path(GET header PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    list(APPEND folders ${folder})
    list(APPEND files_of_${folder} "${CMAKE_CURRENT_BINARY_DIR}/alone/${name}.cpp")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    foregone_add_test(header.${folder}
      ${compiler} ${strict_flags} -fsyntax-only ${files_of_${folder}})
  endforeach()
endfunction()

# Appends the files that hold the unit tests to the list `variable`.
function(foregone_add_unit_tests variable)
  foregone_glob(tests ${unit_patterns})
  foregone_join_areas(units "${tests}")
  foreach(unit IN LISTS units)
    cmake_path(RELATIVE_PATH unit BASE_DIRECTORY "${root}")
    list(APPEND ${variable} ${unit})
  endforeach()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

# Warnings and static_asserts, without the cost of generating code.
function(foregone_test_syntax)
  foregone_glob(sources examples/cli/**/*.cpp)
  foregone_add_unit_tests(sources)
  foreach(source IN LISTS sources)
    foregone_add_test(syntax.${source}
      ${compiler} ${strict_flags} -Iexamples/cli -fsyntax-only ${source})
  endforeach()
endfunction()

function(foregone_test_single_header)
  foregone_add_test(single_header.contracts
    bash "${harness}/single_header.sh" "${foregone_single_header}" ${compiler} ${foregone_warnings})
endfunction()

function(foregone_test_consumer)
  foreach(method IN ITEMS package add_subdirectory fetch_content source_package)
    foregone_add_test(consumer.${method}
      bash tests/consumer/run.sh ${method} "${CMAKE_COMMAND}" "${CMAKE_CXX_COMPILER}")
  endforeach()
endfunction()

# It reads Clang's syntax tree, so the compiler must be Clang.
function(foregone_test_lookup)
  foregone_add_test(lookup.qualified_calls
    ${python} tests/structure/qualified_calls.py ${compiler} ${include_flags})
endfunction()

function(foregone_test_format)
  foregone_add_test(format.all ./dev format --check)
endfunction()

# This also gives Clang's warnings for every file. The path-sensitive analyzer takes minutes on a
# search, so it is run only on the code that faces the operating system and the user's text.
function(foregone_test_tidy)
  find_program(FOREGONE_CLANG_TIDY clang-tidy-22 REQUIRED)
  foregone_glob(sources examples/**/*.cpp tests/*/*.cpp)
  list(FILTER sources EXCLUDE REGEX "^tests/(compile_fail|unit)/|/(catch_main|after_macros).cpp$")
  foregone_add_unit_tests(sources)

  # Two programs include a header that the build bakes.
  foregone_add_sample(dodgem examples examples/course/15_claims.cpp)
  foregone_add_sample(stones examples tests/consumer/baked.cpp)
  foregone_bake(stones NAME stones_table INCLUDE consumer/stones.hpp RULES stones START 99999)
  set(baked -I${CMAKE_CURRENT_BINARY_DIR}/dodgem_bake_dodgem_table.dir/include
    -I${CMAKE_CURRENT_BINARY_DIR}/stones_bake_stones_table.dir/include)

  # That is the fuzzers and the files directly in examples/cli, but for the smaller commands and
  # the two that wrap a library.
  foregone_glob(analyzed examples/cli/*.cpp tests/fuzz/*.cpp)
  list(FILTER analyzed EXCLUDE REGEX "/(heaps|period|tree|command_line|json)\\.cpp$")
  foreach(source IN LISTS sources)
    set(analyzer "")
    if(source IN_LIST analyzed)
      set(analyzer --checks=clang-analyzer-core.*,clang-analyzer-cplusplus.*,clang-analyzer-unix.*
        --extra-arg=-Xclang=-analyzer-config --extra-arg=-Xclang=max-nodes=50000)
    endif()
    foregone_add_test(tidy.${source} "${FOREGONE_CLANG_TIDY}" --quiet ${analyzer}
      --config-file=.clang-tidy "${root}/${source}" -- -std=c++20
      "-I${root}/include" "-I${root}/tests" "-I${root}/examples/cli" ${baked} ${strict_flags}
      -DWITHOUT_MODULE
      -Wno-c2y-extensions) # The macros of Catch2 and Google Benchmark use __COUNTER__.
  endforeach()
endfunction()
