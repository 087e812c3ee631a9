include(ImGuiSources)

# What only draws is compiled for size; the engines keep the build's own level.
if(EMSCRIPTEN)
  add_compile_options(-Os)
endif()

add_library(imgui STATIC "${imgui_dir}/imgui.cpp" "${imgui_dir}/imgui_draw.cpp"
                         "${imgui_dir}/imgui_tables.cpp" "${imgui_dir}/imgui_widgets.cpp")
target_compile_features(imgui PUBLIC cxx_std_23)
target_include_directories(imgui SYSTEM PUBLIC "${imgui_dir}")
target_include_directories(imgui PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="web/ui/imgui_config.h")

if(EMSCRIPTEN AND NOT PLYGROUND_DRAFT)
  add_compile_options(-Oz)
endif()

function(plyground_web_library name)
  plyground_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  add_library(plyground_${name} STATIC ${sources})
  target_link_libraries(plyground_${name} PUBLIC ${ARGN})
  target_include_directories(plyground_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  plyground_configure(plyground_${name})
endfunction()

plyground_web_library(ui imgui plyground_language)
plyground_web_library(jobs Plyground::study)

# The table of jobs: jobs/a_job.cpp defines run_a_job, which is started as "a".
file(GLOB jobs RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/jobs" CONFIGURE_DEPENDS "jobs/*_job.cpp")
set(table "")
foreach(job IN LISTS jobs)
  string(REGEX REPLACE "_job\\.cpp$" "" name "${job}")
  string(APPEND table "void run_${name}_job(std::string_view, const Reply&); if (name == \"${name}\") { run_${name}_job(request, reply); return true; }\n")
endforeach()
file(CONFIGURE OUTPUT tables/jobs.inc CONTENT "${table}")
target_include_directories(plyground_jobs SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/tables")

# A library a game, so that no view can use another's parts.
set(table "")
foreach(game speed invisible territory)
  plyground_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/views/${game}")
  if(sources)
    add_library(plyground_${game}_view STATIC ${sources})
    target_link_libraries(plyground_${game}_view PUBLIC plyground_ui Plyground::study)
    plyground_configure(plyground_${game}_view)
    list(APPEND views plyground_${game}_view)
    string(APPEND table "#define HAS_${game}\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT tables/views.inc CONTENT "${table}")

plyground_web_library(app plyground_ui Plyground::study ${views})
target_include_directories(plyground_app SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/tables")
set(examples "${PROJECT_SOURCE_DIR}/assets/examples")
file(GLOB_RECURSE example_files CONFIGURE_DEPENDS "${examples}/*.txt")
plyground_embed(plyground_app example_files "${examples}" ${example_files})

if(EMSCRIPTEN)
  include(Wasm.cmake)
endif()
