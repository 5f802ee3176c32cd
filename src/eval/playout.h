/* A playout: a game played to its end with a little knowledge, and then counted. */
#ifndef TG_EVAL_PLAYOUT_H
#define TG_EVAL_PLAYOUT_H

#include "base/random.h"
#include "eval/evaluator.h"
#include "eval/patterns.h"

typedef struct tg_playout {
    tg_fast_board *board, *scratch;
    tg_random random;
    tg_colour to_move;
    tg_vertex last, before_last; /* the latest moves */
    bool first_capture;          /* the first capture ends the game */
    uint8_t *first_player;       /* by point */
    float *ownership;            /* by point */
    int32_t *work;               /* two for each vertex */
    tg_pattern_memo patterns;
} tg_playout;

/* NULL without memory. */
tg_playout *tg_playout_new(const tg_graph *graph);
void tg_playout_free(tg_playout *playout);

/* Loads a game: its position, turn, ko and latest moves. */
void tg_playout_load(tg_playout *playout, const tg_game *game);

/* Plays to the end, and fills in first_player and ownership. Returns the winner if a first capture
 * decided the game, else TG_EMPTY. */
tg_colour tg_playout_run(tg_playout *playout);

/* The priors of the position that is loaded, as an evaluator gives them. */
void tg_playout_priors(tg_playout *playout, const tg_rules *rules, float *out);

/* Black's lead, now that the game has been played out. */
float tg_playout_lead(tg_playout *playout, const tg_game *game);

#endif
