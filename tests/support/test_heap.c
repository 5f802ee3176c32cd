#include "test_heap.h"

#include <stdatomic.h>

#include "base/heap.h"
#include "large_blocks.h"

static atomic_long live_blocks, allocations, failing_allocation = -1;

void heap_fail_after(long count)
{
    failing_allocation = count < 0 ? -1 : allocations + count;
}

bool heap_has_failed(void)
{
    return failing_allocation >= 0 && allocations > failing_allocation;
}

long heap_live_blocks(void)
{
    return live_blocks;
}

long heap_allocations(void)
{
    return allocations;
}

void *tg_heap_resize(void *block, size_t size)
{
    if (allocations++ == failing_allocation)
        return NULL;
    live_blocks += block == NULL;
    return resize_or_reuse(block, size);
}

void tg_free(void *block)
{
    live_blocks -= block != NULL;
    free_or_keep(block);
}
