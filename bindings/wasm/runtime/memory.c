/* The blocks in which JavaScript passes texts and bytes. */
#include <stdlib.h>

#include "bindings/wasm/runtime/wasm.h"

EXPORT(void *, allocate)(size_t size)
{
    return malloc(size);
}

EXPORT(void, release)(void *block)
{
    free(block);
}
