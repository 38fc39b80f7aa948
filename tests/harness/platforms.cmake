# The parts of the test suite that build for other platforms, with the tools that `dev` installs.

# Further arguments go to the script, after its name.
function(foregone_add_platform_test name script)
  foregone_add_test(platform.${name} bash tests/platforms/${script} ${name} ${ARGN})
  set_tests_properties(platform.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 3600)
endfunction()

# The platforms are held to what this build of the tour gives.
function(foregone_add_tours extent)
  foregone_add_program(platform_tour platforms tour "${root}/tests/platforms/tour.cpp")
  target_include_directories(platform_tour PRIVATE .)
  target_compile_options(platform_tour PRIVATE -O2)
  foreach(platform IN LISTS ARGN)
    foregone_add_platform_test(${platform} run.sh $<TARGET_FILE:platform_tour> ${extent})
  endforeach()
  foregone_add_platform_test(macros builds.sh "${CMAKE_CXX_COMPILER}")
  foregone_add_platform_test(unix-macros builds.sh "${CMAKE_CXX_COMPILER}")
  foregone_add_platform_test(windows-macros builds.sh)
endfunction()

function(foregone_test_quick_platform)
  foregone_add_tours(quick s390x x86-clang)
endfunction()

function(foregone_test_platform)
  foregone_add_tours(full windows arm64 s390x x86-gcc x86-clang wasm newest-gcc newest-clang)
  foreach(check IN ITEMS short-on-windows clang-cl bytecode sentences firmware module conan workflow)
    foregone_add_platform_test(${check} builds.sh)
  endforeach()
  foregone_add_platform_test(windows-program windows_program.sh)
endfunction()
