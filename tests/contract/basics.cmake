# Unoptimised, the standard form of the vector kernel would take most of a minute on this job.
if(CMAKE_CXX_FLAGS MATCHES "-DFOREGONE_STANDARD_CXX")
  target_compile_options(${program} PRIVATE -O2)
  set_target_properties(${program} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
