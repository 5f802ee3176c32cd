# One libFuzzer program for each format. The records' differ in what they put before the input,
# so that each stays with its own parser.
function(add_fuzzer name source)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE tengen_static)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz_${name} PRIVATE ${ARGN})
endfunction()

add_fuzzer(graph fuzz_graph.c)
foreach(format sgf gib ngf ugf diagram)
  string(TOUPPER ${format} upper)
  add_fuzzer(${format} fuzz_record.c FUZZ_FORMAT=FUZZ_${upper})
endforeach()
