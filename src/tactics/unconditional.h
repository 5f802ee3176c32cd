/* Unconditional life, after Benson (1976): the stones that cannot be captured even if their owner
 * always passes, and the regions that they enclose. It works on any graph, in linear time. */
#ifndef TG_TACTICS_UNCONDITIONAL_H
#define TG_TACTICS_UNCONDITIONAL_H

#include <tengen/position.h>

/* What one player is sure of at a point. A region is a connected set of points without that
 * player's stones, so it may hold the opponent's. */
typedef enum tg_hold {
    TG_HOLD_NONE = 0,
    TG_HOLD_STONE = 1,    /* a pass-alive stone */
    TG_HOLD_ENCLOSED = 2, /* in a region walled by such stones alone, but with room to live in */
    TG_HOLD_TERRITORY = 3 /* in one with no room for two eyes: opposing stones there are dead */
} tg_hold;

/* Working space for one graph and one thread. */
typedef struct tg_unconditional tg_unconditional;

/* NULL without memory. */
tg_unconditional *tg_unconditional_new(const tg_graph *graph);
void tg_unconditional_free(tg_unconditional *space);

/* Returns a tg_hold for each point, which lasts until the next call. Allocates nothing.
 * With `suicide` the opponent may give up several stones at once to refill an eye, so that fewer
 * chains are safe. */
const uint8_t *tg_unconditional_find(tg_unconditional *space, const tg_position *position,
                                     tg_colour colour, bool suicide);

#endif
