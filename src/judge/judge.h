/* What the engine uses of the judge: dead stones by ownership alone at each move, and a verdict
 * before it passes. */
#ifndef TG_JUDGE_JUDGE_H
#define TG_JUDGE_JUDGE_H

#include <tengen/judge.h>

/* A chain is dead if the opponent ends up with its points clearly more often than its owner does.
 * The margin is for sekis, which playouts now and then break, to either side. */
#define TG_DEAD_BELOW (-0.15F)

/* An empty point with less ownership than this, either way, is in doubt. */
#define TG_OPEN_POINT 0.4F

/* Adds, at the head of each chain, how surely it stays its owner's: the mean ownership of its
 * stones, from 1 if it lives to -1 if it is captured. */
void tg_chain_ownership(const tg_position *position, const float *ownership, float *by_head);

/* Writes the dead stones in rising order and returns how many there are, or -1 without memory.
 * Ownership runs from 1, Black's, to -1. out needs room for every point of the board. */
int32_t tg_list_dead(const tg_position *position, const float *ownership, tg_point *out);

/* What the solver gets for a verdict, unless the options say. */
#define TG_VERDICT_NODES 200000

/* The network must suit the game, or be NULL for playouts alone. NULL without memory. */
tg_verdict *tg_verdict_new(const tg_game *game, const tg_network *network, int64_t nodes,
                           const tg_stop *stop);

#endif
