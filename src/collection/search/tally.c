/* Adding up matches: a hit for each game, and the continuations with their players and years. */
#include <stdlib.h>

#include "base/compiler.h"
#include "collection/filter.h"
#include "collection/search/search.h"

/* A key of the years is a continuation's index + 1, shifted by this, and a year, which has four
 * digits. The years of the hits are under 0. */
#define OWNER_SHIFT 16

typedef struct answer {
    tg_search_result view; /* first, so that the public pointer casts to this */
    tg_hit *hits;
    tg_continuation *continuations;
    tg_year_count *years;
} answer;

static tg_colour swapped_if(bool is_swapped, tg_colour colour)
{
    return is_swapped ? tg_opponent(colour) : colour;
}

/* The player is in the game's own colours. */
static void add_outcome(tg_outcomes *outcomes, const tg_index_row *row, tg_colour player)
{
    outcomes->count++;
    outcomes->wins += row->winner == player;
    outcomes->losses += row->winner == tg_opponent(player);
}

static void count_year(tg_match_tally *tally, uint32_t owner, const tg_index_row *row)
{
    if (tg_row_year(row) >= 0)
        tg_counter_add(&tally->years, owner << OWNER_SHIFT | (uint32_t)tg_row_year(row));
}

/* Its index + 1, or 0 without memory. */
static int16_t continuation_of(tg_match_tally *tally, tg_local_move move)
{
    int16_t *at =
        &tally->continuation_at[move.colour - 1][tg_site_at(move.cell.column, move.cell.row)];
    int32_t *count = &tally->result.continuation_count;
    if (*at)
        return *at;
    if (!TG_RESERVE(tally->continuations, tally->continuation_capacity, *count + 1) ||
        !TG_RESERVE(tally->players, tally->players_capacity, *count + 1)) {
        tally->failed = true;
        return 0;
    }
    tally->players[*count] = (tg_counter){0};
    tg_continuation *added = &tally->continuations[*count];
    *added = (tg_continuation){.colour = move.colour};
    added->point_count = tg_images_same_points(tally->images, move.cell, added->points);
    return *at = (int16_t)++ * count;
}

TG_NOINLINE static tg_move_reading read_move(tg_match_tally *tally, const tg_match *match)
{
    const tg_image *image = match->image;
    tg_local_move move = {
        tg_symmetry_source(tally->images->extent, tg_event_cell(match->next_site), image->symmetry),
        swapped_if(image->is_swapped, match->next), image->is_swapped};
    move = tg_images_merge(tally->images, move);
    if (tally->next && move.colour != tally->next)
        return (tg_move_reading){-1};
    return (tg_move_reading){continuation_of(tally, move), move.is_swapped};
}

/* The same few moves come again and again, so each is read once. */
static tg_move_reading reading_of(tg_match_tally *tally, const tg_match *match)
{
    const tg_image *image = match->image;
    if (!match->next)
        return (tg_move_reading){tally->next ? -1 : 0, image->is_swapped};
    int32_t area = image->across.length * image->down.length;
    if (!tally->readings && !(tally->readings = TG_NEW(tg_move_reading, 2 * TG_IMAGES * area))) {
        tally->failed = true;
        return (tg_move_reading){-1};
    }
    tg_cell cell = tg_event_cell(match->next_site);
    ptrdiff_t point =
        (image - tally->images->images) * area + cell.row * image->across.length + cell.column;
    tg_move_reading *reading = &tally->readings[2 * point + (match->next == TG_WHITE)];
    if (!reading->continuation)
        *reading = read_move(tally, match);
    return *reading;
}

static void add_continuation(tg_match_tally *tally, const tg_index_row *row, const tg_match *match,
                             uint32_t owner)
{
    tg_continuation *continuation = &tally->continuations[owner - 1];
    add_outcome(&continuation->outcomes, row, match->next);
    continuation->after_tenuki += match->tenuki != TG_EMPTY;
    count_year(tally, owner, row);
    tg_text_id name = row->texts[match->next == TG_BLACK ? TG_TEXT_BLACK : TG_TEXT_WHITE];
    tg_counter_add(&tally->players[owner - 1], name);
    tally->failed |= tally->players[owner - 1].failed;
}

/* Keeps the earliest match of a game. */
static void add_hit(tg_match_tally *tally, int32_t game, const tg_match *match,
                    tg_move_reading reading)
{
    int32_t *count = &tally->result.hit_count;
    bool is_new = !*count || tally->hits[*count - 1].game != game;
    if (!is_new && match->stands >= tally->hit_stands)
        return;
    if (is_new && !TG_RESERVE(tally->hits, tally->hit_capacity, *count + 1)) {
        tally->failed = true;
        return;
    }
    *count += is_new;
    tally->hit_stands = match->stands;
    const tg_event *events = tally->index->events + tally->index->rows[game].first_event;
    int32_t number = 0;
    for (uint32_t i = 0; i < match->stands; i++)
        number += tg_event_is_move(events[i]);
    const tg_continuation *next =
        reading.continuation ? &tally->continuations[reading.continuation - 1] : NULL;
    tg_cell first = tg_event_cell(match->origin);
    tally->hits[*count - 1] = (tg_hit){
        game,
        number,
        {first.column, first.row},
        {first.column + match->image->across.length - 1, first.row + match->image->down.length - 1},
        reading.is_swapped,
        {next ? next->points[0] : TG_NO_POINT, next ? next->colour : TG_EMPTY}};
}

void tg_tally_add(tg_match_tally *tally, int32_t game, const tg_match *match)
{
    const tg_index_row *row = &tally->index->rows[game];
    tg_move_reading reading = reading_of(tally, match);
    if (reading.continuation < 0)
        return;
    tally->result.matches++;
    if (match->tenuki)
        add_outcome(&tally->result.tenuki[swapped_if(reading.is_swapped, match->tenuki) - 1], row,
                    match->tenuki);
    if (reading.continuation)
        add_continuation(tally, row, match, (uint32_t)reading.continuation);
    add_hit(tally, game, match, reading);
}

static bool is_more_frequent(tg_player_count a, tg_player_count b)
{
    return a.count != b.count ? a.count > b.count : a.name < b.name;
}

static void list_players(tg_player_count *listed, tg_counter *counter, const tg_index *index)
{
    tg_counter_close(counter);
    for (size_t i = 0; i < counter->key_count; i++) {
        tg_player_count player = {index->texts + counter->slots[i].key, counter->slots[i].count};
        if (!is_more_frequent(player, listed[TG_LISTED_PLAYERS - 1]) ||
            !tg_is_players_name(player.name))
            continue;
        for (int k = 0; k < TG_LISTED_PLAYERS && player.name; k++)
            if (is_more_frequent(player, listed[k])) {
                tg_player_count next = listed[k];
                listed[k] = player;
                player = next;
            }
    }
}

static int compare_keys(const void *first, const void *second)
{
    const tg_counted_key *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static void list_years(tg_match_tally *tally, tg_year_count *years)
{
    tg_counter_close(&tally->years);
    if (tally->years.key_count)
        qsort(tally->years.slots, tally->years.key_count, sizeof(tg_counted_key), compare_keys);
    for (size_t i = 0; i < tally->years.key_count; i++) {
        tg_counted_key counted = tally->years.slots[i];
        uint32_t owner = counted.key >> OWNER_SHIFT;
        tg_continuation *of = owner ? &tally->continuations[owner - 1] : NULL;
        years[i] = (tg_year_count){(uint16_t)counted.key, counted.count};
        if (!(*(of ? &of->year_count : &tally->result.year_count))++)
            *(of ? &of->years : &tally->result.years) = &years[i];
    }
}

static int compare_continuations(const void *first, const void *second)
{
    const tg_continuation *a = first, *b = second;
    if (a->outcomes.count != b->outcomes.count)
        return a->outcomes.count > b->outcomes.count ? -1 : 1;
    return a->colour != b->colour ? (int)a->colour - (int)b->colour : a->points[0] - b->points[0];
}

static int compare_hits(const void *first, const void *second)
{
    return ((const tg_hit *)first)->game - ((const tg_hit *)second)->game;
}

/* Blocks of different boards are mixed, so their hits may be out of order. */
static void sum_hits(tg_match_tally *tally)
{
    bool is_in_order = true;
    for (int32_t i = 0; i < tally->result.hit_count; i++) {
        const tg_hit *hit = &tally->hits[i];
        const tg_index_row *row = &tally->index->rows[hit->game];
        add_outcome(&tally->result.games, row, swapped_if(hit->is_swapped, TG_BLACK));
        count_year(tally, 0, row);
        is_in_order &= !i || hit[-1].game < hit->game;
    }
    if (!is_in_order)
        qsort(tally->hits, (size_t)tally->result.hit_count, sizeof(tg_hit), compare_hits);
}

tg_search_result *tg_tally_finish(tg_match_tally *tally)
{
    sum_hits(tally);
    if (tally->failed || tally->years.failed)
        return NULL;
    answer *made = TG_NEW(answer, 1);
    if (!made || !(made->years = TG_NEW(tg_year_count, tally->years.key_count))) {
        tg_free(made);
        return NULL;
    }
    for (int32_t i = 0; i < tally->result.continuation_count; i++)
        list_players(tally->continuations[i].players, &tally->players[i], tally->index);
    list_years(tally, made->years);
    if (tally->continuations)
        qsort(tally->continuations, (size_t)tally->result.continuation_count,
              sizeof(tg_continuation), compare_continuations);
    made->view = tally->result;
    made->view.hits = made->hits = tally->hits;
    made->view.continuations = made->continuations = tally->continuations;
    tally->hits = NULL;
    tally->continuations = NULL;
    return &made->view;
}

void tg_tally_release(tg_match_tally *tally)
{
    tg_free(tally->hits);
    tg_free(tally->continuations);
    tg_free(tally->readings);
    tg_free(tally->years.slots);
    for (int32_t i = 0; i < tally->result.continuation_count; i++)
        tg_free(tally->players[i].slots);
    tg_free(tally->players);
}

void tg_search_result_free(tg_search_result *result)
{
    answer *made = (answer *)result;
    if (!made)
        return;
    tg_free(made->hits);
    tg_free(made->continuations);
    tg_free(made->years);
    tg_free(made);
}
