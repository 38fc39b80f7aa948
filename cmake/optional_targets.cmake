# Defines foregone::threads and foregone::hana, in a source tree and in an installed package alike.
# Neither may make a user of the plain library need another package, so nothing here is REQUIRED.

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
