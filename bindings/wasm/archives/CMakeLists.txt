# archives.wasm, and the library tengen_packed, with which another module tells that it is needed.
set(app ${PROJECT_SOURCE_DIR}/app)
add_library(tengen_packed STATIC ${app}/input/archive_magic.c)
target_include_directories(tengen_packed PRIVATE ${app})
target_compile_options(tengen_packed PRIVATE -Oz)

set(sources base/allocation.c base/messages.c input/archive.c input/file_names.c
            input/packed_records.c platform/files.c platform/paths.c platform/unicode.c)
list(TRANSFORM sources PREPEND ${app}/)
add_module(archives .)
target_sources(archives PRIVATE ${sources})
target_include_directories(archives PRIVATE ${app})
target_link_libraries(archives PRIVATE tengen_packed libarchive)
