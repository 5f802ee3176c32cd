/* A position as KataGo's networks see it: version 7 of their inputs, always from the side of the
 * player to move. The planes and globals that are left out here belong to KataGo's phases of play
 * after two passes and to unequal searches; they stay 0. */
#ifndef TG_NETWORK_INPUTS_H
#define TG_NETWORK_INPUTS_H

#include "network/network.h"

enum {
    TG_HISTORY = 5 /* moves */
};

typedef enum tg_plane {
    TG_PLANE_BOARD = 0,
    TG_PLANE_OWN = 1,
    TG_PLANE_OPPOSING = 2,
    TG_PLANE_LIBERTIES = 3, /* three: one, two and three liberties */
    TG_PLANE_KO = 6,
    TG_PLANE_MOVES = 9,         /* TG_HISTORY of them, the latest first */
    TG_PLANE_LADDERS = 14,      /* three: stones that can be caught now, and a move and two ago */
    TG_PLANE_LADDER_START = 17, /* the player's ataris that catch a chain */
    TG_PLANE_OWN_AREA = 18,
    TG_PLANE_OPPOSING_AREA = 19
} tg_plane;

typedef enum tg_global {
    TG_GLOBAL_PASSES = 0, /* TG_HISTORY of them */
    TG_GLOBAL_KOMI = 5,
    TG_GLOBAL_SUPERKO = 6,
    TG_GLOBAL_POSITIONAL = 7,
    TG_GLOBAL_SUICIDE = 8,
    TG_GLOBAL_TERRITORY = 9,
    TG_GLOBAL_SEKI_TAX = 10,
    TG_GLOBAL_GROUP_TAX = 11,
    TG_GLOBAL_PASS_ENDS = 14,
    TG_GLOBAL_BUTTON = 17, /* it is still to be taken */
    TG_GLOBAL_PARITY = 18
} tg_global;

typedef struct tg_inputs {
    tg_colour colour;
    uint32_t *planes; /* by point, a bit for each */
    bool *is_legal;   /* by point */
    float globals[TG_GLOBALS];
    float tie_break; /* the half point that was added to the player's komi for winning ties */
    /* Equal for situations that differ only in the order of the moves that led to them. */
    uint64_t key;
} tg_inputs;

/* The komi as a network is told it: all that White has besides area. */
float tg_komi_by_area(const tg_game *game);

/* Working space for one grid and one thread. */
typedef struct tg_encoder tg_encoder;

/* NULL without memory. */
tg_encoder *tg_encoder_new(const tg_graph *graph);
void tg_encoder_free(tg_encoder *encoder);

/* Makes it find pass-alive area as if suicide were legal, as some networks were trained. */
void tg_encoder_assume_suicide(tg_encoder *encoder);

/* The quick part, which is enough for the key. The view's symmetry is left to the caller.
 * The inputs are the encoder's until it next begins. */
const tg_inputs *tg_encoder_begin(tg_encoder *encoder, tg_game *game, tg_view view);

/* Adds the planes that take reading, for the same game, which must not have changed. */
const tg_inputs *tg_encoder_finish(tg_encoder *encoder, const tg_game *game);

/* For callers that encode a predictor's positions themselves, to look them up first: its encoder,
 * and adding finished inputs to a batch that has room for them. */
tg_encoder *tg_predictor_encoder(const tg_predictor *predictor);
void tg_predictor_push(tg_predictor *predictor, const tg_inputs *inputs, int32_t symmetry);

/* How many of the threads that it was offered it uses. */
int32_t tg_predictor_threads(const tg_predictor *predictor);

#endif
