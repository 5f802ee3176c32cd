/* Ladders, on any graph: whether a chain is caught by one atari after another.
 *
 * The defender extends or captures, and has escaped at three liberties. A ladder that needs a ko
 * does not work, unless a double ko leaves the defender no way out. These are the terms on which
 * KataGo's networks were trained. */
#ifndef TG_TACTICS_LADDER_H
#define TG_TACTICS_LADDER_H

#include <tengen/position.h>

enum {
    TG_LADDER_ESCAPE_LIBERTIES = 3,
    TG_MAX_LADDER_DEFENCES = 9
};

/* Working space for one graph and one thread. */
typedef struct tg_ladder tg_ladder;

/* NULL without memory. */
tg_ladder *tg_ladder_new(const tg_graph *graph);
void tg_ladder_free(tg_ladder *ladder);

/* Writes up to `most` liberties of the chain at a stone, and returns how many it wrote. */
int32_t tg_few_liberties(const tg_position *position, tg_point stone, tg_point *out, int32_t most);

/* The point where a play that has just captured may not be answered at once, or TG_NO_POINT. */
tg_point tg_ko_after(const tg_position *position, tg_point played, int32_t captured);

/* For a chain in atari: writes the captures of chains next to it and the extension at its liberty,
 * legal or not, and returns how many there are. */
int32_t tg_ladder_defences(const tg_position *position, tg_point stone,
                           tg_point out[TG_MAX_LADDER_DEFENCES]);

/* These two play on the position and leave its colours as they were. They allocate nothing, and a
 * chain that takes more than 25,000 moves to read escapes. */

/* Whether a chain in atari is caught though its owner moves first. */
bool tg_ladder_catches(tg_ladder *ladder, tg_position *position, tg_point stone);

/* For a chain with two liberties: writes the ataris that catch it and returns how many there are.
 * The first move may not be at `ko`, which can be TG_NO_POINT. */
int32_t tg_ladder_starts(tg_ladder *ladder, tg_position *position, tg_point stone, tg_point ko,
                         tg_point out[2]);

#endif
