/* Keeping records whole in an index.
 *
 * Most are a root and then bare moves, which the events already hold. For those, only the root's
 * SGF is kept, cut after each value into texts that many games share. Any other record is kept as
 * deflated SGF. Either way a record is made again by the reader, which trusts nothing. */
#define ZLIB_CONST
#include <zlib.h>

#include <tengen/reader.h>

#include "base/zlib_memory.h"
#include "collection/index/indexer.h"
#include "record/points.h"

/* Deflate shrinks by no more than this, so a size that claims more is damage. */
#define BEST_COMPRESSION 1032

static bool is_root_and_moves(const tg_record *record)
{
    if (record->graph->shape != TG_SHAPE_GRID || tg_move_of(record->root))
        return false;
    for (const tg_node *node = record->root->child; node; node = node->child) {
        const tg_property *move = node->properties;
        if (node->sibling || !move || move->next || !tg_is_move(move) ||
            tg_point_of(record->graph, tg_value(move)) == TG_NO_POINT)
            return false;
    }
    return true;
}

static void keep_piece(tg_indexer *indexer, const char *text, size_t length)
{
    tg_text_id id = tg_intern_bytes(indexer, text, length);
    tg_buffer_append(&indexer->sections[TG_SECTION_RECORDS], (const char *)&id, sizeof id);
}

static void keep_root(tg_indexer *indexer, const tg_record *record)
{
    indexer->scratch.size = 0;
    tg_sgf_write_node(&indexer->scratch, record->root);
    for (const char *text = tg_buffer_view(&indexer->scratch); *text;) {
        size_t length = strcspn(text, "]");
        length += text[length] != '\0';
        keep_piece(indexer, text, length);
        text += length;
    }
    indexer->sections[TG_SECTION_RECORDS].failed |= indexer->scratch.failed;
    indexer->scratch.failed = false;
}

static z_stream *new_deflater(void)
{
    z_stream *stream = TG_NEW(z_stream, 1);
    if (!stream)
        return NULL;
    *stream = (z_stream){.zalloc = tg_zlib_allocate, .zfree = tg_zlib_free};
    if (deflateInit(stream, Z_BEST_SPEED) == Z_OK)
        return stream;
    tg_free(stream);
    return NULL;
}

void tg_deflater_free(z_stream *deflater)
{
    if (deflater)
        deflateEnd(deflater);
    tg_free(deflater);
}

static bool keep_deflated(tg_indexer *indexer, const char *text, uint32_t size)
{
    tg_buffer *records = &indexer->sections[TG_SECTION_RECORDS];
    z_stream *stream = indexer->deflater = indexer->deflater ? indexer->deflater : new_deflater();
    uLong room = stream ? deflateBound(stream, size) : 0;
    if (!stream || !tg_buffer_reserve(records, room))
        return false;
    stream->next_in = (const Bytef *)text;
    stream->avail_in = size;
    stream->next_out = (Bytef *)records->bytes + records->size;
    stream->avail_out = (uInt)room;
    bool is_done = deflate(stream, Z_FINISH) == Z_STREAM_END;
    records->size += stream->total_out;
    deflateReset(stream);
    return is_done;
}

static void note_place(tg_buffer *records, tg_index_row *row, size_t start)
{
    row->record = (uint32_t)start;
    row->record_size = (uint32_t)(records->size - start);
    tg_buffer_append(records, "\0\0\0", -records->size % sizeof(tg_text_id));
}

void tg_keep_record(tg_indexer *indexer, tg_index_row *row, const tg_record *record)
{
    tg_buffer *records = &indexer->sections[TG_SECTION_RECORDS];
    size_t start = records->size;
    char *text = NULL;
    if (is_root_and_moves(record)) {
        keep_root(indexer, record);
    } else if (tg_record_write(&text, record, NULL)) {
        records->failed = true;
    } else {
        row->sgf_size = (uint32_t)strlen(text);
        records->failed |= !keep_deflated(indexer, text, row->sgf_size);
    }
    tg_free(text);
    note_place(records, row, start);
}

/* A piece of a root's SGF. Opening the index has checked them all. */
static const char *piece_of(const tg_index *index, const tg_index_row *row, size_t which)
{
    return index->texts + ((const tg_text_id *)(index->records + row->record))[which];
}

bool tg_index_record_fits(const tg_index *index, int32_t game, size_t size)
{
    const tg_index_row *row = &index->rows[game];
    size_t pieces = row->sgf_size ? 0 : row->record_size / sizeof(tg_text_id);
    uint64_t least = TG_MAX(row->sgf_size, row->event_count);
    for (size_t i = 0; i < pieces && least <= size; i++)
        least += strlen(piece_of(index, row, i));
    return least <= size;
}

void tg_copy_record(tg_indexer *indexer, tg_index_row *row, const tg_index *from)
{
    tg_buffer *records = &indexer->sections[TG_SECTION_RECORDS];
    size_t start = records->size;
    if (row->sgf_size)
        tg_buffer_append(records, from->records + row->record, row->record_size);
    size_t pieces = row->sgf_size ? 0 : row->record_size / sizeof(tg_text_id);
    /* Pieces can repeat, so their sum may be far more than the index holds, or a reader takes. */
    for (size_t i = 0, copied = 0; i < pieces && copied <= TG_MAX_RECORD_SIZE; i++) {
        size_t length = strlen(piece_of(from, row, i));
        keep_piece(indexer, piece_of(from, row, i), length);
        copied += length;
    }
    note_place(records, row, start);
}

static void write_root_and_moves(tg_buffer *out, const tg_index *index, const tg_index_row *row)
{
    tg_buffer_byte(out, '(');
    size_t pieces = row->record_size / sizeof(tg_text_id);
    for (size_t i = 0; i < pieces && out->size <= TG_MAX_RECORD_SIZE; i++)
        tg_buffer_text(out, piece_of(index, row, i));
    for (uint32_t i = 0; i < row->event_count && out->size <= TG_MAX_RECORD_SIZE; i++) {
        tg_event event = index->events[row->first_event + i];
        if (!tg_event_is_move(event))
            continue;
        tg_buffer_text(out, tg_event_colour(event) == TG_BLACK ? ";B[" : ";W[");
        if ((event & TG_EVENT_SITE) != TG_SITE_PASS) {
            tg_buffer_byte(out, tg_index_letter(tg_event_cell(event).column));
            tg_buffer_byte(out, tg_index_letter(tg_event_cell(event).row));
        }
        tg_buffer_byte(out, ']');
    }
    tg_buffer_byte(out, ')');
}

/* False if the bytes are damaged. A lack of memory is left in the buffer. */
static bool inflate_sgf(tg_buffer *out, const tg_index *index, const tg_index_row *row)
{
    if (row->sgf_size / BEST_COMPRESSION > row->record_size)
        return false;
    if (!tg_buffer_reserve(out, row->sgf_size))
        return true;
    z_stream stream = {.next_in = (const Bytef *)index->records + row->record,
                       .avail_in = row->record_size,
                       .next_out = (Bytef *)out->bytes,
                       .avail_out = row->sgf_size,
                       .zalloc = tg_zlib_allocate,
                       .zfree = tg_zlib_free};
    int status = inflateInit(&stream);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    out->size = stream.total_out;
    out->failed = status == Z_MEM_ERROR;
    return out->failed || status == Z_STREAM_END;
}

tg_status tg_index_record(tg_record **out, const tg_index *index, int32_t game, tg_error *err)
{
    *out = NULL;
    if (game < 0 || game >= index->game_count)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the index has %d games", index->game_count);
    const tg_index_row *row = &index->rows[game];
    tg_buffer text = {0};
    bool is_sound = true;
    if (row->sgf_size)
        is_sound = inflate_sgf(&text, index, row);
    else
        write_root_and_moves(&text, index, row);
    tg_status status = !is_sound     ? TG_FAIL(err, TG_ERROR_FORMAT, "the index is damaged")
                       : text.failed ? TG_FAIL_MEMORY(err)
                                     : tg_record_parse(out, text.bytes, text.size, err);
    tg_buffer_release(&text);
    return status;
}
