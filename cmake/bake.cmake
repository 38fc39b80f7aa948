# foregone_bake(TARGET NAME name RULES expression [INCLUDE header] [START expression]
#               [MEMORY bytes] [LIBRARIES target...])
#
# Lets TARGET include <name.hpp>, which defines the solved game as a constant. The header is written
# by a program, the baker, which must see the rules just as TARGET does. docs/tables.md has the
# details.

function(foregone_bake target)
  cmake_parse_arguments(PARSE_ARGV 1 bake "" "NAME;RULES;INCLUDE;START;MEMORY" LIBRARIES)
  if(DEFINED bake_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "foregone_bake does not know \"${bake_UNPARSED_ARGUMENTS}\". "
      "Put RULES and START in quotes.")
  elseif(NOT TARGET ${target})
    message(FATAL_ERROR "foregone_bake: there is no target \"${target}\"")
  elseif(NOT bake_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$" OR NOT DEFINED bake_RULES)
    message(FATAL_ERROR "foregone_bake needs RULES, and a NAME that is an identifier")
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(FATAL_ERROR "foregone_bake must run a program. Set CMAKE_CROSSCOMPILING_EMULATOR, or "
      "write the header with foregone::bake on the build machine.")
  endif()
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()

  set(baker ${target}_bake_${bake_NAME})
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${baker}.dir")
  set(header_folder "${folder}/include")
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configurations)
    string(APPEND header_folder "/$<CONFIG>")
  else()
    file(MAKE_DIRECTORY "${header_folder}")
  endif()
  set(header "${header_folder}/${bake_NAME}.hpp")
  _foregone_write_baker("${folder}" "${header_folder}")

  # The baker includes the rules, so the build makes it again when they change.
  add_executable(${baker} EXCLUDE_FROM_ALL "${folder}/baker.cpp")
  target_link_libraries(${baker} PRIVATE foregone::foregone ${bake_LIBRARIES})
  set(program "$<TARGET_FILE:${baker}>")
  if(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config")
    set(program "$<OUTPUT_CONFIG:${program}>") # One build file may make several configurations.
  endif()
  set(emulator "")
  if(CMAKE_CROSSCOMPILING)
    set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
  endif()
  add_custom_command(OUTPUT "${header}" COMMAND ${emulator} "${program}" "${header}"
    DEPENDS "${program}" COMMENT "Baking ${bake_NAME}" VERBATIM)
  add_custom_target(${baker}_header DEPENDS "${header}")
  add_dependencies(${target} ${baker}_header)

  get_target_property(type ${target} TYPE)
  set(scope PUBLIC)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${header_folder}>")

  # Settings may follow this call, so they are read at the end of its folder, where its imported
  # targets can still be seen, and at the end of the project.
  cmake_language(EVAL CODE "
    cmake_language(DEFER CALL _foregone_copy_system_folders ${target} ${baker})
    cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
      CALL _foregone_copy_settings ${target} ${baker} ${bake_NAME} [==[${folder}]==])")
endfunction()

# Writes the baker's source from the caller's bake_ variables.
function(_foregone_write_baker folder header_folder)
  set(include_line "")
  if(DEFINED bake_INCLUDE)
    cmake_path(ABSOLUTE_PATH bake_INCLUDE NORMALIZE OUTPUT_VARIABLE rules_file)
    if(EXISTS "${rules_file}")
      # The baked header holds no path of this machine. A file beside it leads to the rules.
      cmake_path(RELATIVE_PATH rules_file OUTPUT_VARIABLE bake_INCLUDE)
      if(bake_INCLUDE MATCHES "^(\\.\\./|$)")
        cmake_path(GET rules_file FILENAME bake_INCLUDE)
      endif()
      if(bake_INCLUDE STREQUAL "${bake_NAME}.hpp")
        message(FATAL_ERROR "foregone_bake: the table and the rules would both be in "
          "${bake_INCLUDE}. Choose another NAME.")
      endif()
      set(include_line "#include \"${rules_file}\"")
      file(GENERATE OUTPUT "${header_folder}/${bake_INCLUDE}" CONTENT "${include_line}\n")
    else()
      set(include_line "#include \"${bake_INCLUDE}\"")
    endif()
  endif()

  if(NOT DEFINED bake_START)
    set(bake_START "foregone_game.start()")
  endif()
  if(NOT DEFINED bake_MEMORY)
    set(bake_MEMORY "foregone::bake_options{}.memory")
  endif()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/baker.cpp.in" "${folder}/baker.cpp" @ONLY)

  # A precompiled header may include the table. The baker finds this in place of an older one.
  file(CONFIGURE OUTPUT "${folder}/unbaked/${bake_NAME}.hpp" CONTENT "")
endfunction()

# Gives the baker the settings of the target, in place of any that it took from its folder.
function(_foregone_copy_settings target baker name folder)
  get_target_property(type ${target} TYPE)
  set(prefix "")
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(prefix INTERFACE_)
  else()
    _foregone_compare_folders(${target} ${baker})
    _foregone_check_sources(${target} ${name})
    foreach(property IN ITEMS COMPILE_FLAGS LINK_FLAGS CXX_STANDARD CXX_STANDARD_REQUIRED
        CXX_EXTENSIONS DISABLE_PRECOMPILE_HEADERS MSVC_RUNTIME_LIBRARY OSX_ARCHITECTURES)
      get_property(value TARGET ${target} PROPERTY ${property})
      set_property(TARGET ${baker} PROPERTY ${property} ${value})
    endforeach()
  endif()

  # These expressions are evaluated for each configuration, with all that linked targets add.
  foreach(property IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES
      COMPILE_OPTIONS LINK_OPTIONS PRECOMPILE_HEADERS)
    set_property(TARGET ${baker} PROPERTY ${property}
      "$<TARGET_PROPERTY:${target},${prefix}${property}>")
  endforeach()
  get_target_property(lender ${target} PRECOMPILE_HEADERS_REUSE_FROM)
  if(lender)
    set_property(TARGET ${baker} PROPERTY PRECOMPILE_HEADERS
      "$<TARGET_PROPERTY:${lender},PRECOMPILE_HEADERS>")
  endif()
  if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
    get_target_property(symbol ${target} DEFINE_SYMBOL)
    if(symbol STREQUAL "symbol-NOTFOUND")
      string(MAKE_C_IDENTIFIER "${target}_EXPORTS" symbol)
    endif()
    target_compile_definitions(${baker} PRIVATE ${symbol})
  endif()

  target_include_directories(${baker} BEFORE PRIVATE "${folder}/unbaked")
  # The target gives the warnings about the rules.
  target_compile_options(${baker} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2;-w>"
    "$<$<CXX_COMPILER_ID:MSVC>:/WX->")
endfunction()

# System folders are searched last, so the baker must know which they are. It learns that from a
# target that it links, since marking them on the baker would also move them in its list.
function(_foregone_copy_system_folders target baker)
  set(folders "$<TARGET_PROPERTY:${target},SYSTEM_INCLUDE_DIRECTORIES>"
    "$<TARGET_PROPERTY:${target},INTERFACE_SYSTEM_INCLUDE_DIRECTORIES>")
  get_target_property(opts_out ${target} NO_SYSTEM_FROM_IMPORTED)
  set(waiting ${target})
  set(seen "")
  while(waiting)
    list(POP_FRONT waiting each)
    if(NOT TARGET "${each}" OR each IN_LIST seen)
      continue()
    endif()
    list(APPEND seen ${each})
    get_property(linked TARGET ${each} PROPERTY INTERFACE_LINK_LIBRARIES)
    if(each STREQUAL target)
      get_property(private TARGET ${each} PROPERTY LINK_LIBRARIES)
      list(APPEND linked ${private})
    endif()
    list(APPEND waiting ${linked})

    get_target_property(imported ${each} IMPORTED)
    get_target_property(is_system ${each} SYSTEM)
    if(CMAKE_VERSION VERSION_LESS 3.25)
      set(is_system ${imported})
    endif()
    if(is_system AND NOT (imported AND opts_out) AND NOT each STREQUAL target)
      list(APPEND folders "$<TARGET_PROPERTY:${each},INTERFACE_INCLUDE_DIRECTORIES>")
    endif()
  endwhile()

  add_library(${baker}_system INTERFACE)
  set_property(TARGET ${baker}_system PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES ${folders})
  target_link_libraries(${baker} PRIVATE ${baker}_system)
endfunction()

# Some settings belong to a source folder, and no target can be given those of another.
function(_foregone_compare_folders target baker)
  get_target_property(theirs ${target} BINARY_DIR)
  get_target_property(ours ${baker} BINARY_DIR)
  set(settings COMPILE_DEFINITIONS CMAKE_CXX_FLAGS)
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_CXX_FLAGS_${configuration}" flags)
    list(APPEND settings ${flags})
  endforeach()
  foreach(setting IN LISTS settings)
    set(query ${setting})
    if(setting MATCHES "^CMAKE_")
      set(query DEFINITION ${setting})
    endif()
    get_directory_property(their_value DIRECTORY "${theirs}" ${query})
    get_directory_property(our_value DIRECTORY "${ours}" ${query})
    if(NOT their_value STREQUAL our_value)
      message(FATAL_ERROR "foregone_bake cannot carry over the ${setting} of the folder that made "
        "${target}. Call it from that folder.")
    endif()
  endforeach()
endfunction()

# A source that includes the table may not have macros or headers that the others lack.
function(_foregone_check_sources target name)
  get_target_property(base ${target} SOURCE_DIR)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}")
    if(NOT EXISTS "${source}" OR IS_DIRECTORY "${source}")
      continue()
    endif()
    foreach(property IN ITEMS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES COMPILE_OPTIONS COMPILE_FLAGS)
      get_property(value SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY ${property})
      if(NOT value OR (property MATCHES "OPTIONS|FLAGS" AND NOT value MATCHES "(^|[ ;:])[-/](D|U|I|i|FI)"))
        continue()
      endif()
      file(STRINGS "${source}" includes REGEX "#.*include.*[<\"]${name}\\.hpp")
      if(includes)
        message(FATAL_ERROR "foregone_bake cannot carry over the ${property} of ${source}, which "
          "includes ${name}.hpp. Set them on the target ${target}.")
      endif()
    endforeach()
  endforeach()
endfunction()
