#include "record/merge_index.h"

#include "record/compare.h"

typedef struct tg_merge_entry {
    const tg_node *node; /* NULL in a free slot */
    uint64_t key;
    void *item;
} entry;

/* The slot that holds a key, or else the free one where it goes. */
static entry *slot_for(const tg_merge_index *index, const tg_node *node, uint64_t key)
{
    for (size_t i = (size_t)tg_hash_mix(key, (uintptr_t)node);; i++) {
        entry *slot = &index->entries[i & (index->capacity - 1)];
        if (!slot->node || (slot->node == node && slot->key == key))
            return slot;
    }
}

void *tg_merge_index_get(const tg_merge_index *index, const tg_node *node, uint64_t key)
{
    return index->count ? slot_for(index, node, key)->item : NULL;
}

static bool enlarge(tg_merge_index *index)
{
    tg_merge_index larger = *index;
    larger.capacity = index->capacity ? 2 * index->capacity : 64;
    if (!(larger.entries = TG_NEW(entry, larger.capacity)))
        return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->entries[i].node)
            *slot_for(&larger, index->entries[i].node, index->entries[i].key) = index->entries[i];
    tg_free(index->entries);
    *index = larger;
    return true;
}

bool tg_merge_index_put(tg_merge_index *index, const tg_node *node, uint64_t key, void *item)
{
    if (4 * index->count >= 3 * index->capacity && !enlarge(index))
        return false;
    entry *slot = slot_for(index, node, key);
    index->count += !slot->node;
    *slot = (entry){node, key, item};
    return true;
}

void tg_merge_index_free(tg_merge_index *index)
{
    if (index)
        tg_free(index->entries);
    tg_free(index);
}
