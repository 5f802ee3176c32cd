#include "collection/counter.h"

#include "base/compiler.h"
#include "base/memory.h"

/* The address of the slots goes into the hash, so that no file can be written to collide. */
static inline tg_counted_key *slot_for(const tg_counter *counter, uint32_t key)
{
    uint64_t hash = ((uint64_t)key + (uintptr_t)counter->slots) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
    size_t mask = counter->slot_count - 1, at = (size_t)(hash >> 32) & mask;
    while (counter->slots[at].count && counter->slots[at].key != key)
        at = (at + 1) & mask;
    return &counter->slots[at];
}

TG_NOINLINE static bool double_table(tg_counter *counter)
{
    tg_counter larger = *counter;
    larger.slot_count = counter->slot_count ? 2 * counter->slot_count : 16;
    if (counter->failed || !(larger.slots = TG_NEW(tg_counted_key, larger.slot_count))) {
        counter->failed = true;
        return false;
    }
    for (size_t i = 0; i < counter->slot_count; i++)
        if (counter->slots[i].count)
            *slot_for(&larger, counter->slots[i].key) = counter->slots[i];
    tg_free(counter->slots);
    *counter = larger;
    return true;
}

void tg_counter_add(tg_counter *counter, uint32_t key)
{
    if (2 * counter->key_count >= counter->slot_count && !double_table(counter))
        return;
    tg_counted_key *slot = slot_for(counter, key);
    slot->key = key;
    counter->key_count += !slot->count;
    slot->count += slot->count < UINT32_MAX;
}

void tg_counter_close(tg_counter *counter)
{
    for (size_t from = 0, to = 0; from < counter->slot_count; from++) {
        tg_counted_key slot = counter->slots[from];
        counter->slots[to] = slot;
        to += slot.count > 0;
    }
}
