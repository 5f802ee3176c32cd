/* Opening an index, and reading its rows.
 *
 * The checksum finds accidents. The checks after it keep every later read within the bytes, even of
 * a file that was made to mislead. Events need none: a site has twelve bits, and tables for sites
 * are that large. */
#include <string.h>
#include <zlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "collection/filter.h"
#include "collection/index/format.h"

uint32_t tg_index_checksum(const void *bytes, size_t size)
{
    size_t skipped = offsetof(tg_index_header, note);
    return (uint32_t)crc32_z(0, (const Bytef *)bytes + skipped, size - skipped);
}

bool tg_looks_like_index(const void *bytes, size_t size)
{
    size_t length = sizeof TG_INDEX_MAGIC - 1;
    return size >= length && memcmp(bytes, TG_INDEX_MAGIC, length) == 0;
}

static tg_status check_header(const tg_index_header *header, size_t size, tg_error *err)
{
    if (size < sizeof *header)
        return TG_FAIL(err, TG_ERROR_FORMAT, "the index is cut short");
    if (header->byte_order != TG_INDEX_BYTE_ORDER)
        return TG_FAIL(err, TG_ERROR_FORMAT,
                       "the index is damaged, or from a machine with another byte order");
    if (header->version != TG_INDEX_VERSION)
        return TG_FAIL(err, TG_ERROR_FORMAT, "the index has version %u, and this tengen reads %d",
                       (unsigned)header->version, TG_INDEX_VERSION);
    uint64_t expected = sizeof *header;
    for (int i = 0; i < TG_SECTIONS; i++)
        expected += (header->sizes[i] + (uint64_t)7) / 8 * 8;
    if (size < expected)
        return TG_FAIL(err, TG_ERROR_FORMAT, "the index is cut short: it has %llu of %llu bytes",
                       (unsigned long long)size, (unsigned long long)expected);
    if (size > expected || size > TG_MAX_INDEX_SIZE ||
        header->checksum != tg_index_checksum(header, size))
        return TG_FAIL(err, TG_ERROR_FORMAT, "the index is damaged");
    return TG_OK;
}

static tg_index index_over(const tg_index_header *header)
{
    const char *sections[TG_SECTIONS], *at = (const char *)(header + 1);
    for (int i = 0; i < TG_SECTIONS; at += tg_padded_size(header->sizes[i++]))
        sections[i] = at;
    return (tg_index){header,
                      (const tg_index_row *)sections[TG_SECTION_ROWS],
                      (const tg_source_row *)sections[TG_SECTION_SOURCES],
                      sections[TG_SECTION_BLOCKS],
                      sections[TG_SECTION_BLOCKS] + header->sizes[TG_SECTION_BLOCKS],
                      (const tg_event *)sections[TG_SECTION_EVENTS],
                      sections[TG_SECTION_RECORDS],
                      sections[TG_SECTION_TEXTS],
                      (int32_t)(header->sizes[TG_SECTION_ROWS] / sizeof(tg_index_row)),
                      (int32_t)(header->sizes[TG_SECTION_SOURCES] / sizeof(tg_source_row))};
}

static bool are_texts(const tg_index *index, const tg_text_id *ids, size_t count)
{
    tg_text_id largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = TG_MAX(largest, ids[i]);
    return largest < index->header->sizes[TG_SECTION_TEXTS];
}

static bool is_side(int32_t length)
{
    return length >= 1 && length <= TG_MAX_SIDE;
}

/* Rows share no events and no records, so that work on an index is in proportion to its size. */
static bool are_rows_sound(const tg_index *index)
{
    const uint32_t *sizes = index->header->sizes;
    uint64_t events = 0, records = 0;
    for (const tg_index_row *row = index->rows; row < index->rows + index->game_count; row++) {
        if (row->first_event != events || row->record != records)
            return false;
        events += row->event_count;
        records += (row->record_size + (uint64_t)3) / 4 * 4;
        if (events * sizeof(tg_event) > sizes[TG_SECTION_EVENTS] ||
            records > sizes[TG_SECTION_RECORDS] || !are_texts(index, row->texts, TG_ROW_TEXTS) ||
            (row->event_count && !(is_side(row->width) && is_side(row->height))) ||
            row->winner > TG_WHITE || row->outcome > TG_OUTCOME_NO_RESULT || row->source < 0 ||
            row->source >= index->source_count || row->day > 99999999)
            return false;
        if (!row->sgf_size && !are_texts(index, (const tg_text_id *)(index->records + row->record),
                                         row->record_size / sizeof(tg_text_id)))
            return false;
    }
    return true;
}

static bool are_sources_sound(const tg_index *index)
{
    int64_t games = 0;
    for (int32_t i = 0; i < index->source_count; i++) {
        const tg_source_row *source = &index->sources[i];
        if (source->first_game != games || source->game_count < 0 ||
            !are_texts(index, &source->name, 1) || !are_texts(index, &source->stamp, 1))
            return false;
        games += source->game_count;
    }
    return games == index->game_count;
}

static bool are_blocks_sound(const tg_index *index)
{
    for (const char *at = index->blocks; at < index->blocks_end;) {
        const tg_game_block *block = (const tg_game_block *)at;
        size_t left = (size_t)(index->blocks_end - at);
        if (left < sizeof *block || !is_side(block->width) || !is_side(block->height) ||
            left < tg_block_size(block->width, block->height) || block->game_count > TG_BLOCK_GAMES)
            return false;
        for (uint32_t i = 0; i < block->game_count; i++)
            if (block->games[i] < 0 || block->games[i] >= index->game_count)
                return false;
        at += tg_block_size(block->width, block->height);
    }
    return true;
}

tg_status tg_index_open(tg_index **out, const void *bytes, size_t size, tg_error *err)
{
    *out = NULL;
    if (!tg_looks_like_index(bytes, size))
        return TG_FAIL(err, TG_ERROR_FORMAT, "this is no index of tengen's");
    if ((uintptr_t)bytes % sizeof(uint64_t))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "an index must start at a multiple of eight bytes");
    tg_status status = check_header(bytes, size, err);
    if (status)
        return status;
    tg_index index = index_over(bytes);
    if (!are_texts(&index, &index.header->note, 1) ||
        index.texts[index.header->sizes[TG_SECTION_TEXTS] - 1] || !are_rows_sound(&index) ||
        !are_sources_sound(&index) || !are_blocks_sound(&index))
        return TG_FAIL(err, TG_ERROR_FORMAT, "the index is damaged");
    if (!(*out = TG_NEW(tg_index, 1)))
        return TG_FAIL_MEMORY(err);
    **out = index;
    return TG_OK;
}

void tg_index_free(tg_index *index)
{
    tg_free(index);
}

const char *tg_index_note(const tg_index *index)
{
    return index->texts + index->header->note;
}

int32_t tg_index_source_count(const tg_index *index)
{
    return index->source_count;
}

tg_index_source tg_index_source_at(const tg_index *index, int32_t source)
{
    const tg_source_row *row = &index->sources[source];
    return (tg_index_source){index->texts + row->name, index->texts + row->stamp, row->first_game,
                             row->game_count};
}

int32_t tg_index_game_count(const tg_index *index)
{
    return index->game_count;
}

tg_indexed_game tg_index_game(const tg_index *index, int32_t game)
{
    const tg_index_row *row = &index->rows[game];
    const tg_text_id *texts = row->texts;
    tg_game_info info = {.black = tg_index_text(index, texts[TG_TEXT_BLACK]),
                         .white = tg_index_text(index, texts[TG_TEXT_WHITE]),
                         .black_rank = tg_index_text(index, texts[TG_TEXT_BLACK_RANK]),
                         .white_rank = tg_index_text(index, texts[TG_TEXT_WHITE_RANK]),
                         .black_team = tg_index_text(index, texts[TG_TEXT_BLACK_TEAM]),
                         .white_team = tg_index_text(index, texts[TG_TEXT_WHITE_TEAM]),
                         .event = tg_index_text(index, texts[TG_TEXT_EVENT]),
                         .name = tg_index_text(index, texts[TG_TEXT_NAME]),
                         .date = tg_index_text(index, texts[TG_TEXT_DATE]),
                         .result = tg_index_text(index, texts[TG_TEXT_RESULT]),
                         .board = index->texts + texts[TG_TEXT_BOARD],
                         .width = row->width,
                         .height = row->height,
                         .day = row->day,
                         .handicap = row->handicap,
                         .move_count = row->move_count,
                         .has_komi = row->has_komi,
                         .komi = row->komi,
                         .outcome = {row->outcome, row->winner, row->margin}};
    return (tg_indexed_game){info, row->source, index->texts + texts[TG_TEXT_MEMBER], row->number,
                             row->fingerprint};
}

bool tg_index_game_passes(const tg_index *index, int32_t game, const tg_filter *filter)
{
    if (tg_filter_is_empty(filter))
        return true;
    tg_indexed_game found = tg_index_game(index, game);
    return tg_filter_accepts_info(filter, &found.info);
}
