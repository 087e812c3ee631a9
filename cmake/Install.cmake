# What `cmake --install` and CPack deliver: the engine's libraries and headers, and with them the
# program and the site if those have been built.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(Licences)

# The public headers, which docs/libraries.md lists.
set(entry_headers
    api/open.h api/search.h
    arena/match_runner.h arena/tournament.h
    i18n/catalogue.h
    invisible/format.h invisible/solver.h invisible/sweep.h
    speed/batch.h speed/departure.h speed/duel.h speed/judge_format.h speed/printout.h
    speed/reasons.h speed/rules.h speed/table.h speed/timeline.h speed/trace.h speed/what_if.h
    stress/stress.h
    study/link/link.h study/study.h
    territory/analysis/evaluate.h territory/review/diagnosis.h territory/review/review.h
    territory/bots/bot.h territory/bots/roster.h territory/formats/read.h
    territory/formats/write.h territory/generate.h territory/planner/planner.h territory/rules.h)

# They are installed with what they include, and nothing else is.
set(header_root "${PROJECT_SOURCE_DIR}/engine/plyground")
set(pending ${entry_headers})
set(installed_headers)
while(pending)
  list(POP_FRONT pending header)
  if(NOT header IN_LIST installed_headers)
    list(APPEND installed_headers ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES "${header_root}/${header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/plyground/${folder}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header_root}/${header}")
    file(STRINGS "${header_root}/${header}" includes REGEX "^#include \"plyground/")
    list(TRANSFORM includes REPLACE "^#include \"plyground/([^\"]*)\".*" "\\1")
    list(APPEND pending ${includes})
  endif()
endwhile()

set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/plyground")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Plyground")
get_property(libraries GLOBAL PROPERTY PLYGROUND_LIBRARIES)
install(TARGETS ${libraries} EXPORT Plyground INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT Plyground NAMESPACE Plyground:: FILE PlygroundTargets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(PlygroundConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/PlygroundConfig.cmake "${PROJECT_BINARY_DIR}/PlygroundConfigVersion.cmake"
        DESTINATION "${package_dir}")
install(FILES LICENSE CHANGELOG.md NOTICES.md README.md README.ja.md DESTINATION "${doc_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
plyground_install_licence("${doc_dir}/licenses" nlohmann_json nlohmann-json3-dev)

if(TARGET plyground)
  install(TARGETS plyground)
  plyground_install_licence("${doc_dir}/licenses" cli11 libcli11-dev)
  plyground_install_licence("${doc_dir}/licenses" fmt libfmt-dev)
  plyground_install_licence("${doc_dir}/licenses" libboost-headers libboost1.81-dev)
  install(DIRECTORY assets/bots assets/examples assets/programs DESTINATION "${CMAKE_INSTALL_DATADIR}/plyground")
  # The toolchain's compiler adds its own folder to the search path, which users do not have.
  install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/plyground\")")
  # The site comes from the wasm build, which is a separate tree.
  set(PLYGROUND_SITE "${PROJECT_SOURCE_DIR}/dist/site" CACHE PATH "The built site, to install")
  install(DIRECTORY "${PLYGROUND_SITE}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/plyground/site" OPTIONAL)
endif()

set(CPACK_GENERATOR TGZ)
string(TOLOWER "plyground-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
include(CPack)
