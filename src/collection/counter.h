/* Counting how often each of many keys occurs. */
#ifndef TG_COLLECTION_COUNTER_H
#define TG_COLLECTION_COUNTER_H

#include <tengen/base.h>

typedef struct tg_counted_key {
    uint32_t key;
    uint32_t count; /* 0 in a free slot. It stops at the largest */
} tg_counted_key;

/* A hash table. It starts as {0}; release its slots with tg_free(). */
typedef struct tg_counter {
    tg_counted_key *slots;
    size_t slot_count, key_count;
    bool failed; /* for lack of memory */
} tg_counter;

void tg_counter_add(tg_counter *counter, uint32_t key);

/* Moves the keys to the first slots, in no order. No more may be added. */
void tg_counter_close(tg_counter *counter);

#endif
