/* The work on one verdict. It is all done on a copy of the position that has no history, a fixed
 * komi and a standard orientation, so that nothing but the position can sway it.
 *
 *   canonical_position.c  the copy
 *   ownership.c           who ends up with each point
 *   chain_status.c        the status of each chain
 *   consistency.c         making those of neighbours agree
 *   open_borders.c        open borders and defences
 *   verdict.c             the groups, and the way back to the caller's board
 *
 * Each step returns false without memory. */
#ifndef TG_JUDGE_JUDGING_H
#define TG_JUDGE_JUDGING_H

#include <tengen/count.h>
#include <tengen/judge.h>

#include "board/symmetry.h"
#include "eval/evaluator.h"
#include "rules/game.h"

/* In points. On a larger board each question about a chain takes too long to set up. */
#define TG_LARGEST_READ 2000

#define TG_SURELY_DEAD (-0.7F) /* a chain's ownership */

/* What is known of one chain. */
typedef struct tg_judged_chain {
    float ownership;         /* how surely it stays its owner's, from 1 to -1 */
    float playout_ownership; /* the same by the playouts alone */
    tg_fate status;
    tg_fate solver_fate; /* alive or seki, if the solver finds that its owner can save it */
    tg_grounds grounds;
    bool is_dead, is_proved, was_read;
    tg_point moves[TG_REASON_MOVES];
} tg_judged_chain;

typedef enum tg_need {
    TG_NEED_NOTHING,
    TG_NEED_SEALING,
    TG_NEED_DEFENCE
} tg_need;

typedef struct tg_judging {
    tg_game *game;
    const tg_graph *graph;
    const tg_position *position;
    tg_survey *survey;
    tg_point *canonical; /* for each of the caller's points, the copy's */
    unsigned symmetries; /* a bit for each that leaves the copy as it is */

    float *ownership;
    float *playout_ownership; /* by the playouts alone */
    bool is_midway;
    int64_t nodes_left;
    const tg_stop *stop;
    tg_judged_chain *chains; /* by block of the survey; those of empty regions stay blank */
    tg_count *count;
    uint8_t *needs;  /* by point */
    tg_point *queue; /* scratch, with room for every point */
    tg_arena arena;  /* holds the arrays, and what else the steps need until the verdict is made */
} tg_judging;

bool tg_judging_copy_position(tg_judging *j, const tg_game *game);
bool tg_judging_find_ownership(tg_judging *j, const tg_network *network);
bool tg_judging_find_statuses(tg_judging *j);
bool tg_judging_make_consistent(tg_judging *j); /* a part of the one before */
bool tg_judging_find_open_borders(tg_judging *j);

static inline tg_judged_chain *tg_judged_chain_at(const tg_judging *j, tg_point point)
{
    return &j->chains[j->survey->block_of[point]];
}

/* The colour at a point once the dead stones are off. */
static inline tg_colour tg_standing_at(const tg_judging *j, tg_point point)
{
    return tg_judged_chain_at(j, point)->is_dead ? TG_EMPTY : (tg_colour)j->position->colour[point];
}

/* A zeroed array with an item for each point, which lasts as long as the judging; or NULL. */
#define TG_BY_POINT(j, type) TG_ARENA_NEW(&(j)->arena, type, (j)->graph->size)

#endif
