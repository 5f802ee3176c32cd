/* The bytes of an index: a header, and then the sections in their order, each padded to eight
 * bytes. Numbers are in the byte order of the machine that wrote them. Browsers keep the only copy
 * of a collection in this form, so a later version must go on reading this one. */
#ifndef TG_COLLECTION_INDEX_FORMAT_H
#define TG_COLLECTION_INDEX_FORMAT_H

#include <tengen/index.h>

#define TG_INDEX_MAGIC "\x89TGINDEX"
#define TG_INDEX_BYTE_ORDER 0x01020304U

typedef enum tg_section {
    TG_SECTION_ROWS,    /* a tg_index_row for each game */
    TG_SECTION_SOURCES, /* a tg_source_row for each source */
    TG_SECTION_BLOCKS,  /* tg_game_blocks, one after another */
    TG_SECTION_EVENTS,  /* the main line of each game on a grid */
    TG_SECTION_RECORDS, /* the rest of each record, padded to four bytes: see records.c */
    TG_SECTION_TEXTS,   /* each with its terminator */
    TG_SECTIONS
} tg_section;

/* An offset in the texts. Equal texts have equal offsets, and 0 stands for NULL. */
typedef uint32_t tg_text_id;

typedef struct tg_index_header {
    char magic[8];
    uint32_t byte_order, version;
    uint32_t checksum; /* the CRC-32 of all that follows it */
    tg_text_id note;
    uint32_t sizes[TG_SECTIONS]; /* in bytes, without the padding */
} tg_index_header;

/* The texts of a tg_game_info, and the member. */
enum {
    TG_TEXT_BLACK,
    TG_TEXT_WHITE,
    TG_TEXT_BLACK_RANK,
    TG_TEXT_WHITE_RANK,
    TG_TEXT_BLACK_TEAM,
    TG_TEXT_WHITE_TEAM,
    TG_TEXT_EVENT,
    TG_TEXT_NAME,
    TG_TEXT_DATE,
    TG_TEXT_RESULT,
    TG_TEXT_BOARD,
    TG_TEXT_MEMBER,
    TG_ROW_TEXTS
};

/* What a search reads comes first. */
typedef struct tg_index_row {
    uint32_t first_event, event_count; /* there are none unless the board is a plain grid */
    int32_t day;
    uint8_t winner, outcome, width, height;
    tg_text_id texts[TG_ROW_TEXTS];
    uint64_t fingerprint;
    int32_t komi, margin, handicap, move_count, source, number;
    uint32_t record, record_size; /* its bytes among the records */
    uint32_t sgf_size;            /* if those are deflated SGF, of the text; else 0 */
    uint32_t has_komi;
} tg_index_row;

typedef struct tg_source_row {
    tg_text_id name, stamp;
    int32_t first_game, game_count;
} tg_source_row;

#define TG_BLOCK_GAMES 64

/* Games on one grid, with a bit for each. `ever` has a word for each point in reading order, for
 * Black and then for White: the games in which that colour ever has a stone there. So one AND for
 * each stone of a pattern rules a place out in nearly all of 64 games. */
typedef struct tg_game_block {
    uint16_t width, height;
    uint32_t game_count;
    int32_t games[TG_BLOCK_GAMES];
    uint64_t ever[];
} tg_game_block;

static inline size_t tg_block_size(int32_t width, int32_t height)
{
    return sizeof(tg_game_block) + 2 * sizeof(uint64_t) * (size_t)(width * height);
}

/* A main line is a run of events, each of which adds a stone, removes one, or does neither. The
 * last event of a move or a setup has TG_EVENT_ENDS, and only after such an event does a position
 * stand. A move's captures come before its stone, so that most moves need no event beyond it:
 *
 *   ENDS and ADDS    a board play
 *   ENDS alone       a suicide at that site, a pass, or the end of a setup
 *   ADDS alone       a stone that is set up, or that a suicide will remove
 *   neither          a stone of that colour is removed */
typedef uint16_t tg_event;

enum {
    TG_SITE_BITS = 6, /* a site is a row, shifted by this, and a column */
    TG_SITE_MASK = 0x3F,
    TG_SITES = 0x1000,
    TG_SITE_PASS = 0xFFF,
    TG_SITE_SETUP = 0xFFE,
    TG_EVENT_SITE = 0xFFF,
    TG_EVENT_WHITE = 0x1000,
    TG_EVENT_ADDS = 0x2000,
    TG_EVENT_ENDS = 0x4000,
    TG_EVENT_LASTS = 0x8000 /* the stone that it adds is never removed */
};

static inline unsigned tg_site_at(int32_t column, int32_t row)
{
    return (unsigned)(row << TG_SITE_BITS | column);
}

static inline tg_cell tg_event_cell(unsigned event)
{
    return (tg_cell){(int32_t)(event & TG_SITE_MASK),
                     (int32_t)(event >> TG_SITE_BITS & TG_SITE_MASK)};
}

static inline tg_colour tg_event_colour(unsigned event)
{
    return event & TG_EVENT_WHITE ? TG_WHITE : TG_BLACK;
}

static inline bool tg_event_is_move(unsigned event)
{
    return ((event & TG_EVENT_ENDS) != 0) & ((event & TG_EVENT_SITE) != TG_SITE_SETUP);
}

/* An open index. Every offset in it has been checked. */
struct tg_index {
    const tg_index_header *header;
    const tg_index_row *rows;
    const tg_source_row *sources;
    const char *blocks, *blocks_end;
    const tg_event *events;
    const char *records, *texts;
    int32_t game_count, source_count;
};

static inline const char *tg_index_text(const tg_index *index, tg_text_id id)
{
    return id ? index->texts + id : NULL;
}

/* The year of a row's game, or -1. */
static inline int32_t tg_row_year(const tg_index_row *row)
{
    return row->day < 0 ? -1 : row->day / 10000;
}

static inline size_t tg_padded_size(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

uint32_t tg_index_checksum(const void *bytes, size_t size);

#endif
