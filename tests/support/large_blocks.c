#include "large_blocks.h"

#include <stdlib.h>

#ifdef TEST_KEEPS_LARGE_BLOCKS
#include <pthread.h>
#include <sanitizer/allocator_interface.h>
#include <sanitizer/asan_interface.h>
#include <string.h>

enum {
    /* ASan's own figures. */
    LEAST_SIZE = 128 << 10,
    QUARANTINE_BYTES = 256 << 20,
    FILLED_BYTES = 4096,
    FILLER = 0xbe,

    MOST_BYTES = QUARANTINE_BYTES + (64 << 20)
};

/* The oldest first. */
static struct kept_block {
    void *block;
    size_t size;
} kept[MOST_BYTES / LEAST_SIZE + 1];
static size_t kept_count, kept_bytes;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void *take_out(size_t place)
{
    struct kept_block taken = kept[place];
    memmove(kept + place, kept + place + 1, (--kept_count - place) * sizeof *kept);
    kept_bytes -= taken.size;
    ASAN_UNPOISON_MEMORY_REGION(taken.block, taken.size);
    return taken.block;
}

/* Only a block of exactly this size will do, so that its end is still guarded. */
static void *reuse(size_t size)
{
    void *block = NULL;
    pthread_mutex_lock(&lock);
    size_t freed_since = kept_bytes;
    for (size_t i = 0; !block && i < kept_count; i++) {
        if ((freed_since -= kept[i].size) < QUARANTINE_BYTES)
            break;
        if (kept[i].size == size)
            block = take_out(i);
    }
    pthread_mutex_unlock(&lock);
    return block ? memset(block, FILLER, FILLED_BYTES) : malloc(size);
}

/* ASan takes a kept block for a live one, so only a read shows that it has been freed. */
static size_t size_of_live(void *block)
{
    size_t size = __sanitizer_get_ownership(block) ? __sanitizer_get_allocated_size(block) : 0;
    if (size >= LEAST_SIZE)
        (void)*(volatile char *)block;
    return size;
}

void *resize_or_reuse(void *block, size_t size)
{
    if (!block && size >= LEAST_SIZE)
        return reuse(size);
    size_of_live(block);
    return realloc(block, size);
}

void free_or_keep(void *block)
{
    size_t size = size_of_live(block);
    if (size < LEAST_SIZE) {
        free(block);
        return;
    }
    ASAN_POISON_MEMORY_REGION(block, size);
    pthread_mutex_lock(&lock);
    kept[kept_count++] = (struct kept_block){block, size};
    for (kept_bytes += size; kept_bytes > MOST_BYTES;)
        free(take_out(0));
    pthread_mutex_unlock(&lock);
}
#else
void *resize_or_reuse(void *block, size_t size)
{
    return realloc(block, size);
}

void free_or_keep(void *block)
{
    free(block);
}
#endif
