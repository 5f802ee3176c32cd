/* Which stones are dead when play stops. */
#ifndef TENGEN_JUDGE_H
#define TENGEN_JUDGE_H

#include <tengen/network.h>

typedef struct tg_verdict {
    bool is_estimate; /* rather than proved; say so wherever the verdict is shown */
    int32_t dead_count;
    const tg_point *dead;   /* every dead stone, in rising order, as tg_game_count() takes them */
    const float *ownership; /* for each point, from 1, surely Black's, to -1, surely White's */
} tg_verdict;

/* Judges the position as it stands, by who ends up with each point when it is played out many
 * times. Chains are dead whole, opposing chains that touch are never both dead, and one position
 * always gets one verdict. Whether the rules take dead stones off is the caller's question: see
 * tg_game_stones_stay(). */
TG_API tg_status tg_game_find_dead(tg_verdict **out, const tg_game *game, tg_error *err);

/* The same by a network's ownership, with each player to move in turn and a komi that makes the
 * game close. Playouts are used if it is NULL, or of no use for the game. */
TG_API tg_status tg_network_find_dead(tg_verdict **out, const tg_network *network,
                                      const tg_game *game, tg_error *err);

TG_API void tg_verdict_free(tg_verdict *verdict);

#endif
