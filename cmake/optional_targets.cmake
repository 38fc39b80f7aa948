# Defines foregone::threads, foregone::hana and foregone::mpi, in a source tree and in an installed
# package alike. None may make a user of the plain library need another package, so nothing here is
# REQUIRED.

if(NOT TARGET foregone::threads)
  add_library(foregone::threads INTERFACE IMPORTED ${foregone_target_scope})
  target_link_libraries(foregone::threads INTERFACE foregone::foregone)
  find_package(Threads QUIET)
  if(TARGET Threads::Threads)
    target_link_libraries(foregone::threads INTERFACE ${CMAKE_THREAD_LIBS_INIT})
  endif()
endif()

# Hana is headers only. If they are not found here, the user's own include path must have them.
if(NOT TARGET foregone::hana)
  add_library(foregone::hana INTERFACE IMPORTED ${foregone_target_scope})
  target_link_libraries(foregone::hana INTERFACE foregone::foregone
    $<TARGET_NAME_IF_EXISTS:Boost::hana> $<TARGET_NAME_IF_EXISTS:Boost::headers>)
  find_path(FOREGONE_HANA_INCLUDE_DIR boost/hana.hpp
    HINTS ${Boost_INCLUDE_DIRS} ${Boost_ROOT} ${BOOST_ROOT} ENV BOOST_ROOT PATH_SUFFIXES include
    DOC "The directory that holds boost/hana.hpp")
  mark_as_advanced(FOREGONE_HANA_INCLUDE_DIR)
  if(FOREGONE_HANA_INCLUDE_DIR)
    set(foregone_has_boost "$<OR:$<TARGET_EXISTS:Boost::hana>,$<TARGET_EXISTS:Boost::headers>>")
    target_include_directories(foregone::hana INTERFACE
      "$<$<NOT:${foregone_has_boost}>:${FOREGONE_HANA_INCLUDE_DIR}>")
  endif()
endif()

# Looking for MPI takes a second or two, so it is done only where there is a sign of one. The flags
# of its wrapper are left out, as they are for the compiler that MPI itself was built with.
function(foregone_find_mpi)
  find_program(FOREGONE_MPIEXEC NAMES mpiexec mpirun HINTS ${MPI_HOME} ENV MPI_HOME PATH_SUFFIXES bin)
  mark_as_advanced(FOREGONE_MPIEXEC)
  if(CMAKE_CXX_COMPILER_LOADED AND NOT CMAKE_CROSSCOMPILING AND (FOREGONE_MPIEXEC OR MPI_CXX_COMPILER))
    find_package(MPI QUIET COMPONENTS CXX)
  endif()
  if(MPI_CXX_FOUND)
    target_include_directories(foregone::mpi INTERFACE ${MPI_CXX_INCLUDE_DIRS})
    target_compile_definitions(foregone::mpi INTERFACE ${MPI_CXX_COMPILE_DEFINITIONS})
    target_link_libraries(foregone::mpi INTERFACE ${MPI_CXX_LIBRARIES})
    set_target_properties(foregone::mpi PROPERTIES FOREGONE_HAS_MPI TRUE)
  endif()
endfunction()

# A project that has found MPI itself keeps its own. If none is found, the compiler must bring it.
if(NOT TARGET foregone::mpi)
  add_library(foregone::mpi INTERFACE IMPORTED ${foregone_target_scope})
  target_link_libraries(foregone::mpi INTERFACE foregone::foregone)
  if(TARGET MPI::MPI_CXX)
    target_link_libraries(foregone::mpi INTERFACE MPI::MPI_CXX)
  else()
    foregone_find_mpi()
  endif()
endif()
