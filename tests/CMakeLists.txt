find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# An optimised library of the sources in a sub-folder, such as a plain twin.
function(plyground_test_library name folder)
  plyground_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
  plyground_configure(${name})
endfunction()

# A program of the current folder's *_test.cpp files, linked to the libraries that follow its name.
function(plyground_tests name)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*_test.cpp")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main rapidcheck ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  # Assertions expand to much code and are not where the time goes.
  plyground_unoptimised(${name} test_headers <gtest/gtest.h> <rapidcheck.h>)
  plyground_configure(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
endfunction()

plyground_test_library(test_support support Plyground::text)

file(GLOB_RECURSE areas CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt")
list(FILTER areas EXCLUDE REGEX "/tests/package/")
if(PLYGROUND_SANITIZE)
  list(FILTER areas EXCLUDE REGEX "/tests/bench/")
endif()
foreach(area IN LISTS areas)
  get_filename_component(folder "${area}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
