find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(program_libraries REQUIRED IMPORTED_TARGET jansson libarchive ncursesw cairo)

# The program sees the library's public headers and nothing else of it.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_executable(tengen ${sources})
target_include_directories(tengen PRIVATE .)
target_compile_definitions(tengen PRIVATE _DEFAULT_SOURCE)
list(FILTER program_libraries_CFLAGS_OTHER EXCLUDE REGEX "_SOURCE")
set_target_properties(PkgConfig::program_libraries PROPERTIES
  INTERFACE_COMPILE_OPTIONS "${program_libraries_CFLAGS_OTHER}")
target_link_libraries(tengen PRIVATE tengen_static PkgConfig::program_libraries Threads::Threads m)
set_target_properties(tengen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS tengen)
