/* The referee's slow twin: flood fills, and every position kept whole. It shares no code with it.
 */
#ifndef TEST_TWIN_H
#define TEST_TWIN_H

#include <tengen/tengen.h>

enum {
    TWIN_POINTS = 32,
    TWIN_MOVES = 400
};

typedef struct twin_state {
    uint8_t colour[TWIN_POINTS];
    tg_colour mover; /* who left it; at the start, White */
    tg_point point;
    int32_t captured, prisoners[3];
} twin_state;

typedef struct twin {
    const tg_graph *graph;
    tg_rules rules;
    twin_state history[TWIN_MOVES + 2];
    int32_t moves;
} twin;

void twin_start(twin *t, const tg_graph *graph, const tg_rules *rules);

/* Rules on a move of the player whose turn it is. Add one to t->moves to have it played. */
tg_ruling twin_try(twin *t, tg_point point);

/* Marks a chain's stones with 1 and its liberties with 2, and returns how many liberties. */
int32_t twin_flood(const tg_graph *graph, const uint8_t *colour, tg_point from, uint8_t *marks);

#endif
