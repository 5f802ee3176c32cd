/* What the search asks of whatever judges positions for it: how promising each move looks, who is
 * winning, and whose each point will be. An evaluator serves one thread and one graph. */
#ifndef TG_EVAL_EVALUATOR_H
#define TG_EVAL_EVALUATOR_H

#include <math.h>

#include <tengen/game.h>

/* The prior of a move that is not worth a visit. */
#define TG_NEVER (-INFINITY)

/* The arrays have an entry for each point, and belong to the evaluator until its next call. */
typedef struct tg_evaluation {
    float black_wins;       /* from 0 to 1 */
    float black_lead;       /* in points, by the game's own counting */
    const float *ownership; /* from 1, Black's, to -1 */
    /* The colour that played first on each point, in an evaluation that plays the game out; else
     * NULL. The search takes these for moves that might as well have been played at once. */
    const uint8_t *first_player;
} tg_evaluation;

typedef struct tg_evaluator tg_evaluator;

struct tg_evaluator {
    /* Writes the logarithm of each move's weight, on any common scale: one for each point, then one
     * for the pass. It need not know what is legal, but the pass must not be TG_NEVER. */
    void (*priors)(tg_evaluator *self, const tg_game *game, float *out);
    tg_evaluation (*evaluate)(tg_evaluator *self, const tg_game *game);
    void (*seed)(tg_evaluator *self, uint64_t seed);
    void (*release)(tg_evaluator *self);

    int32_t samples;      /* the evaluations whose mean gives a usable ownership */
    int32_t expand_after; /* the visits that a position gets before its moves are told apart */
    float exploration;    /* how far the priors outweigh the values */
};

/* The evaluator that plays games out, on any graph; NULL without memory. */
tg_evaluator *tg_playout_evaluator_new(const tg_graph *graph);

static inline void tg_evaluator_free(tg_evaluator *evaluator)
{
    if (evaluator)
        evaluator->release(evaluator);
}

#endif
