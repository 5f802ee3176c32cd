# Runs COMMAND, with the file INPUT if there is one. It must succeed, and print what the file
# OUTPUT holds, where "..." stands for anything within a line.
if(EXISTS "${INPUT}")
  set(input INPUT_FILE "${INPUT}")
endif()
execute_process(COMMAND ${COMMAND} ${input} OUTPUT_VARIABLE printed RESULT_VARIABLE status)
file(READ "${OUTPUT}" wanted)
string(REGEX REPLACE "[][().*+?^$|\\]" "\\\\\\0" pattern "${wanted}")
string(REPLACE "\\.\\.\\." "[^\n]+" pattern "${pattern}")
if(NOT status EQUAL 0 OR NOT printed MATCHES "^${pattern}$")
  message(FATAL_ERROR "The status was ${status}. It printed\n${printed}and should print\n${wanted}")
endif()
