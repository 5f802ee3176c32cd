# The libraries that the modules link, compiled from their sources in TENGEN_SOURCES. Their own
# builds would spend a minute on probing a compiler whose answers are known.
function(add_dependency name folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "-w;-Os" C_EXTENSIONS ON)
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
endfunction()

add_dependency(zlib ${TENGEN_SOURCES}/zlib adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)

add_dependency(jansson ${TENGEN_SOURCES}/jansson/src *.c)
set(json_inline inline)
set(json_have_long_long 1)
foreach(feature localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 0)
endforeach()
configure_file(${TENGEN_SOURCES}/jansson/src/jansson_config.h.in jansson/jansson_config.h @ONLY)
target_include_directories(jansson SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/jansson)
target_compile_definitions(jansson PRIVATE HAVE_CONFIG_H)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT [[
#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
#define INITIAL_HASHTABLE_ORDER 3
]])

add_dependency(qrencode ${TENGEN_SOURCES}/qrencode bitstream.c *mask.c *qrspec.c qrencode.c qrinput.c
               rsecc.c split.c)
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static MAJOR_VERSION=0 MINOR_VERSION=0
                           MICRO_VERSION=0 VERSION="")
