find_package(CLI11 2.6 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
# Beast is all in headers, and a package of only those has no CMake files.
find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)

# Everything but main, so that tests can reach it.
plyground_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(plyground_cli STATIC ${sources})
target_include_directories(plyground_cli SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}")
target_compile_definitions(plyground_cli PUBLIC CLI11_COMPILE)
target_link_libraries(plyground_cli PUBLIC Plyground::api Plyground::arena Plyground::i18n CLI11::CLI11
                                           fmt::fmt-header-only Threads::Threads)
if(APPLE)
  target_link_libraries(plyground_cli PUBLIC iconv)
endif()
plyground_configure(plyground_cli)
plyground_cold_code(plyground_cli)
plyground_fuzz_coverage(plyground_cli)

add_executable(plyground main.cpp)
target_compile_definitions(plyground PRIVATE PLYGROUND_VERSION="${PROJECT_VERSION}")
target_link_libraries(plyground PRIVATE plyground_cli)
set_target_properties(plyground PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
plyground_configure(plyground)
if(LINUX AND NOT PLYGROUND_SANITIZE)
  # The program must run without the toolchain, and it starts a millisecond sooner this way.
  target_link_options(plyground PRIVATE -static-libstdc++ -static-libgcc -Wl,--as-needed)
endif()
