# Each source file is a program. One that has no `main` gets Google Benchmark's.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  foregone_add_program(bench_${name} bench ${name} "${source}")
  target_include_directories(bench_${name} PRIVATE ..)
  target_compile_definitions(bench_${name} PRIVATE
    "FOREGONE_TESTS_DIR=\"${PROJECT_SOURCE_DIR}/tests\"")
  target_link_libraries(bench_${name} PRIVATE benchmark::benchmark_main)
endforeach()

# cluster.sh runs this one.
get_target_property(has_mpi foregone::mpi FOREGONE_HAS_MPI)
if(has_mpi)
  foregone_add_program(bench_ranks bench ranks cluster/ranks.cpp)
  target_link_libraries(bench_ranks PRIVATE foregone::mpi)
endif()
