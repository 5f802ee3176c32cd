#include "base/heap.h"

#include <stdlib.h>

void *tg_heap_resize(void *block, size_t size)
{
    return realloc(block, size);
}

void tg_free(void *block)
{
    free(block);
}
