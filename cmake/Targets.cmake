# What every target of the project has in common.

set(PLYGROUND_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(PLYGROUND_SANITIZE)
  add_compile_options(-fsanitize=${PLYGROUND_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PLYGROUND_SANITIZE})
endif()
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions -msimd128)
endif()

# Sanitizer builds spend half their time on the same library headers, so they precompile them: once
# for optimised code and once for the tests. Other builds do not, and so notice a missing include.
function(plyground_share_headers target level)
  if(NOT PLYGROUND_SANITIZE)
    return()
  endif()
  set(owner plyground_headers${level})
  if(NOT TARGET ${owner})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${owner} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    target_compile_features(${owner} PRIVATE cxx_std_23)
    target_compile_options(${owner} PRIVATE ${level})
    target_precompile_headers(${owner} PRIVATE <algorithm> <cmath> <expected> <functional> <map>
                              <memory> <optional> <span> <string> <variant> <vector> ${ARGN})
  endif()
  set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM ${owner})
endfunction()

# Gives a target the language level and the warnings.
function(plyground_configure target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 raises these inside the standard library on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized
                                             -Wno-array-bounds -Wno-stringop-overflow -Wno-shadow)
  endif()
  plyground_share_headers(${target} -O1)
  if(PLYGROUND_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Lets the fuzzer see which way the code of these sources goes.
function(plyground_fuzz_coverage)
  if(PLYGROUND_SANITIZE MATCHES address)
    set_source_files_properties(
      ${ARGN} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endif()
endfunction()

# Lists the C++ sources in and below a folder.
function(plyground_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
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
