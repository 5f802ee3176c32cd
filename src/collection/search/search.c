/* Searching an index, a block of games at a time. A *place* is an image at an origin. Two tests
 * rule out most places of a game, and tg_follow_place() decides those that are left. */
#include "collection/search/search.h"

#include <string.h>

#include "base/compiler.h"
#include "collection/filter.h"

enum {
    /* With more places left than this, a table of a game's times repays its making. */
    PLACES_WORTH_A_TABLE = 12,
    TESTED_EMPTY_POINTS = 24,
    LONG_GAME = 2000,      /* events, past which a search can be stopped within one game */
    PLACE_IMAGE_SHIFT = 12 /* a place is its image's number, shifted by this, and its origin */
};

typedef struct search {
    const tg_index *index;
    const tg_search_options *options;
    uint64_t excepted; /* the fingerprint of the game that is left out, if there is one */
    tg_images images;
    tg_match_tally tally;

    /* For the board of the latest block. */
    int32_t width, height;
    bool fits;
    struct {
        tg_cell first, last;                       /* its origins */
        uint16_t words[TG_MAX_SIDE * TG_MAX_SIDE]; /* of its stones in `ever`, from the origin's */
    } on_board[TG_IMAGES];

    /* The places that are left in each game of the block. */
    uint16_t *places;
    int32_t place_capacity, most_places, place_counts[TG_BLOCK_GAMES];

    /* For the latest game, the number of the first event with some flags at some site. Events are
     * entered whatever their flags, which spares a branch. Only two kinds of entry are read:
     * under TG_EVENT_ADDS and a colour, the first such stone, where there is known to be one; and
     * under TG_EVENT_LASTS, the stone that lasts, or UINT32_MAX. */
    uint32_t first_stone[2 * TG_EVENT_ADDS];
    uint32_t last_stone[TG_EVENT_LASTS + TG_SITES];

    /* The matches of the latest game, and by core and site the number of each + 1, or 0. */
    tg_match *matches;
    int32_t match_capacity, match_count;
    uint16_t match_at[TG_IMAGES * TG_SITES];
} search;

static bool is_patterns_board(const tg_pattern *pattern, int32_t width, int32_t height)
{
    return pattern->on_any_board ||
           (pattern->board.column == width && pattern->board.row == height) ||
           (pattern->board.column == height && pattern->board.row == width);
}

static bool use_board(search *s, int32_t width, int32_t height)
{
    s->width = width;
    s->height = height;
    s->most_places = 0;
    for (int i = 0; i < s->images.count; i++) {
        const tg_image *image = &s->images.images[i];
        tg_cell *first = &s->on_board[i].first, *last = &s->on_board[i].last;
        tg_span_places(&image->across, width, &first->column, &last->column);
        tg_span_places(&image->down, height, &first->row, &last->row);
        s->most_places +=
            TG_MAX(last->column - first->column + 1, 0) * TG_MAX(last->row - first->row + 1, 0);
        for (int32_t k = 0; k < image->stone_count; k++) {
            tg_cell cell = tg_event_cell(image->sites[k]);
            int32_t plane = image->sites[k] & TG_EVENT_WHITE ? height : 0;
            s->on_board[i].words[k] = (uint16_t)((plane + cell.row) * width + cell.column);
        }
    }
    s->fits = s->most_places && is_patterns_board(s->images.pattern, width, height);
    return !s->fits || (TG_RESERVE(s->places, s->place_capacity, s->most_places * TG_BLOCK_GAMES) &&
                        TG_RESERVE(s->matches, s->match_capacity, s->most_places));
}

/* A bit for each game of the block that is to be searched. */
static uint64_t wanted_games(search *s, const tg_game_block *block)
{
    uint64_t wanted = 0;
    bool takes_all = tg_filter_is_empty(s->options->filter) && !s->options->except;
    for (uint32_t i = 0; i < block->game_count; i++) {
        int32_t game = block->games[i];
        if (takes_all ||
            (!(s->options->except && s->index->rows[game].fingerprint == s->excepted) &&
             tg_index_game_passes(s->index, game, s->options->filter))) {
            wanted |= (uint64_t)1 << i;
            s->tally.result.searched++;
        }
    }
    return wanted;
}

/* The first test: each stone of the image must be there at some time. It looks at whether any game
 * is left only now and then, since that branch is hard to predict. */
static inline uint64_t games_with_stones(const uint64_t *ever, const uint16_t *words, int32_t count,
                                         uint64_t games)
{
    for (int32_t k = 0; k < count && (k % 8 || games); k++)
        games &= ever[words[k]];
    return games;
}

static void list_places(search *s, const tg_game_block *block, uint64_t wanted)
{
    memset(s->place_counts, 0, sizeof s->place_counts);
    for (int i = 0; i < s->images.count; i++) {
        tg_cell first = s->on_board[i].first, last = s->on_board[i].last;
        for (int32_t row = first.row; row <= last.row; row++)
            for (int32_t column = first.column; column <= last.column; column++) {
                uint64_t games =
                    games_with_stones(&block->ever[row * s->width + column], s->on_board[i].words,
                                      s->images.images[i].stone_count, wanted);
                unsigned place = (unsigned)i << PLACE_IMAGE_SHIFT | tg_site_at(column, row);
                for (; games; games &= games - 1) {
                    int game = __builtin_ctzll(games);
                    s->places[game * s->most_places + s->place_counts[game]++] = (uint16_t)place;
                }
            }
    }
}

static void note_times(search *s, const tg_event *events, uint32_t count)
{
    for (int32_t row = 0; row < s->height; row++)
        memset(&s->last_stone[TG_EVENT_LASTS | tg_site_at(0, row)], 0xFF,
               (size_t)s->width * sizeof(uint32_t));
    while (count--) {
        s->first_stone[events[count] & (TG_EVENT_ADDS | TG_EVENT_WHITE | TG_EVENT_SITE)] = count;
        s->last_stone[events[count] & (TG_EVENT_LASTS | TG_EVENT_SITE)] = count;
    }
}

/* The second test: the image cannot stand before all its stones have come, nor once a stone that
 * lasts has filled one of its empty points. */
static inline bool may_stand(const search *s, const tg_image *image, unsigned origin)
{
    const uint32_t *first = s->first_stone + TG_EVENT_ADDS + origin;
    const uint32_t *last = s->last_stone + TG_EVENT_LASTS + origin;
    const uint16_t *site = image->sites;
    uint32_t complete = 0, filled = UINT32_MAX;
    for (const uint16_t *end = site + image->stone_count; site < end; site++)
        complete = TG_MAX(complete, first[*site]);
    for (int32_t i = 0; i < TG_MIN(image->empty_count, TESTED_EMPTY_POINTS); i++)
        filled = TG_MIN(filled, last[site[i]]);
    return complete <= filled;
}

static bool is_stopped(const search *s)
{
    return s->options->stop && tg_stop_is_raised(s->options->stop);
}

static uint16_t *number_of(search *s, const tg_match *match)
{
    return &s->match_at[(unsigned)match->image->core * TG_SITES + match->origin +
                        match->image->core_site];
}

/* Counts the latest of the matches. Of those that lie over the same stones, the one that stands
 * first is kept, and of those the one that is continued first. */
static void keep_match(search *s)
{
    const tg_match *match = &s->matches[s->match_count];
    uint16_t *number = number_of(s, match);
    if (!*number) {
        *number = (uint16_t)++s->match_count;
        return;
    }
    tg_match *kept = &s->matches[*number - 1];
    if (match->stands != kept->stands ? match->stands < kept->stands
                                      : match->next_at < kept->next_at)
        *kept = *match;
}

static void search_game(search *s, int32_t game, const uint16_t *places, int32_t count)
{
    const tg_index_row *row = &s->index->rows[game];
    const tg_event *events = s->index->events + row->first_event;
    uint32_t all_events = s->index->header->sizes[TG_SECTION_EVENTS] / sizeof(tg_event);
    tg_main_line line = {events, row->event_count, all_events - row->first_event};
    bool has_times = count > PLACES_WORTH_A_TABLE && s->images.images[0].stone_count;
    if (has_times)
        note_times(s, events, row->event_count);
    for (int32_t i = 0; i < count && !(row->event_count > LONG_GAME && is_stopped(s)); i++) {
        tg_match *match = &s->matches[s->match_count];
        match->image = &s->images.images[places[i] >> PLACE_IMAGE_SHIFT];
        match->origin = places[i] & TG_EVENT_SITE;
        if ((!has_times || may_stand(s, match->image, match->origin)) &&
            tg_follow_place(match, &line))
            keep_match(s);
    }
    for (int32_t i = 0; i < s->match_count; i++) {
        *number_of(s, &s->matches[i]) = 0;
        tg_tally_add(&s->tally, game, &s->matches[i]);
    }
    s->match_count = 0;
}

static void search_block(search *s, const tg_game_block *block)
{
    list_places(s, block, wanted_games(s, block));
    for (uint32_t i = 0; i < block->game_count; i++)
        if (s->place_counts[i])
            TG_PREFETCH(s->index->events + s->index->rows[block->games[i]].first_event);
    for (uint32_t i = 0; i < block->game_count; i++)
        if (s->place_counts[i])
            search_game(s, block->games[i], s->places + (size_t)s->most_places * i,
                        s->place_counts[i]);
}

static tg_status search_blocks(search *s, tg_error *err)
{
    for (const char *at = s->index->blocks; at < s->index->blocks_end && !is_stopped(s);) {
        const tg_game_block *block = (const tg_game_block *)at;
        at += tg_block_size(block->width, block->height);
        if ((block->width != s->width || block->height != s->height) &&
            !use_board(s, block->width, block->height))
            return TG_FAIL_MEMORY(err);
        if (s->fits)
            search_block(s, block);
    }
    return is_stopped(s) ? TG_FAIL(err, TG_ERROR_STATE, "the search was stopped") : TG_OK;
}

tg_status tg_index_search(tg_search_result **out, const tg_index *index, const tg_pattern *pattern,
                          const tg_search_options *options, tg_error *err)
{
    static const tg_search_options defaults = {0};
    *out = NULL;
    options = options ? options : &defaults;
    tg_status status = tg_pattern_check(pattern, err);
    if (status)
        return status;
    if (options->next != TG_EMPTY && options->next != TG_BLACK && options->next != TG_WHITE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the next to play is Black, White or either");
    search *s = TG_NEW(search, 1);
    if (!s)
        return TG_FAIL_MEMORY(err);
    s->index = s->tally.index = index;
    s->options = options;
    s->excepted = options->except ? tg_record_fingerprint(options->except) : 0;
    s->tally.images = &s->images;
    s->tally.next = options->next;
    tg_images_make(&s->images, pattern, options);
    status = search_blocks(s, err);
    if (!status && !(*out = tg_tally_finish(&s->tally)))
        status = TG_FAIL_MEMORY(err);
    tg_tally_release(&s->tally);
    tg_free(s->matches);
    tg_free(s->places);
    tg_free(s);
    return status;
}
