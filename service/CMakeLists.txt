# The service sees the library's public headers, jansson and standard C, and nothing else.
find_package(PkgConfig REQUIRED)
pkg_check_modules(tengen_jansson REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(tengen_service OBJECT ${sources})
target_include_directories(tengen_service PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tengen_service PUBLIC tengen_static PkgConfig::tengen_jansson m)
# CMake passes an object library's files only to its direct users, unless they are named here.
target_link_libraries(tengen_service INTERFACE $<TARGET_OBJECTS:tengen_service>)
