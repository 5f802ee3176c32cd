/* What the library asks of the compiler beyond C11, where the compiler has it. */
#ifndef TG_BASE_COMPILER_H
#define TG_BASE_COMPILER_H

#if defined(__GNUC__)
#define TG_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
/* A hot function that is written once, and compiled into each caller with its constants. */
#define TG_KERNEL static inline __attribute__((always_inline))
/* A rarer path of a hot function, kept out of it so that the usual one has the registers. */
#define TG_APART __attribute__((noinline))
#define TG_PREFETCH(address) __builtin_prefetch(address)
#else
#define TG_PRINTF(format_at, values_at)
#define TG_KERNEL static inline
#define TG_APART
#define TG_PREFETCH(address) ((void)(address))
#endif

#endif
