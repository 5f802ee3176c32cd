/* 3x3 patterns of good shape: the hanes, cuts and blocks with which players answer a stone at close
 * quarters. */
#ifndef TG_EVAL_PATTERNS_H
#define TG_EVAL_PATTERNS_H

#include "eval/fast_board.h"

/* What is known of each colouring of a ring, two bits a point. It starts as zeros, and is filled in
 * as rings are met: a game meets few of them. */
typedef struct tg_pattern_memo {
    uint8_t good_for[1 << 2 * TG_RING]; /* colours, and a bit for "known" */
} tg_pattern_memo;

/* The colours for which a play in the middle of a ring is good, and the bit for "known". */
uint8_t tg_match_patterns(unsigned ring);

/* On a board without diagonals: whether a play touches both colours. */
bool tg_is_contact(const tg_fast_board *board, tg_vertex vertex);

static inline bool tg_is_good_ring(tg_pattern_memo *memo, unsigned ring, tg_colour colour)
{
    if (!memo->good_for[ring])
        memo->good_for[ring] = tg_match_patterns(ring);
    return memo->good_for[ring] & colour;
}

static inline bool tg_is_good_pattern(tg_pattern_memo *memo, const tg_fast_board *board,
                                      tg_vertex vertex, tg_colour colour)
{
    return board->ring ? tg_is_good_ring(memo, board->at[vertex].around, colour)
                       : tg_is_contact(board, vertex);
}

/* Whether a play makes three stones in an L, with the fourth point of their square empty. */
bool tg_is_empty_triangle(const tg_fast_board *board, tg_vertex vertex, tg_colour colour);

#endif
