# Run by CPack: keeps out of the source archive whatever builds, tools and play leave in the tree.
if(NOT CPACK_INSTALLED_DIRECTORIES)
  return()
endif()
list(GET CPACK_BUILD_SOURCE_DIRS 0 source)
list(GET CPACK_BUILD_SOURCE_DIRS 1 build)

function(regex_for out path)
  string(REGEX REPLACE "[][\\^$.|?*+()]" "\\\\\\0" regex "${path}")
  set(${out} "^${regex}" PARENT_SCOPE)
endfunction()

regex_for(top "${source}/")
set(CPACK_IGNORE_FILES "${top}(\\.git|build|build-[^/]*|node_modules)(/|$)"
    "${top}(.*/)?(__pycache__|\\.[a-z_]*cache)(/|$)")

# Games and models collect at the top. Further down, a file that git lacks is new source.
set(strays "")
if(EXISTS "${source}/.git")
  execute_process(COMMAND git -c core.quotePath=off ls-files --others --directory
                  WORKING_DIRECTORY "${source}" OUTPUT_VARIABLE strays COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\n]+" strays "${strays}")
  list(TRANSFORM strays REPLACE "/$" "")
  list(FILTER strays EXCLUDE REGEX "/")
  list(TRANSFORM strays PREPEND "${source}/")
endif()
cmake_path(IS_PREFIX build "${source}" is_around_source)
if(NOT is_around_source)
  list(APPEND strays "${build}")
endif()
foreach(stray IN LISTS strays)
  regex_for(regex "${stray}")
  list(APPEND CPACK_IGNORE_FILES "${regex}(/|$)")
endforeach()
