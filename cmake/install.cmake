# The headers, the files for find_package and pkg-config, and the .deb that CPack makes of them and
# the command.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/rankring")
install(DIRECTORY include/rankring TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/rankring" RENAME copyright)
install(FILES gdb/rankring_printers.py DESTINATION "${CMAKE_INSTALL_DATADIR}/rankring")
install(TARGETS rankring EXPORT rankring)
install(EXPORT rankring
  NAMESPACE rankring:: FILE rankring-config.cmake DESTINATION "${package_dir}")
# Before 1.0, a new minor version may break programs.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/rankring-config-version.cmake"
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/rankring-config-version.cmake" DESTINATION "${package_dir}")

# The file finds the headers from where it stands, so an installed tree can be moved.
set(pkgconfig_to_include "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
cmake_path(RELATIVE_PATH pkgconfig_to_include
  BASE_DIRECTORY "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig")
configure_file(cmake/rankring.pc.in rankring.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/rankring.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The rankring authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
