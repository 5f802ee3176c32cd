# The C part of training, which Python loads. It also reads the library's insides.
add_library(training MODULE corpus.c episode_starts.c pool.c recorded.c)
set_target_properties(training PROPERTIES PREFIX "")
target_include_directories(training PRIVATE ../src)
target_link_libraries(training PRIVATE tengen_static m)
