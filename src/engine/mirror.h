/* Mirror Go (manego): the opponent answers each move with its image through the centre.
 *
 * A search that expects good replies never gains by that. Whatever it takes on one side the mirror
 * takes on the other, so the komi and the centre point decide the game. The sides differ only where
 * a chain meets its own image, since there the first capture saves the capturer:
 *
 *     . X X . .
 *     X O O b .     Black took the centre, and has mirrored seven moves. White's a captures four
 *     O X X O X     stones. Its image b would have captured too, but White's stones then have
 *     . a X X O     new liberties.
 *     . . O O .
 *
 * mirror.c notices the mirror, and mirror_capture.c reads out such a capture. */
#ifndef TG_ENGINE_MIRROR_H
#define TG_ENGINE_MIRROR_H

#include "engine/engine.h"

/* Built-in boards number their points in reading order. */
static inline tg_point tg_mirror_image(const tg_graph *graph, tg_point point)
{
    return graph->size - 1 - point;
}

/* Whether a player wins, with a point to spare, if the rest of the board is shared equally. */
bool tg_outscores_mirror(const tg_game *game, tg_colour colour);

/* Sets the estimate's faces_mirror. If there is a capture to play for, rules out every edge of the
 * root but the one that leads to it. False without memory. */
bool tg_root_answer_mirror(tg_engine *engine);

/* The first move towards a capture that outscores the mirror, or TG_NO_POINT. `replies` is how many
 * moves the opponent has mirrored. False without memory. */
bool tg_mirror_find_capture(tg_point *out, tg_engine *engine, int32_t replies);

#endif
