/* Weights as the kernels read them.
 *
 * A 3x3 convolution is done by Winograd's method F(5x5, 3x3). A tile of 5x5 outputs depends on a
 * patch of 7x7 inputs; patch and filter are each turned into 49 terms, the terms are multiplied in
 * pairs, and the products are turned into the tile: 49 multiplications in place of 225. Tiles of 5
 * waste less of 9x9, 13x13 and 19x19 than the usual ones of 4.
 *
 * Along each axis the terms are a polynomial's values at 1, -1, 2, -2, 1/2, -1/2 and infinity. */
#ifndef TG_NETWORK_CONV_WEIGHTS_H
#define TG_NETWORK_CONV_WEIGHTS_H

#include "base/memory.h"

enum {
    TG_PANEL = 16, /* channels are made up with zeros to a multiple of this: one cache line */
    TG_TILE = 5,
    TG_PATCH = 7,
    TG_TERMS = TG_PATCH * TG_PATCH
};

typedef struct tg_conv_weights {
    int32_t side, inputs, outputs;
    float *weights;
} tg_conv_weights;

typedef enum tg_activation {
    TG_IDENTITY,
    TG_RELU,
    TG_MISH
} tg_activation;

/* Each channel is scaled and shifted, and then activated. */
typedef struct tg_norm {
    float *scale, *shift;
    tg_activation activation;
} tg_norm;

static inline int32_t tg_padded(int32_t channels)
{
    return (channels + TG_PANEL - 1) / TG_PANEL * TG_PANEL;
}

/* Zeros that start on a cache line, or NULL. */
float *tg_arena_floats(tg_arena *arena, size_t count);

/* In floats, once it is packed by one of the two below. */
size_t tg_conv_weights_packed_size(const tg_conv_weights *filter, bool is_stem);

/* Both take weights by row, column, input and output, and return false without memory. */

/* For a side of 1 or 3: by term, panel of outputs, input, and output within the panel. */
bool tg_conv_weights_pack(tg_conv_weights *filter, const float *weights, tg_arena *arena);

/* For inputs that are 0 or 1: in the same order, with only the outputs padded. */
bool tg_conv_weights_pack_stem(tg_conv_weights *filter, const float *weights, tg_arena *arena);

#endif
