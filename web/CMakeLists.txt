include(ImGuiSources)

add_library(imgui STATIC "${imgui_dir}/imgui.cpp" "${imgui_dir}/imgui_draw.cpp"
                         "${imgui_dir}/imgui_tables.cpp" "${imgui_dir}/imgui_widgets.cpp")
target_compile_features(imgui PUBLIC cxx_std_23)
target_include_directories(imgui SYSTEM PUBLIC "${imgui_dir}")
target_include_directories(imgui PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="web/ui/imgui_config.h")

if(EMSCRIPTEN AND PLYGROUND_DRAFT)
  target_compile_options(imgui PRIVATE -Os)
elseif(EMSCRIPTEN)
  target_compile_options(imgui PRIVATE -Oz -flto)
  # Only ImGui's recovery from errors would link its tables, tab bars and menus, which are never open.
  set_source_files_properties(
    "${imgui_dir}/imgui.cpp" PROPERTIES COMPILE_DEFINITIONS
                                        "EndTable=EndGroup;EndTabBar=EndGroup;EndMenuBar=EndGroup")
  # A frame spends most of its time here.
  set_source_files_properties("${imgui_dir}/imgui_draw.cpp" PROPERTIES COMPILE_OPTIONS -Os)
endif()

function(plyground_web_library name folder)
  plyground_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  add_library(plyground_${name} STATIC ${sources})
  target_link_libraries(plyground_${name} PUBLIC ${ARGN})
  target_include_directories(plyground_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  plyground_configure(plyground_${name})
  plyground_cold_code(plyground_${name})
endfunction()

plyground_web_library(ui ui imgui Plyground::i18n)
plyground_web_library(jobs jobs Plyground::api)

# The views fill in the facade's requests, but only the worker links it.
find_path(PFR_INCLUDE_DIR boost/pfr/core.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_library(plyground_payloads INTERFACE)
target_include_directories(plyground_payloads SYSTEM INTERFACE "${PFR_INCLUDE_DIR}")
target_include_directories(plyground_payloads INTERFACE
                           "$<TARGET_PROPERTY:plyground_api,INTERFACE_INCLUDE_DIRECTORIES>")
target_link_libraries(plyground_jobs PUBLIC plyground_payloads)

# A library a game, so that no view can use another's parts.
foreach(game speed invisible territory)
  plyground_web_library(${game}_view views/${game} plyground_ui plyground_payloads Plyground::study_values)
endforeach()

if(EMSCRIPTEN AND NOT PLYGROUND_DRAFT)
  # A frame of a wide tree goes over tens of thousands of nodes.
  set_source_files_properties(views/invisible/tree/painter.cpp views/invisible/tree/minimap.cpp
                              PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
endif()

plyground_web_library(app app plyground_speed_view plyground_invisible_view plyground_territory_view)
set(examples "${PROJECT_SOURCE_DIR}/assets/examples")
file(GLOB_RECURSE example_files CONFIGURE_DEPENDS "${examples}/*.txt")
plyground_embed(plyground_app example_files "${examples}" ${example_files})

if(EMSCRIPTEN)
  include(Wasm.cmake)
endif()
