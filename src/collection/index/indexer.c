/* Building an index: a row for each game, its bits in a block, and at last the finished bytes. */
#include "collection/index/indexer.h"

#include <string.h>

#include "base/memory.h"

/* NULL after a lack of memory. */
static void *append_zeros(tg_buffer *section, size_t size)
{
    if (!tg_buffer_reserve(section, size))
        return NULL;
    section->size += size;
    return memset(section->bytes + section->size - size, 0, size);
}

static int32_t game_count(const tg_indexer *indexer)
{
    return (int32_t)(indexer->sections[TG_SECTION_ROWS].size / sizeof(tg_index_row));
}

static int32_t source_count(const tg_indexer *indexer)
{
    return (int32_t)(indexer->sections[TG_SECTION_SOURCES].size / sizeof(tg_source_row));
}

uint64_t tg_indexer_size(const tg_indexer *indexer)
{
    uint64_t size = sizeof(tg_index_header);
    for (int i = 0; i < TG_SECTIONS; i++)
        size += tg_padded_size(indexer->sections[i].size);
    return size;
}

static tg_status status_of(const tg_indexer *indexer, tg_error *err)
{
    for (int i = 0; i < TG_SECTIONS; i++)
        if (indexer->sections[i].failed)
            return TG_FAIL_MEMORY(err);
    if (tg_indexer_size(indexer) > TG_MAX_INDEX_SIZE)
        return TG_FAIL(err, TG_ERROR_LIMIT,
                       "an index may be at most %d MB, which %d games have filled: make several",
                       TG_MAX_INDEX_SIZE >> 20, game_count(indexer));
    return TG_OK;
}

/* Ends a call, and after a failure takes back what it appended. Texts stay, since they are in the
 * hash table and do no harm. A block's bits are set only once nothing can fail. */
static tg_status finish_call(tg_indexer *indexer, tg_error *err)
{
    tg_status status = status_of(indexer, err);
    for (int i = 0; i < TG_SECTIONS; i++) {
        tg_buffer *section = &indexer->sections[i];
        if (status && i != TG_SECTION_TEXTS && i != TG_SECTION_BLOCKS)
            section->size = indexer->kept_sizes[i];
        indexer->kept_sizes[i] = section->size;
        section->failed = false;
    }
    return status;
}

tg_status tg_indexer_new(tg_indexer **out, tg_error *err)
{
    if (!(*out = TG_NEW(tg_indexer, 1)))
        return TG_FAIL_MEMORY(err);
    tg_buffer_byte(&(*out)->sections[TG_SECTION_TEXTS], '\0'); /* so that no text is at 0 */
    tg_status status = status_of(*out, err);
    return TG_FREE_IF_FAILED(status, out, tg_indexer_free);
}

void tg_indexer_free(tg_indexer *indexer)
{
    if (!indexer)
        return;
    for (int i = 0; i < TG_SECTIONS; i++)
        tg_buffer_release(&indexer->sections[i]);
    tg_buffer_release(&indexer->scratch);
    tg_deflater_free(indexer->deflater);
    tg_free(indexer->slots);
    tg_free(indexer);
}

tg_status tg_indexer_add_source(tg_indexer *indexer, const char *name, const char *stamp,
                                tg_error *err)
{
    tg_source_row source = {.first_game = game_count(indexer)};
    source.name = tg_intern(indexer, name);
    source.stamp = tg_intern(indexer, stamp);
    tg_buffer_append(&indexer->sections[TG_SECTION_SOURCES], (const char *)&source, sizeof source);
    return finish_call(indexer, err);
}

static tg_game_block *block_with_room(tg_indexer *indexer, int32_t width, int32_t height)
{
    tg_buffer *blocks = &indexer->sections[TG_SECTION_BLOCKS];
    uint32_t *place = &indexer->open_blocks[width - 1][height - 1];
    tg_game_block *block = *place ? (tg_game_block *)(blocks->bytes + *place - 1) : NULL;
    if (block && block->game_count < TG_BLOCK_GAMES)
        return block;
    size_t offset = blocks->size;
    if (!(block = append_zeros(blocks, tg_block_size(width, height))))
        return NULL;
    *place = (uint32_t)offset + 1;
    block->width = (uint16_t)width;
    block->height = (uint16_t)height;
    return block;
}

static void add_to_block(tg_indexer *indexer, tg_game_block *block, const tg_index_row *row)
{
    const tg_event *events =
        (const tg_event *)indexer->sections[TG_SECTION_EVENTS].bytes + row->first_event;
    uint64_t bit = (uint64_t)1 << block->game_count;
    block->games[block->game_count++] = game_count(indexer) - 1;
    for (uint32_t i = 0; i < row->event_count; i++) {
        tg_cell cell = tg_event_cell(events[i]);
        int32_t plane = events[i] & TG_EVENT_WHITE ? row->height : 0;
        if (events[i] & TG_EVENT_ADDS && cell.column < row->width && cell.row < row->height)
            block->ever[(plane + cell.row) * row->width + cell.column] |= bit;
    }
}

/* Adds a game whose events and record have been appended. */
static tg_status add_row(tg_indexer *indexer, tg_index_row *row, tg_error *err)
{
    row->first_event = (uint32_t)(indexer->kept_sizes[TG_SECTION_EVENTS] / sizeof(tg_event));
    row->event_count =
        (uint32_t)(indexer->sections[TG_SECTION_EVENTS].size / sizeof(tg_event)) - row->first_event;
    row->source = source_count(indexer) - 1;
    tg_buffer_append(&indexer->sections[TG_SECTION_ROWS], (const char *)row, sizeof *row);
    tg_game_block *block =
        row->event_count ? block_with_room(indexer, row->width, row->height) : NULL;
    tg_status status = finish_call(indexer, err);
    if (status)
        return status;
    ((tg_source_row *)indexer->sections[TG_SECTION_SOURCES].bytes)[row->source].game_count++;
    if (block)
        add_to_block(indexer, block, row);
    return TG_OK;
}

static tg_status check_source(const tg_indexer *indexer, tg_error *err)
{
    return source_count(indexer) ? TG_OK
                                 : TG_FAIL(err, TG_ERROR_STATE, "add a source before its games");
}

/* Any number of rows can share a text, so a small index could otherwise make a huge listing. */
static tg_text_id intern_row_text(tg_indexer *indexer, const char *text)
{
    if (!text)
        return 0;
    size_t length = 0;
    while (length < TG_MAX_INDEXED_TEXT && text[length])
        length++;
    while (length && ((uint8_t)text[length] & 0xC0) == 0x80) /* within a character */
        length--;
    return tg_intern_bytes(indexer, text, length);
}

static tg_index_row row_of(tg_indexer *indexer, const tg_record *record, const char *member)
{
    tg_game_info info = tg_record_game_info(record);
    tg_index_row row = {.day = info.day,
                        .winner = (uint8_t)info.outcome.winner,
                        .outcome = (uint8_t)info.outcome.outcome,
                        .width = (uint8_t)info.width,
                        .height = (uint8_t)info.height,
                        .fingerprint = tg_record_fingerprint(record),
                        .komi = (int32_t)info.komi,
                        .margin = (int32_t)info.outcome.margin,
                        .handicap = info.handicap,
                        .move_count = info.move_count,
                        .has_komi = info.has_komi};
    const char *texts[TG_ROW_TEXTS] = {
        info.black, info.white, info.black_rank, info.white_rank, info.black_team, info.white_team,
        info.event, info.name,  info.date,       info.result,     info.board,      member};
    for (int i = 0; i < TG_ROW_TEXTS; i++)
        row.texts[i] = intern_row_text(indexer, texts[i]);
    return row;
}

tg_status tg_indexer_add(tg_indexer *indexer, const tg_record *record, const char *member,
                         int32_t number, tg_error *err)
{
    tg_buffer *events = &indexer->sections[TG_SECTION_EVENTS];
    tg_status status = check_source(indexer, err);
    if (!status && tg_graph_shape(tg_record_graph(record)) == TG_SHAPE_GRID) {
        tg_replay *replay;
        tg_error why;
        if ((status = tg_record_replay(&replay, record, NULL, NULL, &why)))
            return status == TG_ERROR_MEMORY ? TG_FAIL_MEMORY(err)
                                             : TG_FAIL(err, TG_ERROR_ARGUMENT, "%s", why.message);
        tg_write_events(events, replay->game);
        tg_replay_free(replay);
    }
    if (status)
        return status;
    tg_index_row row = row_of(indexer, record, member);
    row.number = number;
    tg_keep_record(indexer, &row, record);
    return add_row(indexer, &row, err);
}

tg_status tg_indexer_copy(tg_indexer *indexer, const tg_index *from, int32_t game, tg_error *err)
{
    if (game < 0 || game >= from->game_count)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the index has %d games", from->game_count);
    tg_status status = check_source(indexer, err);
    if (status)
        return status;
    tg_index_row row = from->rows[game];
    tg_buffer *events = &indexer->sections[TG_SECTION_EVENTS];
    tg_buffer_append(events, (const char *)(from->events + row.first_event),
                     row.event_count * sizeof(tg_event));
    for (int i = 0; i < TG_ROW_TEXTS; i++)
        row.texts[i] = intern_row_text(indexer, tg_index_text(from, row.texts[i]));
    tg_copy_record(indexer, &row, from);
    return add_row(indexer, &row, err);
}

tg_status tg_indexer_write(void **out, size_t *size, tg_indexer *indexer, const char *note,
                           tg_error *err)
{
    *out = NULL;
    tg_index_header header = {.byte_order = TG_INDEX_BYTE_ORDER,
                              .version = TG_INDEX_VERSION,
                              .note = tg_intern(indexer, note)};
    memcpy(header.magic, TG_INDEX_MAGIC, sizeof header.magic);
    tg_status status = finish_call(indexer, err);
    if (status)
        return status;
    char *bytes = TG_NEW(char, tg_indexer_size(indexer));
    if (!bytes)
        return TG_FAIL_MEMORY(err);
    *size = sizeof header;
    for (int i = 0; i < TG_SECTIONS; i++) {
        const tg_buffer *section = &indexer->sections[i];
        header.sizes[i] = (uint32_t)section->size;
        if (section->size)
            memcpy(bytes + *size, section->bytes, section->size);
        *size += tg_padded_size(section->size);
    }
    memcpy(bytes, &header, sizeof header);
    ((tg_index_header *)bytes)->checksum = tg_index_checksum(bytes, *size);
    *out = bytes;
    return TG_OK;
}
