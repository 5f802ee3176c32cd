/* A playout answers the last move if it can: first an atari, then a chain short of liberties, the
 * vital point of an eye, and good shape. Failing those it plays anywhere. Each kind of answer is
 * skipped now and then, so that no mistake of these rules is made every time. */
#include "eval/playout.h"

#include <string.h>

#include "eval/fights.h"
#include "eval/lean_play.h"
#include "rules/game.h"

/* How often each kind of answer is looked for, in 256ths. */
enum {
    ATARI_RATE = 235,
    SQUEEZE_RATE = 128,
    VITAL_POINT_RATE = 200,
    SHAPE_RATE = 235,
    EARLIER_SHAPE_RATE = 128
};

enum {
    MOST_LINES_TO_TWO = 4
};

tg_playout *tg_playout_new(const tg_graph *graph)
{
    tg_playout *playout = TG_NEW(tg_playout, 1);
    if (playout && (playout->board = tg_lean_new(graph)) &&
        (playout->scratch = tg_lean_new(graph)) &&
        (playout->first_player = TG_NEW(uint8_t, graph->size)) &&
        (playout->ownership = TG_NEW(float, graph->size)) &&
        (playout->work = TG_NEW(int32_t, 2 * playout->board->site_count)))
        return playout;
    tg_playout_free(playout);
    return NULL;
}

void tg_playout_free(tg_playout *playout)
{
    if (!playout)
        return;
    tg_lean_free(playout->board);
    tg_lean_free(playout->scratch);
    tg_free(playout->first_player);
    tg_free(playout->ownership);
    tg_free(playout->work);
    tg_free(playout);
}

/* The site of a step's stone, if that still stands. */
static tg_site site_played(const tg_lean *board, const tg_entry *step)
{
    if (!tg_entry_is_play(step) || board->at[board->site_of[step->point]].colour != step->colour)
        return TG_NO_SITE;
    return board->site_of[step->point];
}

void tg_playout_load(tg_playout *playout, const tg_game *game)
{
    tg_lean *board = playout->board;
    const tg_entry *top = tg_history_top(game);
    tg_lean_load(board, game->position);
    playout->to_move = top->to_move;
    playout->first_capture = game->rules.first_capture;
    playout->last = site_played(board, top);
    playout->before_last = playout->last ? site_played(board, top - 1) : TG_NO_SITE;
    if (playout->last && top->change_count == 2 && tg_lean_chain_size(board, playout->last) == 1 &&
        tg_open_count(board->at[playout->last].open) == 1)
        board->ko = tg_lean_last_liberty(board, playout->last);
}

static tg_site pick(tg_playout *playout, const tg_shortlist *list)
{
    return list->count ? list->sites[tg_random_below(&playout->random, list->count)] : TG_NO_SITE;
}

static void list_capture(const tg_lean *board, tg_site stone, tg_colour colour, tg_shortlist *out)
{
    tg_site capture = tg_lean_last_liberty(board, stone);
    if (tg_can_play(board, capture, colour))
        tg_shortlist_add(out, capture);
}

static void answer_atari(tg_playout *playout, tg_shortlist *out)
{
    const tg_lean *board = playout->board;
    if (tg_lean_in_atari(board, playout->last))
        list_capture(board, playout->last, playout->to_move, out);
    if (out->count && playout->first_capture)
        return;
    TG_EACH_ADJACENT (q, board, playout->last)
        if (tg_lean_holds_atari(board, q, playout->to_move))
            tg_list_rescues(board, q, playout->scratch, out);
}

/* A chain that the opponent has left in atari, next to one's own last move. */
static void follow_up_atari(tg_playout *playout, tg_shortlist *out)
{
    const tg_lean *board = playout->board;
    TG_EACH_ADJACENT (q, board, playout->before_last)
        if (tg_lean_holds_atari(board, q, tg_opponent(playout->to_move)) &&
            (playout->first_capture || !tg_is_laddered(board, q, playout->scratch)))
            list_capture(board, q, playout->to_move, out);
}

/* Whether a site holds a stone of this colour with exactly two liberties. More than a few lines to
 * two points are rare, and not worth a walk round every big chain. */
static inline bool has_two_liberties(const tg_lean *board, tg_site site, tg_colour colour,
                                     tg_shortlist *liberties)
{
    uint32_t lines = tg_open_count(tg_lean_open(board, site)) * (board->at[site].colour == colour);
    return lines - 2 <= MOST_LINES_TO_TWO - 2 && tg_list_liberties(board, site, 3, liberties) == 2;
}

static void answer_squeeze(tg_playout *playout, tg_shortlist *out)
{
    const tg_lean *board = playout->board;
    tg_shortlist liberties;
    if (has_two_liberties(board, playout->last, tg_opponent(playout->to_move), &liberties))
        tg_list_ataris(board, playout->last, &liberties, out);
    TG_EACH_ADJACENT (q, board, playout->last)
        if (has_two_liberties(board, q, playout->to_move, &liberties))
            tg_list_defences(board, q, &liberties, out);
}

/* A quick test that spares most searches for the bounds of a region. */
static inline bool may_be_in_eye(const tg_lean *board, tg_site site, tg_colour intruder)
{
    const tg_plot *plot = &board->at[site];
    unsigned sides = tg_sides_of(plot->around, intruder);
    bool is_in_open = board->ring && plot->around >> 8 == 0;
    return (plot->colour == TG_EMPTY) & (plot->open != 0) & !sides & !is_in_open;
}

static void answer_eye(tg_playout *playout, tg_shortlist *out)
{
    const tg_lean *board = playout->board;
    TG_EACH_ADJACENT (q, board, playout->last) {
        if (!may_be_in_eye(board, q, playout->to_move))
            continue;
        tg_site vital = tg_vital_point(board, q, tg_opponent(playout->to_move));
        if (vital)
            tg_shortlist_add(out, vital);
    }
}

/* Two rings fit the list, so there is no test for room, and none for a site that is in both. */
static void list_shapes(tg_playout *playout, tg_site centre, tg_shortlist *out)
{
    const tg_lean *board = playout->board;
    if (!board->ring) {
        TG_EACH_ADJACENT (q, board, centre)
            if (board->at[q].colour == TG_EMPTY && tg_is_contact(board, q))
                tg_shortlist_add(out, q);
        return;
    }
    int32_t count = out->count;
    for (int i = 0; i < TG_RING; i++) {
        tg_site site = out->sites[count] = board->ring[centre][i];
        unsigned ring = board->at[site].around & -(unsigned)(board->at[site].colour == TG_EMPTY);
        count += tg_is_good_ring(&playout->shapes, ring, playout->to_move);
    }
    out->count = count;
}

/* Shapes are listed by their looks alone; only the one that is drawn needs to be read. */
TG_KERNEL tg_site pick_shape(tg_playout *playout, tg_shortlist *list, bool padded)
{
    while (list->count) {
        int32_t at = tg_random_below(&playout->random, list->count);
        tg_site site = list->sites[at];
        if (tg_lean_is_playable(playout->board, site, playout->to_move, padded) &&
            !tg_self_atari_size(playout->board, site, playout->to_move))
            return site;
        list->sites[at] = list->sites[--list->count];
    }
    return TG_NO_SITE;
}

TG_KERNEL tg_site answer(tg_playout *playout, bool padded)
{
    uint64_t dice = tg_random_next(&playout->random); /* a byte for each kind of answer */
    tg_shortlist found;
    found.count = 0;
    if ((uint8_t)dice < ATARI_RATE || playout->first_capture) {
        follow_up_atari(playout, &found);
        answer_atari(playout, &found);
    }
    if (!found.count && (uint8_t)(dice >> 8) < SQUEEZE_RATE)
        answer_squeeze(playout, &found);
    if (!found.count && (uint8_t)(dice >> 16) < VITAL_POINT_RATE)
        answer_eye(playout, &found);
    if (found.count || (uint8_t)(dice >> 24) >= SHAPE_RATE)
        return pick(playout, &found);
    list_shapes(playout, playout->last, &found);
    if (playout->before_last && (uint8_t)(dice >> 32) < EARLIER_SHAPE_RATE)
        list_shapes(playout, playout->before_last, &found);
    return pick_shape(playout, &found, padded);
}

static bool is_reckless(const tg_playout *playout, tg_site site)
{
    return playout->first_capture ? tg_self_atari_size(playout->board, site, playout->to_move) > 0
                                  : tg_is_blunder(playout->board, site, playout->to_move);
}

TG_KERNEL tg_site play_anywhere(tg_playout *playout, bool padded)
{
    const tg_lean *board = playout->board;
    uint32_t count = board->empty_count;
    uint32_t at = (uint32_t)tg_random_below(&playout->random, (int32_t)count);
    for (uint32_t left = count; left > 0; left--) {
        tg_site site = board->empties[at];
        if (tg_lean_is_playable(board, site, playout->to_move, padded) &&
            !is_reckless(playout, site))
            return site;
        at = at + 1 == count ? 0 : at + 1;
    }
    return TG_NO_SITE;
}

TG_KERNEL tg_colour play_to_end(tg_playout *playout, bool padded)
{
    tg_lean *board = playout->board;
    for (int32_t left = tg_lean_move_limit(board), passes = 0; passes < 2 && left > 0; left--) {
        tg_colour colour = playout->to_move;
        tg_site site = playout->last ? answer(playout, padded) : TG_NO_SITE;
        if (!site)
            site = play_anywhere(playout, padded);
        if (site) {
            uint32_t empty_before = board->empty_count;
            uint8_t *first_player = &playout->first_player[board->point_of[site]];
            *first_player = *first_player ? *first_player : (uint8_t)colour;
            tg_lean_play(board, site, colour, padded);
            if (playout->first_capture && board->empty_count >= empty_before)
                return colour;
        } else {
            board->ko = TG_NO_SITE;
        }
        passes = site ? 0 : passes + 1;
        playout->before_last = playout->last;
        playout->last = site;
        playout->to_move = tg_opponent(colour);
    }
    return TG_EMPTY;
}

tg_colour tg_playout_run(tg_playout *playout)
{
    static const float worth[] = {[TG_BLACK] = 1, [TG_WHITE] = -1};
    const tg_lean *board = playout->board;
    memset(playout->first_player, TG_EMPTY, (size_t)board->graph->size);
    tg_colour captor = board->stride ? play_to_end(playout, true) : play_to_end(playout, false);
    for (tg_point p = 0; p < board->graph->size; p++)
        playout->ownership[p] = worth[board->at[board->site_of[p]].colour];
    for (uint32_t i = 0; i < board->empty_count; i++)
        playout->ownership[board->point_of[board->empties[i]]] =
            worth[tg_lean_owner(board, board->empties[i])];
    return captor;
}
