/* A playout answers the last move if it can: first an atari, then a chain short of liberties, the
 * vital point of an eye, and the 3x3 patterns. Failing those it plays anywhere. Each kind of answer
 * is skipped now and then, so that no mistake of these rules is made every time. */
#include "eval/playout.h"

#include <string.h>

#include "eval/fast_board_play.h"
#include "eval/playout_tactics.h"
#include "rules/game.h"

/* How often each kind of answer is looked for, in 256ths. */
enum {
    ATARI_RATE = 235,
    TWO_LIBERTIES_RATE = 128,
    VITAL_POINT_RATE = 200,
    PATTERN_RATE = 235,
    EARLIER_PATTERN_RATE = 128
};

enum {
    MOST_LINES_TO_TWO = 4
};

tg_playout *tg_playout_new(const tg_graph *graph)
{
    tg_playout *playout = TG_NEW(tg_playout, 1);
    if (playout && (playout->board = tg_fast_board_new(graph)) &&
        (playout->scratch = tg_fast_board_new(graph)) &&
        (playout->first_player = TG_NEW(uint8_t, graph->size)) &&
        (playout->ownership = TG_NEW(float, graph->size)) &&
        (playout->work = TG_NEW(int32_t, 2 * playout->board->vertex_count)))
        return playout;
    tg_playout_free(playout);
    return NULL;
}

void tg_playout_free(tg_playout *playout)
{
    if (!playout)
        return;
    tg_fast_board_free(playout->board);
    tg_fast_board_free(playout->scratch);
    tg_free(playout->first_player);
    tg_free(playout->ownership);
    tg_free(playout->work);
    tg_free(playout);
}

/* The vertex of a step's stone, if that still stands. */
static tg_vertex vertex_played(const tg_fast_board *board, const tg_history_step *step)
{
    if (!tg_step_is_play(step) || board->at[board->vertex_of[step->point]].colour != step->colour)
        return TG_NO_VERTEX;
    return board->vertex_of[step->point];
}

void tg_playout_load(tg_playout *playout, const tg_game *game)
{
    tg_fast_board *board = playout->board;
    const tg_history_step *top = tg_history_top(game);
    tg_fast_board_load(board, game->position);
    playout->to_move = top->to_move;
    playout->first_capture = game->rules.first_capture;
    playout->last = vertex_played(board, top);
    playout->before_last = playout->last ? vertex_played(board, top - 1) : TG_NO_VERTEX;
    if (playout->last && top->change_count == 2 && tg_fast_chain_size(board, playout->last) == 1 &&
        tg_pseudo_count(board->at[playout->last].pseudo) == 1)
        board->ko = tg_fast_last_liberty(board, playout->last);
}

static tg_vertex pick(tg_playout *playout, const tg_vertex_list *list)
{
    return list->count ? list->vertices[tg_random_below(&playout->random, list->count)]
                       : TG_NO_VERTEX;
}

static void list_capture(const tg_fast_board *board, tg_vertex stone, tg_colour colour,
                         tg_vertex_list *out)
{
    tg_vertex capture = tg_fast_last_liberty(board, stone);
    if (tg_can_play(board, capture, colour))
        tg_vertex_list_add(out, capture);
}

static void answer_atari(tg_playout *playout, tg_vertex_list *out)
{
    const tg_fast_board *board = playout->board;
    if (tg_fast_in_atari(board, playout->last))
        list_capture(board, playout->last, playout->to_move, out);
    if (out->count && playout->first_capture)
        return;
    TG_EACH_ADJACENT (q, board, playout->last)
        if (tg_fast_holds_atari(board, q, playout->to_move))
            tg_list_rescues(board, q, playout->scratch, out);
}

/* A chain that the opponent has left in atari, next to one's own last move. */
static void follow_up_atari(tg_playout *playout, tg_vertex_list *out)
{
    const tg_fast_board *board = playout->board;
    TG_EACH_ADJACENT (q, board, playout->before_last)
        if (tg_fast_holds_atari(board, q, tg_opponent(playout->to_move)) &&
            (playout->first_capture || !tg_is_laddered(board, q, playout->scratch)))
            list_capture(board, q, playout->to_move, out);
}

/* Whether a vertex holds a stone of this colour with exactly two liberties. More than a few lines
 * to two points are rare, and not worth a walk round every big chain. */
static inline bool has_two_liberties(const tg_fast_board *board, tg_vertex vertex, tg_colour colour,
                                     tg_vertex_list *liberties)
{
    uint32_t lines =
        tg_pseudo_count(tg_fast_pseudo(board, vertex)) * (board->at[vertex].colour == colour);
    return lines - 2 <= MOST_LINES_TO_TWO - 2 &&
           tg_list_liberties(board, vertex, 3, liberties) == 2;
}

static void answer_two_liberties(tg_playout *playout, tg_vertex_list *out)
{
    const tg_fast_board *board = playout->board;
    tg_vertex_list liberties;
    if (has_two_liberties(board, playout->last, tg_opponent(playout->to_move), &liberties))
        tg_list_ataris(board, playout->last, &liberties, out);
    TG_EACH_ADJACENT (q, board, playout->last)
        if (has_two_liberties(board, q, playout->to_move, &liberties))
            tg_list_defences(board, q, &liberties, out);
}

/* A quick test that spares most searches for the bounds of a region. */
static inline bool may_be_in_eye(const tg_fast_board *board, tg_vertex vertex, tg_colour intruder)
{
    const tg_vertex_state *state = &board->at[vertex];
    unsigned sides = tg_sides_of(state->around, intruder);
    bool is_in_open = board->ring && state->around >> 8 == 0;
    return (state->colour == TG_EMPTY) & (state->pseudo != 0) & !sides & !is_in_open;
}

static void answer_eye(tg_playout *playout, tg_vertex_list *out)
{
    const tg_fast_board *board = playout->board;
    TG_EACH_ADJACENT (q, board, playout->last) {
        if (!may_be_in_eye(board, q, playout->to_move))
            continue;
        tg_vertex vital = tg_vital_point(board, q, tg_opponent(playout->to_move));
        if (vital)
            tg_vertex_list_add(out, vital);
    }
}

/* Two rings fit the list, so there is no test for room, and none for a vertex that is in both. */
static void list_patterns(tg_playout *playout, tg_vertex centre, tg_vertex_list *out)
{
    const tg_fast_board *board = playout->board;
    if (!board->ring) {
        TG_EACH_ADJACENT (q, board, centre)
            if (board->at[q].colour == TG_EMPTY && tg_is_contact(board, q))
                tg_vertex_list_add(out, q);
        return;
    }
    int32_t count = out->count;
    for (int i = 0; i < TG_RING; i++) {
        tg_vertex vertex = out->vertices[count] = board->ring[centre][i];
        unsigned ring =
            board->at[vertex].around & -(unsigned)(board->at[vertex].colour == TG_EMPTY);
        count += tg_is_good_ring(&playout->patterns, ring, playout->to_move);
    }
    out->count = count;
}

/* Plays are listed by their pattern alone; only the one that is drawn is checked for self-atari. */
TG_ALWAYS_INLINE tg_vertex pick_pattern(tg_playout *playout, tg_vertex_list *list, bool padded)
{
    while (list->count) {
        int32_t at = tg_random_below(&playout->random, list->count);
        tg_vertex vertex = list->vertices[at];
        if (tg_fast_is_playable(playout->board, vertex, playout->to_move, padded) &&
            !tg_self_atari_size(playout->board, vertex, playout->to_move))
            return vertex;
        list->vertices[at] = list->vertices[--list->count];
    }
    return TG_NO_VERTEX;
}

TG_ALWAYS_INLINE tg_vertex answer(tg_playout *playout, bool padded)
{
    uint64_t dice = tg_random_next(&playout->random); /* a byte for each kind of answer */
    tg_vertex_list found;
    found.count = 0;
    if ((uint8_t)dice < ATARI_RATE || playout->first_capture) {
        follow_up_atari(playout, &found);
        answer_atari(playout, &found);
    }
    if (!found.count && (uint8_t)(dice >> 8) < TWO_LIBERTIES_RATE)
        answer_two_liberties(playout, &found);
    if (!found.count && (uint8_t)(dice >> 16) < VITAL_POINT_RATE)
        answer_eye(playout, &found);
    if (found.count || (uint8_t)(dice >> 24) >= PATTERN_RATE)
        return pick(playout, &found);
    list_patterns(playout, playout->last, &found);
    if (playout->before_last && (uint8_t)(dice >> 32) < EARLIER_PATTERN_RATE)
        list_patterns(playout, playout->before_last, &found);
    return pick_pattern(playout, &found, padded);
}

static bool is_reckless(const tg_playout *playout, tg_vertex vertex)
{
    return playout->first_capture ? tg_self_atari_size(playout->board, vertex, playout->to_move) > 0
                                  : tg_is_blunder(playout->board, vertex, playout->to_move);
}

TG_ALWAYS_INLINE tg_vertex play_anywhere(tg_playout *playout, bool padded)
{
    const tg_fast_board *board = playout->board;
    uint32_t count = board->empty_count;
    uint32_t at = (uint32_t)tg_random_below(&playout->random, (int32_t)count);
    for (uint32_t left = count; left > 0; left--) {
        tg_vertex vertex = board->empties[at];
        if (tg_fast_is_playable(board, vertex, playout->to_move, padded) &&
            !is_reckless(playout, vertex))
            return vertex;
        at = at + 1 == count ? 0 : at + 1;
    }
    return TG_NO_VERTEX;
}

TG_ALWAYS_INLINE tg_colour play_to_end(tg_playout *playout, bool padded)
{
    tg_fast_board *board = playout->board;
    for (int32_t left = tg_fast_move_limit(board), passes = 0; passes < 2 && left > 0; left--) {
        tg_colour colour = playout->to_move;
        tg_vertex vertex = playout->last ? answer(playout, padded) : TG_NO_VERTEX;
        if (!vertex)
            vertex = play_anywhere(playout, padded);
        if (vertex) {
            uint32_t empty_before = board->empty_count;
            uint8_t *first_player = &playout->first_player[board->point_of[vertex]];
            *first_player = *first_player ? *first_player : (uint8_t)colour;
            tg_fast_play(board, vertex, colour, padded);
            if (playout->first_capture && board->empty_count >= empty_before)
                return colour;
        } else {
            board->ko = TG_NO_VERTEX;
        }
        passes = vertex ? 0 : passes + 1;
        playout->before_last = playout->last;
        playout->last = vertex;
        playout->to_move = tg_opponent(colour);
    }
    return TG_EMPTY;
}

tg_colour tg_playout_run(tg_playout *playout)
{
    static const float ownership_of[] = {[TG_BLACK] = 1, [TG_WHITE] = -1};
    const tg_fast_board *board = playout->board;
    memset(playout->first_player, TG_EMPTY, (size_t)board->graph->size);
    tg_colour captor = board->stride ? play_to_end(playout, true) : play_to_end(playout, false);
    for (tg_point p = 0; p < board->graph->size; p++)
        playout->ownership[p] = ownership_of[board->at[board->vertex_of[p]].colour];
    for (uint32_t i = 0; i < board->empty_count; i++)
        playout->ownership[board->point_of[board->empties[i]]] =
            ownership_of[tg_fast_owner(board, board->empties[i])];
    return captor;
}
