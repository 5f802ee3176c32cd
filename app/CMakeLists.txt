find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(program_libraries REQUIRED IMPORTED_TARGET jansson libarchive ncursesw cairo
  libmicrohttpd sqlite3 libqrencode zlib)

# The page is compiled in.
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE page_paths CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg)
string(REPLACE "${web}/" "" page_names "${page_paths}")
list(JOIN page_names "|" page_names)
set(embed ${CMAKE_CURRENT_SOURCE_DIR}/server/embed.cmake)
add_custom_command(OUTPUT embedded.c DEPENDS ${embed} ${page_paths} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${web} -DFILES=${page_names} -DOUTPUT=embedded.c -P ${embed})

# The program sees the library's public headers and nothing else of it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(tengen ${sources} ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
target_include_directories(tengen PRIVATE .)
target_compile_definitions(tengen PRIVATE _DEFAULT_SOURCE)
list(FILTER program_libraries_CFLAGS_OTHER EXCLUDE REGEX "_SOURCE")
set_target_properties(PkgConfig::program_libraries PROPERTIES
  INTERFACE_COMPILE_OPTIONS "${program_libraries_CFLAGS_OTHER}")
target_link_libraries(tengen PRIVATE tengen_static PkgConfig::program_libraries Threads::Threads m)
set_target_properties(tengen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS tengen)
