/* The inside of an indexer.
 *
 *   indexer.c   rows, blocks and the finished bytes
 *   events.c    a replay as events
 *   records.c   the rest of a record, and making it whole again
 *   texts.c     keeping each text once
 *
 * A lack of memory is left in a section's `failed`, and looked for once a game is done.
 * The game is then taken back. */
#ifndef TG_COLLECTION_INDEX_INDEXER_H
#define TG_COLLECTION_INDEX_INDEXER_H

#include "base/buffer.h"
#include "collection/index/format.h"

typedef struct tg_text_slot {
    uint32_t hash;
    tg_text_id id; /* 0 if it is free */
} tg_text_slot;

struct tg_indexer {
    tg_buffer sections[TG_SECTIONS];
    size_t kept_sizes[TG_SECTIONS];                 /* after the last call that succeeded */
    uint32_t open_blocks[TG_MAX_SIDE][TG_MAX_SIDE]; /* by size: the last one's offset + 1, or 0 */
    tg_text_slot *slots;
    size_t slot_count, text_count;
    struct z_stream_s *deflater; /* NULL until a record needs it */
    tg_buffer scratch;
};

/* The second gives 0 for NULL. */
tg_text_id tg_intern_bytes(tg_indexer *indexer, const char *text, size_t length);
tg_text_id tg_intern(tg_indexer *indexer, const char *text);

/* Appends the events of a game on a plain grid. */
void tg_write_events(tg_buffer *out, const tg_game *game);

/* Each appends to the records, and notes the place in the row. */
void tg_keep_record(tg_indexer *indexer, tg_index_row *row, const tg_record *record);
void tg_copy_record(tg_indexer *indexer, tg_index_row *row, const tg_index *from);

void tg_deflater_free(struct z_stream_s *deflater);

#endif
