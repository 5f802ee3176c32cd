/* What the library asks of the compiler beyond C11, where the compiler has it. */
#ifndef TG_BASE_COMPILER_H
#define TG_BASE_COMPILER_H

#include <tengen/base.h>

/* False where the code is compiled for size, as WebAssembly is. A shortcut that only gains time can
 * test it, and is then left out. */
#if defined(__OPTIMIZE_SIZE__)
#define TG_FAVOURS_SPEED false
#else
#define TG_FAVOURS_SPEED true
#endif

#if defined(__GNUC__)
/* A hot function that is written once, and compiled into each caller with its constants. */
#define TG_ALWAYS_INLINE static inline __attribute__((always_inline))
/* For a rare path of a hot function, so that the usual path keeps the registers. */
#define TG_NOINLINE __attribute__((noinline))
#define TG_PREFETCH(address) __builtin_prefetch(address)
#else
#define TG_ALWAYS_INLINE static inline
#define TG_NOINLINE
#define TG_PREFETCH(address) ((void)(address))
#endif

#endif
