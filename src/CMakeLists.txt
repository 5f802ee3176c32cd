find_package(Iconv REQUIRED)
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# Everything but the heap, so that the tests can link one that fails.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "base/heap\\.c$")
add_library(tengen_objects OBJECT ${sources})
set_target_properties(tengen_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(tengen_objects PUBLIC ../include .)
target_link_libraries(tengen_objects PUBLIC Iconv::Iconv Threads::Threads ZLIB::ZLIB m)
# Lets the compiler inline public functions where the library calls them itself.
target_compile_options(tengen_objects PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)

add_library(tengen_static STATIC base/heap.c $<TARGET_OBJECTS:tengen_objects>)
add_library(tengen_shared SHARED base/heap.c $<TARGET_OBJECTS:tengen_objects>)
foreach(library tengen_static tengen_shared)
  target_include_directories(${library} PUBLIC ../include PRIVATE .)
  target_link_libraries(${library} PRIVATE Iconv::Iconv Threads::Threads ZLIB::ZLIB m)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tengen
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(tengen_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(private_libraries "-lz -lm -pthread")
if(NOT Iconv_IS_BUILT_IN)
  string(APPEND private_libraries " -liconv")
endif()
configure_file(tengen.pc.in ${PROJECT_BINARY_DIR}/tengen.pc @ONLY)

install(TARGETS tengen_static tengen_shared)
install(DIRECTORY ../include/tengen TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/tengen.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
