/* The assembler takes the file in as it is. TG_BUILTIN_PATH, from the build, names it. */
#include "network/network.h"

#ifdef __APPLE__
#define SECTION ".const_data"
#define LABEL(name) ".globl _" name "\n.private_extern _" name "\n_" name ":\n"
#else
#define SECTION ".section .rodata"
#define LABEL(name) ".globl " name "\n.hidden " name "\n" name ":\n"
#endif

/* clang-format off */
__asm__(SECTION "\n"
        "0:\n" LABEL("tg_builtin_model") ".incbin \"" TG_BUILTIN_PATH "\"\n"
        "1:\n.balign 4\n"
        LABEL("tg_builtin_model_size") ".long 1b - 0b\n"
        ".text\n");
/* clang-format on */
