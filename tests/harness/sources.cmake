# The parts of the test suite that run a compiler or a tool on the sources.

function(foregone_test_compile_fail)
  foregone_glob(sources tests/compile_fail/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    foregone_add_diagnosing_test(compile_fail.${name}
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
    foregone_add_diagnosing_test(docs.${name} ${python} "${harness}/check_docs.py"
      ${page} $<TARGET_FILE:foregone_cli> ${compiler} ${strict_flags})
  endforeach()
endfunction()

function(foregone_test_header)
  set(extent all)
  if(NOT has_mpi)
    set(extent without-mpi)
  endif()
  foregone_add_test(header.alone
    ${python} "${harness}/headers_alone.py" ${extent} ${compiler} ${strict_flags})
endfunction()

# Sets `variable` to what `foregone_join_areas` gives, as paths from the top of the source tree.
function(foregone_joined_paths variable sources)
  foregone_join_areas(units "${sources}")
  set(paths "")
  foreach(unit IN LISTS units)
    cmake_path(RELATIVE_PATH unit BASE_DIRECTORY "${root}")
    list(APPEND paths ${unit})
  endforeach()
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

# Warnings and static_asserts, without the cost of generating code.
function(foregone_test_syntax)
  foregone_glob(sources ${unit_patterns} examples/cli/**/*.cpp)
  foregone_joined_paths(sources "${sources}")
  foreach(source IN LISTS sources)
    foregone_add_test(syntax.${source}
      ${compiler} ${strict_flags} -Iexamples/cli -fsyntax-only ${source})
  endforeach()
endfunction()

function(foregone_test_single_header)
  foregone_add_test(single_header.contracts
    bash tests/single_header/contracts.sh "${foregone_single_header}" ${compiler} ${foregone_warnings})
  foregone_add_test(single_header.pasting ${python} tests/single_header/pasting_test.py ${compiler})
  foregone_add_test(single_header.sizes ${python} tests/single_header/sizes.py)
  foregone_add_test(single_header.submission bash tests/single_header/submission.sh ${compiler})
endfunction()

function(foregone_test_optimiser)
  foreach(level IN ITEMS O2 O3)
    foregone_add_test(optimiser.${level} bash "${harness}/optimiser.sh" -${level} ${compiler})
  endforeach()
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

# It needs Doxygen.
function(foregone_test_comments)
  foregone_add_test(comments.public_names
    ${python} docs/site/check_comments.py "${CMAKE_CURRENT_BINARY_DIR}/doxygen")
endfunction()

function(foregone_test_format)
  foregone_add_test(format.all ./dev format --check)
endfunction()
