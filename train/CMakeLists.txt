# The C parts of training, which train/run builds. The labeller also reads the library's insides.
add_executable(label label.c episode.c)
target_include_directories(label PRIVATE ../src)
target_link_libraries(label PRIVATE tengen_static m)

add_library(winograd MODULE winograd.c)
set_target_properties(winograd PROPERTIES PREFIX "")
# A link with -ffast-math would change the arithmetic of the whole process that loads it.
target_compile_options(winograd PRIVATE -O3 -ffast-math -Wno-psabi ${TENGEN_TRAINING_FLAGS})
