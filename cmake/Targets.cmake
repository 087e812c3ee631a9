# What every target of the project has in common.

set(PLYGROUND_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
option(PLYGROUND_DRAFT "Build quickly: larger, slower, and without generated types" OFF)

if(PLYGROUND_SANITIZE)
  add_compile_options(-fsanitize=${PLYGROUND_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PLYGROUND_SANITIZE})
endif()
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions -msimd128)
endif()

# Gives a target the language level and the warnings, and compiles each of its folders as one unit:
# most of a lone file's time goes to the library's headers and templates.
function(plyground_configure target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 raises these inside the standard library on correct code, or because of the units.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                                             -Wno-stringop-overflow -Wno-shadow -Wno-subobject-linkage)
  endif()
  if(PLYGROUND_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()

  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                                             UNITY_BUILD_RELOCATABLE ON)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Compiles a target without optimisation, with the standard library, JSON and any other headers that
# follow parsed once, by the target `headers`, for all that name it.
function(plyground_unoptimised target headers)
  if(NOT TARGET ${headers})
    set(includes <algorithm> <chrono> <cmath> <expected> <functional> <map> <span> <variant>
                 <nlohmann/json.hpp> ${ARGN})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${headers} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    target_compile_features(${headers} PRIVATE cxx_std_23)
    target_compile_options(${headers} PRIVATE -O0)
    target_link_libraries(${headers} PRIVATE nlohmann_json::nlohmann_json)
    target_precompile_headers(${headers} PRIVATE ${includes})
    # The precompiled file holds this checkout's path, so ccache is to hash what went into it instead.
    set_target_properties(${headers} PROPERTIES CXX_COMPILER_LAUNCHER "")
    file(CONFIGURE OUTPUT "CMakeFiles/${headers}.dir/cmake_pch.hxx.pch.sum" CONTENT "${includes}")
  endif()
  target_compile_options(${target} PRIVATE -O0)
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# Little time is spent in this target, but for the sources named after it. Visitors download it, so
# in wasm it is compiled for size, and a draft does not optimise it at all.
function(plyground_cold_code target)
  if(ARGN)
    target_sources(${target} PRIVATE ${ARGN}) # so that a name that is out of date is an error
  endif()
  if(ARGN AND PLYGROUND_DRAFT)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  elseif(ARGN AND EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
  endif()
  if(PLYGROUND_DRAFT)
    plyground_unoptimised(${target} library_headers)
  elseif(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz -flto)
  endif()
endfunction()

# Lets the fuzzer see which way a target's code goes. The searches read nothing, and would crawl.
function(plyground_fuzz_coverage target)
  if(PLYGROUND_SANITIZE MATCHES address)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endif()
endfunction()

# Lists the C++ sources in and below some folders.
function(plyground_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Compiles files into a target as `std::span<const EmbeddedFile> plyground::<function>()`.
function(plyground_embed target function base)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DBASE=${base}"
            "-DFILES=${ARGN}" -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
