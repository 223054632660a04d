# Installs the library, its header, cJSON's licence, a CMake package and a pkg-config file.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

file(STRINGS include/townclock.h line REGEX "^#define TC_VERSION ")
string(REGEX MATCH "[0-9.]+" VERSION "${line}")

install(TARGETS townclock EXPORT townclock INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/townclock.h TYPE INCLUDE)
# A folder that was given may lack it. The same text heads cJSON.h.
install(FILES "${cjson_dir}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/licenses/townclock" RENAME cJSON-LICENSE
  OPTIONAL)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/townclock")
install(EXPORT townclock NAMESPACE townclock:: FILE townclock-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(townclock-config-version.cmake VERSION ${VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/townclock-config-version.cmake" DESTINATION "${package_dir}")

# The paths start from the file's own folder, as `cmake --install --prefix` may choose the prefix later.
file(RELATIVE_PATH up "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
set(PREFIX "\${pcfiledir}/${up}")
set(INCLUDEDIR "\${prefix}")
cmake_path(APPEND INCLUDEDIR "${CMAKE_INSTALL_INCLUDEDIR}")
set(LIBDIR "\${prefix}")
cmake_path(APPEND LIBDIR "${CMAKE_INSTALL_LIBDIR}")
configure_file(townclock.pc.in townclock.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/townclock.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
