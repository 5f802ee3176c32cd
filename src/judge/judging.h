/* The work on one verdict. It is all done on a copy of the position that has no history, a fixed
 * komi and a standard orientation, so that nothing but the position can sway it.
 *
 *   canonical_position.c  the copy
 *   ownership.c           who ends up with each point
 *   chain_status.c        the status of each chain, from the evidence that follows
 *   chain_reading.c       asking the solver
 *   reading_status.c      how far its answers are followed
 *   bent_four.c           that shape, under each kind of rules
 *   fight.h               letting the network play out what is still in doubt
 *   consistency.c         making those of neighbours agree
 *   open_borders.c        open borders and defences
 *   doubt.c               which doubts matter to the result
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

/* Ownerships of a chain. Between them it is read. */
#define TG_SURELY_DEAD (-0.7F)
#define TG_SURELY_ALIVE 0.4F

/* What is kept of one of the solver's findings. All zero is for none. */
typedef struct tg_chain_finding {
    tg_fate fate;
    tg_basis basis; /* a conditional one becomes an estimate if its condition is not met */
    tg_point move, line[TG_REASON_MOVES];
    int32_t assumed_count;
    const tg_point *assumed;
} tg_chain_finding;

/* What has been found out about one chain. It may point both ways. */
typedef struct tg_chain_evidence {
    float ownership;         /* how surely it stays its owner's, from 1 to -1 */
    float playout_ownership; /* the same by the playouts alone */
    bool is_unconditional;   /* alive or dead, as the ownership says */
    bool looks_like_seki;    /* in the count by ownership alone */
    bool was_read, was_read_again;
    tg_chain_finding owner_first, opponent_first;
    const struct tg_fight *fight; /* in which it is at stake, or NULL */
} tg_chain_evidence;

/* What is concluded about one chain. */
typedef struct tg_judged_chain {
    float ownership;
    tg_fate status;
    tg_fate solver_fate; /* alive or seki, if the solver finds that its owner can save it */
    tg_grounds grounds;
    tg_basis basis;
    bool is_dead, is_doubtful;
    bool makes_bent_four; /* inside a chain that is dead for it */
    bool is_overturned;   /* by playing out its fight */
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
    const tg_network *network; /* or NULL */
    int64_t nodes_left;        /* for the solver */
    int64_t evaluations_left;  /* for the network, in fights */
    const tg_stop *stop;

    /* By block of the survey; those of empty regions stay blank. */
    tg_chain_evidence *evidence;
    tg_judged_chain *chains;

    tg_count *count;
    uint8_t *needs;  /* by point */
    tg_point *queue; /* scratch, with room for every point */
    tg_arena arena;  /* holds the arrays, and what else the steps need until the verdict is made */
} tg_judging;

/* The steps in order. They start from a judging that has only its network, nodes and stop. */
bool tg_judging_begin(tg_judging *j, const tg_game *game);
bool tg_judging_find_ownership(tg_judging *j);
bool tg_judging_gather_evidence(tg_judging *j);
bool tg_judging_find_statuses(tg_judging *j);
bool tg_judging_find_open_borders(tg_judging *j);
tg_verdict *tg_judging_report(tg_judging *j, const tg_game *game);
void tg_judging_release(tg_judging *j);

/* Sets a verdict's doubt, from that of its groups. */
bool tg_verdict_weigh_doubts(tg_verdict *verdict, const tg_game *game);

/* Parts of those steps. */
bool tg_judging_copy_position(tg_judging *j, const tg_game *game);
bool tg_judging_read_chains(tg_judging *j);
bool tg_judging_read_doubts(tg_judging *j, bool *has_read); /* sets that only if it has */
void tg_judging_follow_readings(tg_judging *j);
bool tg_judging_make_consistent(tg_judging *j);
void tg_judging_keep_symmetry(tg_judging *j);

/* Turns each conditional finding into an estimate if it names a stone that is not safe: by the
 * evidence alone, or by the statuses. The second returns whether there was one. */
void tg_judging_check_conditions_by_evidence(tg_judging *j);
bool tg_judging_check_conditions_by_status(tg_judging *j);

/* The opposing chain that can make a bent four in the corner inside this one, or -1. */
int32_t tg_judging_bent_four_in(const tg_judging *j, int32_t chain);

/* Lets the bent fours stand that have to be fought as a ko, and returns whether there is one. */
bool tg_judging_reopen_bent_fours(tg_judging *j);

/* The mean of up to so many playouts, half of them begun by each player. */
bool tg_playout_ownership(const tg_position *position, int32_t most, float *ownership);

/* A network is often sure of a group whose fate depends on who moves, so the playouts' doubt is
 * enough. */
static inline bool tg_ownership_is_unclear(const tg_chain_evidence *e)
{
    return (e->ownership > TG_SURELY_DEAD && e->ownership < TG_SURELY_ALIVE) ||
           (e->playout_ownership > TG_SURELY_DEAD && e->playout_ownership < TG_SURELY_ALIVE);
}

/* Whether the solver finished a search, and the chain died in it. */
static inline bool tg_is_read_dead(const tg_chain_finding *finding)
{
    return finding->basis && finding->fate == TG_FATE_DEAD;
}

/* A chain that stays on the board because of what becomes of its neighbours. */
static inline void tg_spare_chain(tg_judged_chain *c)
{
    *c = (tg_judged_chain){c->ownership, .solver_fate = TG_FATE_ALIVE,
                           .is_doubtful = c->is_doubtful, .moves = {TG_NO_POINT, TG_NO_POINT}};
}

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
