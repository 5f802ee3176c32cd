/* A slow, obvious referee to check the library's against: flood fills, and every position kept
 * whole. The two share no code. */
#ifndef TEST_SLOW_REFEREE_H
#define TEST_SLOW_REFEREE_H

#include <tengen/tengen.h>

enum {
    SLOW_POINTS = 32,
    SLOW_MOVES = 400
};

typedef struct slow_state {
    uint8_t colour[SLOW_POINTS];
    tg_colour mover; /* who left it; at the start, White */
    tg_point point;
    int32_t captured, prisoners[3];
} slow_state;

typedef struct slow_referee {
    const tg_graph *graph;
    tg_rules rules;
    slow_state history[SLOW_MOVES + 2];
    int32_t moves;
} slow_referee;

void slow_start(slow_referee *t, const tg_graph *graph, const tg_rules *rules);

/* Rules on a move of the player whose turn it is. Add one to t->moves to have it played. */
tg_ruling slow_try(slow_referee *t, tg_point point);

/* Marks a chain's stones with 1 and its liberties with 2, and returns how many liberties. */
int32_t slow_flood(const tg_graph *graph, const uint8_t *colour, tg_point from, uint8_t *marks);

#endif
