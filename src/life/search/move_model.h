/* Judging moves before they are searched. */
#ifndef TG_LIFE_SEARCH_MOVE_MODEL_H
#define TG_LIFE_SEARCH_MOVE_MODEL_H

#include "life/search/moves.h"

/* A weight for each value of a feature. It starts with a few rules of thumb, and learns from the
 * moves that win during the search, so it needs no knowledge of the board's shape. */
typedef struct tg_move_model {
    float weights[TG_FEATURE_VALUES];
    float
        outcome_weights[TG_FEATURE_VALUES]; /* the same for the position's, learnt from who wins */
} tg_move_model;

void tg_move_model_start(tg_move_model *move_model);

/* Sets the chance and cost factor of each candidate. */
void tg_move_model_judge(const tg_move_model *move_model, tg_candidates *candidates);
void tg_move_model_learn(tg_move_model *move_model, const tg_candidates *candidates,
                         const tg_candidate *winner);

void tg_move_model_learn_outcome(tg_move_model *move_model, const tg_candidates *candidates,
                                 bool wins);

#endif
