# Installs the library, its headers and the files that find_package(sparkfield) reads.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sparkfield)
install(TARGETS sparkfield EXPORT sparkfield)
install(EXPORT sparkfield NAMESPACE sparkfield:: FILE sparkfield-config.cmake DESTINATION ${package_folder})
install(DIRECTORY ${library_folders} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sparkfield
  FILES_MATCHING PATTERN "*.hpp")
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/effect DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sparkfield)

write_basic_package_version_file(sparkfield-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/sparkfield-config-version.cmake DESTINATION ${package_folder})
