/* Keeping each text of an index once, by a hash table of offsets. */
#include <string.h>

#include "base/memory.h"
#include "collection/index/indexer.h"
#include "record/tree.h"

/* The indexer's address is the seed, so that no file can be written to collide. The index does not
 * depend on it, since texts are stored in the order in which they come. */
static uint32_t hash_of(const tg_indexer *indexer, const char *text, size_t length)
{
    uint64_t hash = (uintptr_t)indexer + length;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, text + at, TG_MIN(sizeof word, length - at));
        hash = tg_hash_mix(hash, word);
    }
    return (uint32_t)hash;
}

static bool double_table(tg_indexer *indexer)
{
    size_t count = indexer->slot_count ? 2 * indexer->slot_count : 256;
    tg_text_slot *slots = TG_NEW(tg_text_slot, count);
    if (!slots)
        return false;
    for (size_t i = 0; i < indexer->slot_count; i++) {
        if (!indexer->slots[i].id)
            continue;
        size_t at = indexer->slots[i].hash & (count - 1);
        while (slots[at].id)
            at = (at + 1) & (count - 1);
        slots[at] = indexer->slots[i];
    }
    tg_free(indexer->slots);
    indexer->slots = slots;
    indexer->slot_count = count;
    return true;
}

tg_text_id tg_intern_bytes(tg_indexer *indexer, const char *text, size_t length)
{
    tg_buffer *texts = &indexer->sections[TG_SECTION_TEXTS];
    if (2 * indexer->text_count >= indexer->slot_count && !double_table(indexer))
        texts->failed = true;
    if (!tg_buffer_reserve(texts, length + 1))
        return 0;
    uint32_t hash = hash_of(indexer, text, length);
    size_t mask = indexer->slot_count - 1, at = hash & mask;
    for (; indexer->slots[at].id; at = (at + 1) & mask) {
        const char *kept = texts->bytes + indexer->slots[at].id;
        if (indexer->slots[at].hash == hash && strncmp(kept, text, length) == 0 && !kept[length])
            return indexer->slots[at].id;
    }
    indexer->slots[at] = (tg_text_slot){hash, (tg_text_id)texts->size};
    indexer->text_count++;
    tg_buffer_append(texts, text, length);
    tg_buffer_byte(texts, '\0');
    return indexer->slots[at].id;
}

tg_text_id tg_intern(tg_indexer *indexer, const char *text)
{
    return text ? tg_intern_bytes(indexer, text, strlen(text)) : 0;
}
