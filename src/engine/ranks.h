/* What a rank means to the engine: the habits of a player of that strength. */
#ifndef TG_ENGINE_RANKS_H
#define TG_ENGINE_RANKS_H

#include <stdint.h>

typedef struct tg_habits {
    /* The logarithm of how often in a turn an ordinary play, far from the last moves, is seen. */
    float attention;
    /* From 0 to 1: how far plays are valued by the network's policy, and not by instinct. */
    float insight;
    /* The share of turns in which it counts no liberties, and weighs nothing up. */
    float carelessness;
} tg_habits;

/* The ranks above the weakest, from 0. There is none between 1 kyu and 1 dan. */
int32_t tg_rank_steps(int32_t rank);

tg_habits tg_rank_habits(int32_t rank);

/* The level that stands in for a rank where there is no network. */
int32_t tg_rank_level(int32_t rank);

#endif
