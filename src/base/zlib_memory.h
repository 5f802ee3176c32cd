/* The allocator that the library gives zlib. */
#ifndef TG_BASE_ZLIB_MEMORY_H
#define TG_BASE_ZLIB_MEMORY_H

#include "base/memory.h"

static inline void *tg_zlib_allocate(void *context, unsigned count, unsigned size)
{
    (void)context;
    return tg_allocate(count, size);
}

static inline void tg_zlib_free(void *context, void *block)
{
    (void)context;
    tg_free(block);
}

#endif
