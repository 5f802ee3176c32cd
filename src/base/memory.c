#include "base/memory.h"

#include <string.h>

#include "base/heap.h"

enum {
    SMALLEST_CHUNK = 32 * 1024,
    LARGEST_CHUNK = 4 * 1024 * 1024
};

struct tg_arena_chunk {
    struct tg_arena_chunk *next;
    uint64_t bytes[];
};

void *tg_allocate(size_t count, size_t item_size)
{
    if (count > (SIZE_MAX - 1) / item_size)
        return NULL;
    void *block = tg_heap_resize(NULL, count * item_size + 1);
    return block ? memset(block, 0, count * item_size) : NULL;
}

bool tg_reserve(void *array_address, int32_t *capacity, int64_t needed, size_t item_size)
{
    void *array;
    memcpy(&array, array_address, sizeof array); /* a pointer of any type */
    if (array && needed <= *capacity)
        return true;
    int64_t wanted = TG_MAX(needed, TG_MAX(16, 2 * (int64_t)*capacity));
    if (wanted > INT32_MAX || (uint64_t)wanted > SIZE_MAX / item_size ||
        !(array = tg_heap_resize(array, (size_t)wanted * item_size)))
        return false;
    memcpy(array_address, &array, sizeof array);
    *capacity = (int32_t)wanted;
    return true;
}

bool tg_arena_extend(tg_arena *arena, size_t size)
{
    size_t room = TG_MAX(size, TG_MIN(LARGEST_CHUNK, TG_MAX(SMALLEST_CHUNK, arena->total)));
    struct tg_arena_chunk *chunk = tg_heap_resize(NULL, sizeof *chunk + room);
    if (!chunk)
        return false;
    chunk->next = arena->chunks;
    *arena = (tg_arena){chunk, (char *)chunk->bytes, room, arena->total + room};
    return true;
}

void tg_arena_release(tg_arena *arena)
{
    struct tg_arena_chunk *chunk = arena->chunks;
    *arena = (tg_arena){0}; /* first, since an arena may live in one of its own chunks */
    while (chunk) {
        struct tg_arena_chunk *next = chunk->next;
        tg_free(chunk);
        chunk = next;
    }
}

void *tg_arena_array(tg_arena *arena, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 2 / item_size)
        return NULL;
    void *block = tg_arena_take(arena, count ? count * item_size : 1);
    return block ? memset(block, 0, count * item_size) : NULL;
}

char *tg_arena_text(tg_arena *arena, const char *text, size_t length)
{
    char *copy = tg_arena_take(arena, length + 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}
