# Writes the built-in network as a C array: cmake -DMODEL=builtin.bin -DOUTPUT=builtin.c -P embed.cmake
file(READ "${MODEL}" hex HEX)
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include \"network/builtin.h\"
const unsigned char tg_builtin_model[] = {\n${bytes}};
const size_t tg_builtin_model_size = sizeof tg_builtin_model;\n")
