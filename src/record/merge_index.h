/* A hash table from a node and a key to one of that node's children or properties. With it a merge
 * costs the same however many games came before.
 *
 * A record keeps it from one merge to the next, and drops it at any other change. */
#ifndef TG_RECORD_MERGE_INDEX_H
#define TG_RECORD_MERGE_INDEX_H

#include "record/tree.h"

typedef struct tg_merge_index {
    uint64_t board, starting_stones; /* the record's, as hashes */
    struct tg_merge_entry *entries;
    size_t count, capacity;
} tg_merge_index;

/* The item, or NULL. */
void *tg_merge_index_get(const tg_merge_index *index, const tg_node *node, uint64_t key);

/* Sets or replaces an item. False if memory ran out. */
bool tg_merge_index_put(tg_merge_index *index, const tg_node *node, uint64_t key, void *item);

void tg_merge_index_free(tg_merge_index *index);

#endif
