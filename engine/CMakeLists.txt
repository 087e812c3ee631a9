# The engine's targets, lowest layer first. This folder is the one include root; tests/layers checks
# that includes follow the links below.

# plyground_library(NAME FOLDERS ... [FILES ...] [LINKS ...]) makes Plyground::NAME. Folders are
# under plyground/, and count with their sub-folders.
function(plyground_library name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "FOLDERS;FILES;LINKS")
  set(target plyground_${name})
  list(TRANSFORM _FOLDERS PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/plyground/")
  plyground_sources(sources ${_FOLDERS})
  add_library(${target} STATIC ${sources} ${_FILES})
  add_library(Plyground::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY PLYGROUND_LIBRARIES ${target})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
  target_link_libraries(${target} PUBLIC ${_LINKS})
  plyground_configure(${target})
endfunction()

file(GLOB territory_rules CONFIGURE_DEPENDS plyground/territory/*.cpp)

plyground_library(base FOLDERS base)
plyground_library(text FOLDERS text LINKS Plyground::base nlohmann_json::nlohmann_json)
plyground_library(i18n FOLDERS i18n LINKS Plyground::text)
plyground_library(speed FOLDERS speed LINKS Plyground::text)
plyground_library(invisible FOLDERS invisible LINKS Plyground::text)
plyground_library(territory_rules FILES ${territory_rules} FOLDERS territory/formats territory/explain
                  LINKS Plyground::text)
plyground_library(territory_search FOLDERS territory/plans territory/search
                  LINKS Plyground::territory_rules)
plyground_library(planner FOLDERS territory/planner LINKS Plyground::territory_search)
plyground_library(bots FOLDERS territory/bots LINKS Plyground::planner)
# All of Territory. The page links none of the last three.
plyground_library(territory FOLDERS territory/analysis territory/review LINKS Plyground::bots)
plyground_library(stress FOLDERS stress LINKS Plyground::speed Plyground::invisible)
plyground_library(arena FOLDERS arena LINKS Plyground::territory)
plyground_library(study_values FOLDERS study
                  LINKS Plyground::speed Plyground::invisible Plyground::territory_search)
plyground_library(api FOLDERS api LINKS Plyground::study_values Plyground::arena Plyground::stress)

# Other projects get the bots with the studies.
add_library(plyground_study INTERFACE)
add_library(Plyground::study ALIAS plyground_study)
set_target_properties(plyground_study PROPERTIES EXPORT_NAME study)
set_property(GLOBAL APPEND PROPERTY PLYGROUND_LIBRARIES plyground_study)
target_link_libraries(plyground_study INTERFACE Plyground::study_values Plyground::territory)

# The searches, which are not named here, are compiled for speed throughout.
plyground_cold_code(plyground_text plyground/text/scanner.cpp)
plyground_cold_code(plyground_i18n)
if(NOT PLYGROUND_SANITIZE) # whose stress tests play these games millions of times
  plyground_cold_code(plyground_speed plyground/speed/batch.cpp plyground/speed/batch_avx2.cpp
                      plyground/speed/judge_format.cpp plyground/speed/simulation.cpp)
  plyground_cold_code(plyground_invisible plyground/invisible/rules.cpp plyground/invisible/solver.cpp
                      plyground/invisible/sweep.cpp plyground/invisible/sweep_avx2.cpp)
endif()
plyground_cold_code(plyground_territory_rules plyground/territory/enclosure.cpp
                        plyground/territory/rules.cpp plyground/territory/score.cpp)
plyground_cold_code(plyground_study_values plyground/study/link/bits.cpp
                        plyground/study/link/envelope.cpp
                        plyground/study/speed/deal_index.cpp plyground/study/speed/row_sorter.cpp)
plyground_cold_code(plyground_arena)
plyground_cold_code(plyground_api)

foreach(reader base text speed invisible territory_rules arena study_values api)
  plyground_fuzz_coverage(plyground_${reader})
endforeach()

set(translations "${PROJECT_SOURCE_DIR}/assets/translations")
file(GLOB_RECURSE catalogues CONFIGURE_DEPENDS "${translations}/*.json")
plyground_embed(plyground_i18n translation_files "${translations}" ${catalogues})

set(network "${CMAKE_CURRENT_SOURCE_DIR}/plyground/territory/bots/internal/network")
plyground_embed(plyground_bots network_files "${network}" "${network}/parameters.bin")

set(trial_support "${CMAKE_CURRENT_SOURCE_DIR}/plyground/stress/locate/trials/support")
plyground_embed(plyground_stress trial_support_files "${trial_support}" "${trial_support}/driver.py"
                "${trial_support}/probes.inc")

# Only a header, and only for one source, so the installed engine does not need it.
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT UTFCPP_INCLUDE_DIR)
  include(FetchContent)
  FetchContent_Declare(utfcpp GIT_REPOSITORY https://github.com/nemtrif/utfcpp.git GIT_TAG v4.0.9
                       GIT_SUBMODULES "" SOURCE_SUBDIR source)
  FetchContent_MakeAvailable(utfcpp)
  set(UTFCPP_INCLUDE_DIR "${utfcpp_SOURCE_DIR}/source")
endif()
target_include_directories(plyground_text SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")

# Likewise Beast's DEFLATE, which compresses the code in a link. That source redefines a macro.
find_path(BEAST_INCLUDE_DIR boost/beast.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT BEAST_INCLUDE_DIR)
  include(FetchContent)
  FetchContent_Declare(
    boost_headers URL https://archives.boost.io/release/1.86.0/source/boost_1_86_0.tar.bz2
    URL_HASH SHA256=1bed88e40401b2cb7a1f76d4bab499e352fa4d0c5f31c0dbae64e24d34d7513b)
  FetchContent_MakeAvailable(boost_headers)
  set(BEAST_INCLUDE_DIR "${boost_headers_SOURCE_DIR}" CACHE PATH "" FORCE)
endif()
target_include_directories(plyground_study_values SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}")
set_source_files_properties(plyground/study/link/deflate.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(plyground_base PUBLIC Threads::Threads)
endif()

# These turn AVX2 on before their last include, which in a shared unit would be too late.
set_source_files_properties(plyground/speed/batch_avx2.cpp plyground/invisible/sweep_avx2.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
