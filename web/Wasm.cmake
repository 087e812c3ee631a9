# The wasm modules, and the static site made of them.

# An ES module with Embind, of the sources in `folder`.
function(plyground_wasm_module name folder environment)
  set(target ${name}_module)
  plyground_sources(sources "${folder}")
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs
                                             RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
  target_link_libraries(${target} PRIVATE embind ${ARGN})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_options(
    ${target} PRIVATE -Wno-version-check --no-entry -sENVIRONMENT=${environment} -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0)
  if(PLYGROUND_DRAFT)
    target_link_options(${target} PRIVATE -O0 -sASSERTIONS=0)
  else()
    target_link_options(${target} PRIVATE -Os "SHELL:--emit-tsd ${name}.d.mts")
  endif()
  plyground_configure(${target})
  plyground_cold_code(${target})
endfunction()

add_library(imgui_backends STATIC "${imgui_dir}/backends/imgui_impl_glfw.cpp"
                                  "${imgui_dir}/backends/imgui_impl_opengl3.cpp")
target_link_libraries(imgui_backends PUBLIC imgui)
target_compile_options(imgui_backends PRIVATE -Oz)
# web/page/renderer.cpp says why.
target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3
                                          PRIVATE glGetIntegerv=get_integers_at_once)
# No extension is used, and enabling each would wait for the GPU's process.
target_link_options(imgui_backends INTERFACE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2
                    -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

plyground_wasm_module(page "${CMAKE_CURRENT_SOURCE_DIR}/page" web,worker plyground_app
                      imgui_backends)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
if(NOT PLYGROUND_DRAFT)
  # Functions with like names have like code, so in that order the module compresses better.
  target_link_options(page_module PRIVATE --profiling-funcs)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(wasm "${PROJECT_BINARY_DIR}/modules/page.wasm")
  add_custom_command(
    TARGET page_module POST_BUILD
    COMMAND "${binaryen}/bin/wasm-opt" --enable-simd --enable-bulk-memory
            --enable-nontrapping-float-to-int --reorder-functions-by-name "${wasm}" -o "${wasm}"
    VERBATIM)
endif()
plyground_embed(page_module shader_files "${PROJECT_SOURCE_DIR}/shaders" ${shaders})

plyground_wasm_module(worker "${CMAKE_CURRENT_SOURCE_DIR}/worker" web,worker plyground_jobs)

plyground_wasm_module(stress "${CMAKE_CURRENT_SOURCE_DIR}/stress/worker" web,worker Plyground::api
                      Plyground::i18n)
plyground_wasm_module(arena "${CMAKE_CURRENT_SOURCE_DIR}/arena/worker" web,worker Plyground::api
                      Plyground::arena Plyground::i18n plyground_payloads)

find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE site_inputs CONFIGURE_DEPENDS shell/* background/* editor/* lesson/* runner/* sharing/* stress/*.ts worker/*.ts
     arena/*.ts arena/*.css workshop/* ui/icons.h "${PROJECT_SOURCE_DIR}/assets/programs/*"
     "${PROJECT_SOURCE_DIR}/scripts/site/*" "${PROJECT_SOURCE_DIR}/assets/translations/*")
get_target_property(json_includes nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
list(GET json_includes 0 json_include)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
  COMMAND "${NODE}" scripts/site/build.ts "${PROJECT_BINARY_DIR}" "${imgui_dir}"
          "${json_include}/nlohmann" "${EMSCRIPTEN_ROOT_PATH}" "${UTFCPP_INCLUDE_DIR}"
          "${BEAST_INCLUDE_DIR}"
  DEPENDS page_module worker_module stress_module arena_module ${site_inputs}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Assembling the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")

if(NOT PLYGROUND_DRAFT)
  plyground_wasm_module(engine "${CMAKE_CURRENT_SOURCE_DIR}/engine" web,worker,node
                        Plyground::api Plyground::i18n)
  add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/npm/package.json"
    COMMAND "${NODE}" scripts/npm_package.ts "${PROJECT_BINARY_DIR}" ${PROJECT_VERSION}
    DEPENDS engine_module engine/index.ts "${PROJECT_SOURCE_DIR}/scripts/npm_package.ts"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Assembling the npm package"
    VERBATIM)
  add_custom_target(npm_package ALL DEPENDS "${PROJECT_BINARY_DIR}/npm/package.json")
endif()
