# The WebAssembly build, which tools/build-wasm runs. A module is a bare .wasm file with none of
# Emscripten's JavaScript: runtime/instance.js gives it the little that it imports.
set(TENGEN_SOURCES "" CACHE PATH "The folder that holds the sources of the dependencies")
set(CMAKE_C_FLAGS_RELEASE "-DNDEBUG -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")
include(dependencies.cmake)
include(licences.cmake)

# The library, with runtime/ in place of what a browser lacks. Every byte is sent to a phone, so
# only the parts that search are compiled for speed.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/*.c)
list(FILTER sources EXCLUDE REGEX "network/(builtin|kernels_.*)\\.c$")
add_library(tengen_library STATIC ${sources})
target_include_directories(tengen_library PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${src})
target_link_libraries(tengen_library PUBLIC zlib)
target_compile_options(tengen_library PRIVATE -Oz)
function(compile_with level pattern)
  list(FILTER sources INCLUDE REGEX "/src/(${pattern})")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${level})
endfunction()
# -Os inlines the small functions, which -Oz calls. -O2 gains another tenth in playouts and the
# solver, and -O3 nothing more.
compile_with(-Os "network/(inputs|area|winograd|predictor|forward|model_reader|conv_weights)")
compile_with(-Os "eval/|tactics/|board/position|engine/(tree|network_backup)")
compile_with(-O2 "eval/(playout|fast_board|patterns)|life/search/|verify/(pattern|living)|network/layers")
compile_with(-O2 "collection/search/(follow|search|tally)")

# The two builds of a module differ only in these.
foreach(name tengen_kernels tengen_kernels-relaxed)
  add_library(${name} OBJECT ${src}/network/kernels_wasm.c)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include ${src})
  target_compile_options(${name} PRIVATE -O3)
endforeach()
# Older compilers, such as Debian 12's, know only a draft of relaxed SIMD, and make both builds alike.
if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 17)
  target_compile_options(tengen_kernels-relaxed PRIVATE -mrelaxed-simd)
endif()

file(GLOB sources CONFIGURE_DEPENDS runtime/*.c)
add_library(tengen_runtime OBJECT ${sources})
target_include_directories(tengen_runtime PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${src})
target_link_libraries(tengen_runtime PUBLIC tengen_library)
target_compile_options(tengen_runtime PRIVATE -Oz)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/service/*.c)
add_library(tengen_service STATIC ${sources})
target_include_directories(tengen_service PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tengen_service PUBLIC tengen_library jansson qrencode)
target_compile_options(tengen_service PRIVATE -Oz)
# A module has one thread, and LLVM 14 cannot link thread-local variables into such a module.
set_source_files_properties(${PROJECT_SOURCE_DIR}/service/memory.c PROPERTIES
                            COMPILE_DEFINITIONS _Thread_local=)

# Makes NAME.wasm at the top of the build folder, from the C files of a folder. If the name ends
# in -relaxed, the module needs relaxed SIMD.
function(add_module name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  string(REGEX MATCH "-relaxed$" build ${name})
  target_link_libraries(${name} PRIVATE tengen_runtime tengen_kernels${build} tengen_service)
  target_compile_options(${name} PRIVATE -Oz)
  # Above -O1 the link runs Binaryen, with flags for which conda-forge's is too old. The
  # stack comes first, so that an overflow traps and overwrites nothing.
  target_link_options(${name} PRIVATE -O1 -Wno-version-check --no-entry -sSTANDALONE_WASM
    -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sTOTAL_STACK=2MB
    -Wl,--stack-first,--strip-all,--compress-relocations -sERROR_ON_UNDEFINED_SYMBOLS=0
    -sWARN_ON_UNDEFINED_SYMBOLS=0)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS store/*.c)
add_library(tengen_store STATIC ${sources})
target_link_libraries(tengen_store PRIVATE tengen_service)
target_compile_options(tengen_store PRIVATE -Oz)

# Has Binaryen shrink a module of the site after the link. A function that is inlined into its one
# caller packs worse.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd relaxed-simd bulk-memory nontrapping-float-to-int sign-ext mutable-globals)
list(TRANSFORM features PREPEND --enable-)
function(shrink_module name)
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${binaryen}/bin/wasm-opt ${features} -Oz
    --one-caller-inline-max-function-size 0 $<TARGET_FILE:${name}> -o $<TARGET_FILE:${name}>)
endfunction()

foreach(name service service-relaxed)
  add_module(${name} service)
  target_link_libraries(${name} PRIVATE tengen_store tengen_packed)
  shrink_module(${name})
endforeach()
add_subdirectory(collections)
add_custom_target(site_modules DEPENDS service service-relaxed collections)

foreach(build "" -relaxed)
  add_module(bench${build} ${PROJECT_SOURCE_DIR}/bench/wasm)
  set(folder ${PROJECT_SOURCE_DIR}/tests/wasm/kernels)
  add_module(test_kernels${build} ${folder})
  target_sources(test_kernels${build} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/model.c)
  target_include_directories(test_kernels${build} PRIVATE ${folder} ${src})
endforeach()

add_module(test_reader ${PROJECT_SOURCE_DIR}/tests/wasm/reader)
add_custom_target(test_modules DEPENDS test_kernels test_kernels-relaxed test_reader)
add_subdirectory(../npm ../npm)
