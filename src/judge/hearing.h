/* The work on one verdict. It is all done on a copy of the position that has no history, a fixed
 * komi and a standard orientation, so that nothing but the position can sway it.
 *
 *   orient.c     the copy
 *   ownership.c  who ends up with each point
 *   statuses.c   the status of each chain
 *   neighbours.c their consistency
 *   borders.c    open borders and defences
 *   verdict.c    the groups, and the way back to the caller's board
 *
 * Each step returns false without memory. */
#ifndef TG_JUDGE_HEARING_H
#define TG_JUDGE_HEARING_H

#include <tengen/count.h>
#include <tengen/judge.h>

#include "board/symmetry.h"
#include "eval/evaluator.h"
#include "rules/game.h"

/* In points. On a larger board each question about a chain takes too long to set up. */
#define TG_LARGEST_READ 2000

#define TG_SURELY_DEAD (-0.7F) /* a hold */

/* What is known of one chain. */
typedef struct tg_case {
    float hold;        /* how surely it stays its owner's, from 1 to -1 */
    float played_hold; /* the same by the playouts alone */
    tg_fate status;
    tg_fate reading; /* alive or seki, if the solver finds that its owner can save it */
    tg_grounds grounds;
    bool is_dead, is_proved, was_read;
    tg_point moves[TG_REASON_MOVES];
} tg_case;

typedef enum tg_need {
    TG_NEED_NOTHING,
    TG_NEED_SEALING,
    TG_NEED_DEFENCE
} tg_need;

typedef struct tg_hearing {
    tg_game *game;
    const tg_graph *graph;
    const tg_position *position;
    tg_survey *survey;
    tg_point *turned;    /* for each of the caller's points, the copy's */
    unsigned symmetries; /* a bit for each that leaves the copy as it is */

    float *ownership;
    float *played; /* the ownership by the playouts alone */
    bool is_midway;
    int64_t nodes_left;
    const tg_stop *stop;
    tg_case *cases; /* by block */
    tg_count *count;
    uint8_t *needs; /* by point */
} tg_hearing;

bool tg_hear_position(tg_hearing *h, const tg_game *game);
bool tg_hear_ownership(tg_hearing *h, const tg_network *network);
bool tg_hear_chains(tg_hearing *h);
bool tg_hear_neighbours(tg_hearing *h); /* a part of the one before */
bool tg_hear_borders(tg_hearing *h);

static inline tg_case *tg_case_at(const tg_hearing *h, tg_point point)
{
    return &h->cases[h->survey->block_of[point]];
}

/* The colour at a point once the dead stones are off. */
static inline tg_colour tg_standing_at(const tg_hearing *h, tg_point point)
{
    return tg_case_at(h, point)->is_dead ? TG_EMPTY : (tg_colour)h->position->colour[point];
}

#endif
