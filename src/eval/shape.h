/* Good shape: the hanes, cuts and blocks with which players answer a stone at close quarters. */
#ifndef TG_EVAL_SHAPE_H
#define TG_EVAL_SHAPE_H

#include "eval/lean.h"

/* What is known of each colouring of a ring, two bits a point. It starts as zeros, and is filled in
 * as rings are met: a game meets few of them. */
typedef struct tg_shape_memo {
    uint8_t good_for[1 << 2 * TG_RING]; /* colours, and a bit for "known" */
} tg_shape_memo;

uint8_t tg_judge_ring(unsigned ring);

/* On a board without diagonals: whether a play touches both colours. */
bool tg_is_contact(const tg_lean *board, tg_site site);

static inline bool tg_is_good_ring(tg_shape_memo *memo, unsigned ring, tg_colour colour)
{
    if (!memo->good_for[ring])
        memo->good_for[ring] = tg_judge_ring(ring);
    return memo->good_for[ring] & colour;
}

static inline bool tg_is_good_shape(tg_shape_memo *memo, const tg_lean *board, tg_site site,
                                    tg_colour colour)
{
    return board->ring ? tg_is_good_ring(memo, board->at[site].around, colour)
                       : tg_is_contact(board, site);
}

/* Whether a play makes three stones in an L, with the fourth point of their square empty. */
bool tg_is_empty_triangle(const tg_lean *board, tg_site site, tg_colour colour);

#endif
