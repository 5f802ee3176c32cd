# Each example is a test: it must print what output/NAME.txt holds. They see only public headers.
function(test_example name)
  add_test(NAME examples/${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
           COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${ARGN}" -DOUTPUT=output/${name}.txt
                   -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${name}.sgf -P check.cmake)
endfunction()

function(add_example source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE tengen_shared)
  test_example(${name} $<TARGET_FILE:${name}>)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  add_example(${source})
endforeach()

# A sanitized library needs a caller with the same compiler's runtime.
if(NOT TENGEN_SANITIZE)
  enable_language(CXX)
  add_example(from_cpp.cpp)
  get_target_property(options from_cpp COMPILE_OPTIONS)
  list(FILTER options EXCLUDE REGEX "prototypes") # warnings that C++ lacks
  set_target_properties(from_cpp PROPERTIES COMPILE_OPTIONS "${options}"
                        CXX_STANDARD 11 CXX_EXTENSIONS OFF)

  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  test_example(from_python ${Python3_EXECUTABLE} -B from_python.py $<TARGET_FILE:tengen_shared>)
endif()
