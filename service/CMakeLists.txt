# The service sees the library's public headers, jansson and standard C.
find_package(PkgConfig REQUIRED)
pkg_check_modules(tengen_jansson REQUIRED IMPORTED_TARGET jansson>=2.13)

# A static library, so a program that uses only its wording and JSON need not define the ports.
# Its routes are left out where libqrencode is missing, and so is the server.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
pkg_check_modules(tengen_qrencode QUIET IMPORTED_TARGET libqrencode)
if(NOT TENGEN_SERVER OR NOT tengen_qrencode_FOUND)
  list(FILTER sources INCLUDE REGEX "^(answers/|json/|wording/|memory\\.c)")
endif()
add_library(tengen_service STATIC ${sources})
target_include_directories(tengen_service PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tengen_service PUBLIC tengen_static PkgConfig::tengen_jansson m)
if("about.c" IN_LIST sources)
  target_link_libraries(tengen_service PRIVATE PkgConfig::tengen_qrencode)
endif()
