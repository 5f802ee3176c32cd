/* The library's only way to the C heap. Tests link a failing heap in place of heap.c. */
#ifndef TG_BASE_HEAP_H
#define TG_BASE_HEAP_H

#include <tengen/base.h>

/* As realloc, for a size above 0. tg_free() releases the block. */
void *tg_heap_resize(void *block, size_t size);

#endif
