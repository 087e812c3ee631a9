add_library(plyground_language STATIC catalogue.cpp)
target_include_directories(plyground_language PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(plyground_language PUBLIC Plyground::text)
plyground_configure(plyground_language)

set(translations "${PROJECT_SOURCE_DIR}/assets/translations")
file(GLOB_RECURSE catalogues CONFIGURE_DEPENDS "${translations}/*.json")
plyground_embed(plyground_language translation_files "${translations}" ${catalogues})
