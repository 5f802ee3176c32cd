/* Arrays, arrays that grow, and arenas. Calls return NULL or false when memory runs out. */
#ifndef TG_BASE_MEMORY_H
#define TG_BASE_MEMORY_H

#include <tengen/base.h>

#define TG_COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Each evaluates an argument twice. */
#define TG_MIN(a, b) ((a) < (b) ? (a) : (b))
#define TG_MAX(a, b) ((a) > (b) ? (a) : (b))

/* A zeroed array, which may be empty. */
void *tg_allocate(size_t count, size_t item_size);
#define TG_NEW(type, count) ((type *)tg_allocate((size_t)(count), sizeof(type)))

/* Makes room for `needed` items in an array, which may move. False, and no change, without memory.
 */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define TG_RESERVE(array, capacity, needed) \
    tg_reserve(&(array), &(capacity), needed, sizeof *(array))
/* NOLINTEND(bugprone-sizeof-expression) */
bool tg_reserve(void *array_address, int32_t *capacity, int64_t needed, size_t item_size);

/* Many small blocks that are released together. Starts as {0}. */
typedef struct tg_arena {
    struct tg_arena_chunk *chunks;
    char *next;
    size_t left;
    size_t total; /* bytes taken from the heap */
} tg_arena;

bool tg_arena_extend(tg_arena *arena, size_t size);
void tg_arena_release(tg_arena *arena);

/* A block that is not zeroed, aligned for pointers and 64-bit numbers. */
static inline void *tg_arena_take(tg_arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size > arena->left && !tg_arena_extend(arena, size))
        return NULL;
    void *block = arena->next;
    arena->next += size;
    arena->left -= size;
    return block;
}

/* A zeroed array. */
void *tg_arena_array(tg_arena *arena, size_t count, size_t item_size);
#define TG_ARENA_NEW(arena, type, count) \
    ((type *)tg_arena_array(arena, (size_t)(count), sizeof(type)))

/* A terminated copy of some text. */
char *tg_arena_text(tg_arena *arena, const char *text, size_t length);

#endif
