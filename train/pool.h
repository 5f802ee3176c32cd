/* Positions to learn from. A pool holds many episodes, each begun in a record, on an empty board or
 * in a cut-out corner. The caller shows them to a network, and its policy moves them on.
 *
 * Every board lies at the top left of a 19x19 canvas. One pool serves one thread. */
#ifndef TG_TRAIN_POOL_H
#define TG_TRAIN_POOL_H

#include "base/random.h"
#include "corpus.h"

typedef enum episode_kind {
    FROM_RECORD, /* a few moves on from anywhere in a record */
    WHOLE,       /* a whole 19x19 game, often between weak players */
    ENDGAME,     /* from the end of a record until nothing is left */
    SMALL,       /* a whole game on a smaller board, square or not */
    CROP,        /* a corner of a 19x19 position, as a board of its own */
    FRAMED,      /* a corner or side, slightly changed, inside a living wall */
    BARE,        /* the same alone on 19x19, as a book prints a problem */
    KINDS
} episode_kind;

typedef struct episode {
    episode_kind kind;
    tg_game *game;
    int32_t columns, rows, evaluations, evaluations_left;
    tg_cell window; /* plays stay above and to the left of it */
    float temperature[TG_WHITE + 1];
    float nearness;       /* a factor on the chance of a play near the last one */
    int32_t policy_reuse; /* the percentage of moves that are drawn from the last policy */
    int32_t blunders;     /* the percentage that are drawn nearly at random */
    bool evens_komi, is_ending;
} episode;

typedef struct pool {
    const corpus *corpus;
    tg_random random;
    tg_graph *graphs[SIDE + 1][SIDE + 1];
    tg_encoder *encoders[SIDE + 1][SIDE + 1];
    int32_t count;
    episode episodes[];
} pool;

TG_API pool *pool_new(const corpus *from, int32_t count, uint64_t seed);

/* Writes each episode's inputs, and the kind of those worth keeping; -1 for the rest. */
TG_API void pool_show(pool *p, uint32_t (*points)[SIDE][SIDE], float (*globals)[TG_GLOBALS],
                      int8_t *kept);

/* Takes what a network said of pool_show()'s positions: logarithms of the policy, pass last. */
TG_API void pool_advance(pool *p, const float (*logits)[CANVAS + 1],
                         const float (*ownership)[CANVAS], const float *leads);

/* Ends the episode's game, and starts another of its kind. */
void begin_episode(pool *p, episode *e);

void set_komi(tg_rules *rules, float komi);

/* For the player to move. Returns whether the move was legal. */
bool play(tg_game *game, tg_point point);

static inline int32_t from_to(pool *p, int32_t least, int32_t most)
{
    return least + tg_random_below(&p->random, most - least + 1);
}

static inline bool happens(pool *p, int32_t percent)
{
    return from_to(p, 0, 99) < percent;
}

static inline float between(pool *p, float least, float most)
{
    return least + (most - least) * (float)from_to(p, 0, (1 << 20) - 1) / (1 << 20);
}

#endif
