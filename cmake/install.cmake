# What is installed, and where. No installed file holds the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(templates ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tengen)
foreach(kind shared static)
  install(TARGETS tengen_${kind} EXPORT tengen-${kind}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT tengen-${kind} NAMESPACE tengen:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(${made}/tengen-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${templates}/tengen-config.cmake ${made}/tengen-config-version.cmake
        DESTINATION ${package_folder})
install(DIRECTORY include/tengen TYPE INCLUDE)

set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pc_folder}
           OUTPUT_VARIABLE pc_to_headers)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${pc_folder}
           OUTPUT_VARIABLE pc_to_prefix)
find_package(Iconv REQUIRED)
set(private_libraries "-lz -lm -pthread")
if(NOT Iconv_IS_BUILT_IN)
  string(APPEND private_libraries " -liconv")
endif()
configure_file(${templates}/tengen.pc.in ${made}/tengen.pc @ONLY)
install(FILES ${made}/tengen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

configure_file(${templates}/libtengen.3.in ${made}/libtengen.3 @ONLY)
install(FILES ${made}/libtengen.3 DESTINATION ${CMAKE_INSTALL_MANDIR}/man3)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/tengen)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${documents})
install(DIRECTORY docs examples DESTINATION ${documents} PATTERN CMakeLists.txt EXCLUDE)

if(TARGET tengen)
  install(TARGETS tengen)
endif()
if(TARGET tengen_manual)
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  install(DIRECTORY ${made}/manual/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
          FILES_MATCHING PATTERN *.1)
  install(FILES ${made}/manual/tengen.bash DESTINATION ${share}/bash-completion/completions
          RENAME tengen)
  install(FILES ${made}/manual/tengen.fish DESTINATION ${share}/fish/vendor_completions.d)
  # Debian's zsh looks for site-functions under /usr/local only.
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()
  install(FILES ${made}/manual/tengen.zsh DESTINATION ${share}/zsh/${zsh_folder} RENAME _tengen)
endif()
