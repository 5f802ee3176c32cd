/* Counting the arithmetic that a network takes, from which its time can be judged without a clock.
 */
#include "network/network.h"

enum {
    ONES_AT_A_POINT = 3, /* of the input planes, in the middle of a game */
    SOFTMAX = 14,        /* operations for a query and a key */
    /* The operations that take a channel of a tile to its terms, and back. */
    TO_TERMS = 2 * TG_PATCH * 21,
    TO_TILE = (TG_PATCH + TG_TILE) * 17
};

static int64_t tiles_along(int32_t side)
{
    return (side + TG_TILE - 1) / TG_TILE;
}

/* A tile that overhangs the board lacks the term at infinity. */
static int64_t terms_along(int32_t side)
{
    return tiles_along(side) * TG_PATCH - (side % TG_TILE != 0);
}

static int64_t layer_cost(const tg_layer *layer, int32_t columns, int32_t rows)
{
    int64_t inputs = tg_padded(layer->filter.inputs), outputs = tg_padded(layer->filter.outputs);
    int64_t side = layer->filter.side,
            points = layer->from < TG_TENSOR_GLOBALS ? columns * rows : 1;
    if (layer->kind == TG_LAYER_STEM)
        return points * side * side * ONES_AT_A_POINT * outputs;
    if (layer->kind == TG_LAYER_ATTENTION)
        return points * points * layer->attention.heads *
               (layer->attention.key_width + layer->attention.value_width + SOFTMAX);
    if (layer->kind != TG_LAYER_FILTER)
        return points * inputs;
    if (side == 1)
        return points * inputs * outputs;
    return terms_along(columns) * terms_along(rows) * inputs * outputs +
           tiles_along(columns) * tiles_along(rows) * (TO_TERMS * inputs + TO_TILE * outputs);
}

int64_t tg_network_cost(const tg_network *network, int32_t columns, int32_t rows)
{
    int64_t total = 0;
    for (int32_t i = 0; i < network->layer_count; i++)
        total += layer_cost(&network->layers[i], columns, rows);
    return total;
}
