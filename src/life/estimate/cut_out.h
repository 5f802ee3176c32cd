/* A network's opinion of the states of an area.
 *
 * A network plays for the whole board, so a problem in an empty corner does not interest it. The
 * area is therefore cut out onto a small board, inside a living wall of the attacker's, with a komi
 * that makes the target's life decide the game. Where the defender has stones just outside, the
 * fight may reach them, and the network sees the whole board instead. */
#ifndef TG_LIFE_ESTIMATE_CUT_OUT_H
#define TG_LIFE_ESTIMATE_CUT_OUT_H

#include <tengen/network.h>

#include "life/search/board.h"

typedef struct tg_cut_out tg_cut_out;

/* For the player to move. */
typedef struct tg_opinion {
    float value;                /* from -1 to 1: who will own the target's point */
    float policy[TG_MAX_SITES]; /* by site; adds up to 1 over the empty ones */
} tg_opinion;

/* The position must be on a grid, and the area have one target. Cut-outs with other symmetries err
 * differently. NULL without memory. */
tg_cut_out *tg_cut_out_new(const tg_network *network, const tg_position *position,
                           const tg_search_area *area, size_t memory, int symmetry);
void tg_cut_out_free(tg_cut_out *cut_out);

bool tg_cut_out_is_whole_board(const tg_cut_out *cut_out);

/* The opinion lasts until the next call. `before` is the state a move earlier, or NULL. Adds to
 * *nodes as many as take the same time. NULL without memory. */
const tg_opinion *tg_cut_out_ask(tg_cut_out *cut_out, const tg_state *before, const tg_state *state,
                                 int64_t *nodes);

#endif
