# What `cmake --install` and CPack lay out. Every installed file finds the others by relative paths.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(taut_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/taut)
install(TARGETS taut_xml EXPORT taut INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/taut TYPE INCLUDE)
install(EXPORT taut NAMESPACE taut:: FILE tautTargets.cmake DESTINATION ${taut_package_dir})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/tautConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/tautConfig.cmake ${PROJECT_BINARY_DIR}/tautConfigVersion.cmake
        DESTINATION ${taut_package_dir})

file(RELATIVE_PATH taut_headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/taut.pc.in ${PROJECT_BINARY_DIR}/taut.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/taut.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(taut_doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/taut)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${taut_doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/catalog/LICENSE DESTINATION ${taut_doc_dir} RENAME LICENSE.catalog)

if(TARGET taut_cli)
  set(taut_cli_dir ${PROJECT_SOURCE_DIR}/tools/cli)
  install(TARGETS taut_cli)
  install(FILES ${taut_cli_dir}/taut.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${taut_cli_dir}/completion/taut.bash RENAME taut
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
  install(FILES ${taut_cli_dir}/completion/_taut DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/site-functions)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The taut maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "The taut program, and the C++ library with its headers and CMake package.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION text)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
