# find_package(tengen) gives tengen::tengen, the shared library, which needs nothing else.
# find_package(tengen COMPONENTS static) also gives tengen::static, and finds what that links.
include("${CMAKE_CURRENT_LIST_DIR}/tengen-shared.cmake")

foreach(tengen_component IN LISTS tengen_FIND_COMPONENTS)
  if(tengen_component STREQUAL "static")
    include(CMakeFindDependencyMacro)
    find_dependency(Iconv)
    find_dependency(Threads)
    find_dependency(ZLIB)
    include("${CMAKE_CURRENT_LIST_DIR}/tengen-static.cmake")
    set(tengen_static_FOUND TRUE)
  elseif(tengen_FIND_REQUIRED_${tengen_component})
    set(tengen_FOUND FALSE)
    set(tengen_NOT_FOUND_MESSAGE "'${tengen_component}' is no component: the only one is static")
  endif()
endforeach()
