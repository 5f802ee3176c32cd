/* What the library asks of the compiler beyond C11, where the compiler has it. */
#ifndef TG_BASE_COMPILER_H
#define TG_BASE_COMPILER_H

#include <tengen/base.h>

#if defined(__GNUC__)
/* A hot function that is written once, and compiled into each caller with its constants. */
#define TG_KERNEL static inline __attribute__((always_inline))
/* A rarer path of a hot function, kept out of it so that the usual one has the registers. */
#define TG_APART __attribute__((noinline))
#define TG_PREFETCH(address) __builtin_prefetch(address)
#else
#define TG_KERNEL static inline
#define TG_APART
#define TG_PREFETCH(address) ((void)(address))
#endif

#endif
