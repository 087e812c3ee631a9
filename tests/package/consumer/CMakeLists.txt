# Another project that uses the engine: from a git repository if given one, else as installed.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Plyground GIT_REPOSITORY "${REPOSITORY}" GIT_TAG "${COMMIT}")
  FetchContent_MakeAvailable(Plyground)
else()
  find_package(Plyground 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Plyground::speed)
