/* Weights as a set of kernels reads them.
 *
 * A 3x3 convolution is done by Winograd's method F(5x5, 3x3). A tile of 5x5 outputs depends on a
 * patch of 7x7 inputs; patch and filter are each turned into 49 terms, the terms are multiplied in
 * pairs, and the products are turned into the tile: 49 multiplications in place of 225. Tiles of 5
 * waste less of 9x9, 13x13 and 19x19 than the usual ones of 4. */
#ifndef TG_NETWORK_CONV_WEIGHTS_H
#define TG_NETWORK_CONV_WEIGHTS_H

#include "base/memory.h"
#include "network/kernels.h"

typedef struct tg_conv_weights {
    int32_t side, inputs, outputs;
    bool is_quantised; /* to 16 bits, for multiply_quantised() */
    float *weights;
} tg_conv_weights;

static inline int32_t tg_conv_weights_groups(const tg_conv_weights *filter)
{
    return filter->side == 1 ? 1 : tg_winograd_groups(tg_padded(filter->inputs));
}

/* Zeros that start on a cache line, or NULL. */
float *tg_arena_floats(tg_arena *arena, size_t count);

/* In floats: one term of a packed filter, and the whole once it is packed by one of the two below.
 */
size_t tg_conv_weights_term_size(const tg_conv_weights *filter);
size_t tg_conv_weights_packed_size(const tg_conv_weights *filter, bool is_stem);

/* Both take weights by row, column, input and output, and return false without memory. */

/* For a side of 1 or 3: by term, and each as tg_product has it. */
bool tg_conv_weights_pack(tg_conv_weights *filter, const float *weights, const tg_kernels *kernels,
                          tg_arena *arena);

/* For inputs that are 0 or 1: in the same order, with only the outputs padded. */
bool tg_conv_weights_pack_stem(tg_conv_weights *filter, const float *weights, tg_arena *arena);

#endif
