# Defines foregone::module, for `import foregone;`, in a source tree and in an installed package
# alike. It is built in the user's project, since a built module suits only one compiler and flags.
if(TARGET foregone::module)
  return()
elseif(CMAKE_VERSION VERSION_LESS 3.28)
  message(FATAL_ERROR "foregone::module needs CMake 3.28 or later")
endif()

get_target_property(foregone_include_dir foregone::foregone INTERFACE_INCLUDE_DIRECTORIES)
list(GET foregone_include_dir 0 foregone_include_dir)
string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" foregone_include_dir "${foregone_include_dir}")

add_library(foregone_module STATIC EXCLUDE_FROM_ALL)
add_library(foregone::module ALIAS foregone_module)
target_sources(foregone_module PUBLIC FILE_SET CXX_MODULES
  BASE_DIRS "${foregone_include_dir}" FILES "${foregone_include_dir}/foregone/foregone.cppm")
target_compile_features(foregone_module PUBLIC cxx_std_20)
target_link_libraries(foregone_module PUBLIC foregone::threads)

# CMake looks for an `import` only in a project that asks for 3.28 or later. And 3.28 builds a module
# once, in its own dialect of C++, which a compiler refuses in any other. So at the end of the
# project, the targets that link the module are scanned, and it takes their dialect.
function(_foregone_suit_module_to_users folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
    if(NOT "foregone::module" IN_LIST linked)
      continue()
    endif()
    get_property(has_chosen TARGET ${target} PROPERTY CXX_SCAN_FOR_MODULES SET)
    if(NOT has_chosen)
      set_property(TARGET ${target} PROPERTY CXX_SCAN_FOR_MODULES ON)
    endif()
    foreach(property IN ITEMS CXX_STANDARD CXX_EXTENSIONS)
      get_property(value TARGET ${target} PROPERTY ${property})
      set_property(TARGET foregone_module PROPERTY ${property} ${value})
    endforeach()
    get_property(features TARGET ${target} PROPERTY COMPILE_FEATURES)
    target_compile_features(foregone_module PRIVATE cxx_std_20 ${features})
  endforeach()

  get_directory_property(below DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(each IN LISTS below)
    _foregone_suit_module_to_users("${each}")
  endforeach()
endfunction()

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
  CALL _foregone_suit_module_to_users "${CMAKE_SOURCE_DIR}")
