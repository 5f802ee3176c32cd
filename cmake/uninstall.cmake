# Removes the files that a manifest lists: cmake -DMANIFEST=FILE -P uninstall.cmake
# `make install` keeps a manifest of its own, since packaging and the tests overwrite CMake's.
if(NOT EXISTS "${MANIFEST}")
  message(FATAL_ERROR "Nothing has been installed from this build: there is no ${MANIFEST}")
endif()
file(STRINGS "${MANIFEST}" paths ENCODING UTF-8)
foreach(path IN LISTS paths)
  set(path "$ENV{DESTDIR}${path}")
  if(EXISTS "${path}" OR IS_SYMLINK "${path}")
    message(STATUS "Removing: ${path}")
    execute_process(COMMAND rm -- "${path}" COMMAND_ERROR_IS_FATAL ANY)
  endif()
  # Only the folders that are tengen's own go too, once they are empty.
  cmake_path(GET path PARENT_PATH folder)
  while(folder MATCHES "/(include|cmake|doc)/tengen(/docs|/examples|/examples/output)?$")
    execute_process(COMMAND rmdir -- "${folder}" ERROR_QUIET)
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
endforeach()
