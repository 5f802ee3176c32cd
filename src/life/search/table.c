#include "life/search/table.h"

#include "base/memory.h"

enum {
    FIRST_SIZE = 4096,
    GROWTH = 4,
    CACHE_LINE = 64
};

static bool allocate(tg_transpositions *table, size_t size)
{
    char *block = tg_allocate(size * sizeof(tg_transposition) + CACHE_LINE, 1);
    if (!block)
        return false;
    table->block = block;
    table->entries =
        (tg_transposition *)(void *)(block + CACHE_LINE - (uintptr_t)block % CACHE_LINE);
    table->size = size;
    table->used = 0;
    return true;
}

void tg_transpositions_release(tg_transpositions *table)
{
    tg_free(table->block);
    *table = (tg_transpositions){.limit = table->limit};
}

bool tg_transpositions_clear(tg_transpositions *table)
{
    tg_transpositions_release(table);
    return allocate(table, FIRST_SIZE);
}

static void put(tg_transpositions *table, uint64_t key, const tg_knowledge *knowledge)
{
    tg_transposition *bucket = tg_bucket(table, key), *place = bucket;
    for (tg_transposition *entry = bucket; entry < bucket + TG_BUCKET_SIZE; entry++) {
        if (entry->key == key && entry->knowledge.threats == knowledge->threats &&
            entry->knowledge.free_moves == knowledge->free_moves) {
            place = entry;
            break;
        }
        if (entry->knowledge.work < place->knowledge.work)
            place = entry;
    }
    table->used += place->knowledge.work == 0;
    *place = (tg_transposition){key, *knowledge};
}

/* The size to grow to, which is the present one if the limit leaves no room for both tables. */
static size_t next_size(const tg_transpositions *table)
{
    size_t size = table->size * GROWTH;
    while (size > table->size && (size + table->size) * sizeof(tg_transposition) > table->limit)
        size /= 2;
    return size;
}

bool tg_transpositions_store(tg_transpositions *table, uint64_t key, const tg_knowledge *knowledge)
{
    if (table->used > table->size / 2 && next_size(table) > table->size) {
        tg_transpositions old = *table;
        if (!allocate(table, next_size(table)))
            return false;
        for (size_t i = 0; i < old.size; i++)
            if (old.entries[i].knowledge.work)
                put(table, old.entries[i].key, &old.entries[i].knowledge);
        tg_free(old.block);
    }
    put(table, key, knowledge);
    return true;
}
