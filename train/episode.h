/* Where the positions to learn from come from: runs of them, each begun in a record or on an empty
 * board, and carried on by a network's policy. */
#ifndef TRAIN_EPISODE_H
#define TRAIN_EPISODE_H

#include <tengen/tengen.h>

#include "base/random.h"

typedef enum episode_kind {
    EPISODE_RECORDED, /* one position of a record, under its own rules and komi */
    EPISODE_GLIMPSE,  /* the same under any rules, and sometimes a few wild moves on from it */
    EPISODE_ENDING,   /* from the end of a record until both players pass */
    EPISODE_WHOLE,    /* a whole game, even or with a handicap, often between weak players */
    EPISODE_FINAL     /* one position at or near the end of a game that the runner has rushed */
} episode_kind;

typedef struct stock {
    tg_graph *graph;
    tg_record **records; /* all on that board */
    int32_t record_count;
    tg_random random;
    tg_predictor *runner; /* of the built-in network, which costs a ninth of the teacher's time */
} stock;

typedef struct episode {
    episode_kind kind;
    tg_game *game;
    tg_point recorded; /* what the record played here, or TG_NO_POINT */
    int32_t positions_left;
    float temperature[TG_WHITE + 1]; /* of each player's choice from the policy */
    int32_t haste;                   /* of a hundred moves, those made without a new look */
    bool evens_komi, hides_history;
} episode;

/* Starts an episode of the kind that it already has, in place of the one before. */
void episode_begin(episode *e, stock *from);

/* Moves on to the next position, which may be the first of a new episode. */
void episode_advance(episode *e, stock *from, const tg_prediction *prediction);

/* Ends the program with the error's message, unless the status is TG_OK. */
void insist(tg_status status, const tg_error *err);

#endif
