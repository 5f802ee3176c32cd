/* From an estimate of ownership to dead stones. The engine uses it with estimates of its own. */
#ifndef TG_JUDGE_DEAD_H
#define TG_JUDGE_DEAD_H

#include <tengen/position.h>

/* Writes the dead stones in rising order and returns how many there are, or -1 without memory.
 * Ownership runs from 1, Black's, to -1. out needs room for every point of the board. */
int32_t tg_list_dead(const tg_position *position, const float *ownership, tg_point *out);

#endif
