# What `cmake --install` and CPack deliver: the engine's libraries and headers, and with them the
# program and the site if those have been built.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Plyground")
foreach(module base text speed invisible territory study)
  install(TARGETS plyground_${module} EXPORT Plyground INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY engine/${module} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/plyground"
          FILES_MATCHING PATTERN "*.h")
endforeach()
install(EXPORT Plyground NAMESPACE Plyground:: FILE PlygroundTargets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(PlygroundConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/PlygroundConfig.cmake "${PROJECT_BINARY_DIR}/PlygroundConfigVersion.cmake"
        DESTINATION "${package_dir}")
install(FILES LICENSE NOTICES.md README.md README.ja.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/plyground")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/plyground")

if(TARGET plyground)
  install(TARGETS plyground)
  install(DIRECTORY assets/bots DESTINATION "${CMAKE_INSTALL_DATADIR}/plyground")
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
