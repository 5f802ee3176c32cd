# Writes licences.txt, at the top of the build folder: the licence and the version of all that the
# modules link besides tengen. Whatever ships a module ships that too.
set(licences "The WebAssembly modules of tengen are built with the works below. The source of each
library is in the Debian package of that name, and `make site` or `make npm` in tengen's source
links the modules again with any other version of it.\n")

function(add_licence title)
  string(REPEAT = 80 rule)
  string(APPEND licences "\n${rule}\n${title}\n${rule}\n")
  foreach(file ${ARGN})
    file(READ ${file} text)
    string(APPEND licences "\n${text}")
  endforeach()
  set(licences "${licences}" PARENT_SCOPE)
endfunction()

# The version is the first one in a file that every release has.
function(add_source_licence package licence version_file)
  set(folder ${TENGEN_SOURCES}/${package})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${version_file})
  file(READ ${folder}/${version_file} text LIMIT 4000)
  if(NOT text MATCHES "[0-9]+\\.[0-9]+(\\.[0-9]+)*")
    message(FATAL_ERROR "There is no version in ${folder}/${version_file}")
  endif()
  add_licence("${package} ${CMAKE_MATCH_0}" ${folder}/${licence})
  set(licences "${licences}" PARENT_SCOPE)
endfunction()

add_source_licence(jansson LICENSE CHANGES)
add_source_licence(zlib LICENSE README)
add_source_licence(qrencode COPYING NEWS)
add_source_licence(libarchive COPYING NEWS)
add_source_licence(bzip2 LICENSE README)
add_source_licence(libzstd LICENSE CHANGELOG)
add_source_licence(xz-utils COPYING NEWS)

# Debian gathers a package's licences in one file.
set(files ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
if(NOT EXISTS ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  set(files /usr/share/doc/emscripten/copyright)
endif()
add_licence("Emscripten ${EMSCRIPTEN_VERSION}, with its C library, musl" ${files})

file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${licences}")
