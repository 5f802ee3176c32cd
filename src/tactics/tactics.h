/* What the tactics offer the rest of the library, beyond the public tactics.h. */
#ifndef TG_TACTICS_TACTICS_H
#define TG_TACTICS_TACTICS_H

#include <tengen/position.h>
#include <tengen/tactics.h>

/* Sets the size and points of the owner's eye that holds a point. Returns false if there is none.
 */
bool tg_eye_find(tg_eye *eye, const tg_position *position, tg_colour owner, tg_point point);

bool tg_eye_holds(const tg_eye *eye, tg_point point);

/* Sets the other fields of an eye that was found. `marks` has a zero for each point of the board,
 * and is left so; `queue` has room for each. */
void tg_eye_judge(tg_eye *eye, const tg_position *position, tg_colour owner, uint8_t *marks,
                  tg_point *queue);

/* Fails unless there is a stone at a point; or, for a race, one of each colour at two points. */
tg_status tg_check_stone(const tg_position *position, tg_point stone, tg_error *err);
tg_status tg_check_racers(const tg_position *position, tg_point stone, tg_point rival,
                          tg_error *err);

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

/* Whether a play captures nothing, and leaves its own chain one liberty at most. */
bool tg_is_self_atari(const tg_position *position, tg_point point, tg_colour colour);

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
