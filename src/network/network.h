/* The inside of a network: a list of layers that read and write a few tensors. */
#ifndef TG_NETWORK_NETWORK_H
#define TG_NETWORK_NETWORK_H

#include <stdatomic.h>

#include <tengen/network.h>

#include "network/conv_weights.h"

enum {
    TG_PLANES = 22,  /* inputs at each point, each 0 or 1 */
    TG_GLOBALS = 19, /* inputs for the whole position */
    TG_WIDEST_STEM = 7,
    TG_NETWORK_NAME_SIZE = 128
};

/* A tensor holds rows of channels: one for each point of each position, or from TG_TENSOR_GLOBALS
 * on one for each position. */
typedef enum tg_tensor {
    TG_TENSOR_NONE,
    TG_TENSOR_TRUNK, /* the sum that residual blocks add to */
    TG_TENSOR_ACTIVE,
    TG_TENSOR_INNER_TRUNK, /* the same two within a nested block */
    TG_TENSOR_INNER_ACTIVE,
    TG_TENSOR_MIDDLE,
    TG_TENSOR_POLICY,
    TG_TENSOR_OWNERSHIP,
    TG_TENSOR_GLOBALS,
    TG_TENSOR_POOLED,
    TG_TENSOR_BIAS,
    TG_TENSOR_HIDDEN,
    TG_TENSOR_PASS,
    TG_TENSOR_VALUE,
    TG_TENSOR_SCORE,
    TG_TENSOR_COUNT
} tg_tensor;

typedef enum tg_layer_kind {
    TG_LAYER_STEM,      /* the convolution of the input planes */
    TG_LAYER_FILTER,    /* a convolution, or between tensors of positions a matrix */
    TG_LAYER_POOL,      /* of each channel: the mean, that scaled by the board's size, the most */
    TG_LAYER_VALUE_POOL /* with a second scaling of the mean in place of the most */
} tg_layer_kind;

/* What a filter gives goes through each of these steps that the layer has: TG_TENSOR_BIAS is added;
 * it is put in `sum`, or added to it; and from there it goes through the norm into `to`. */
typedef struct tg_layer {
    tg_layer_kind kind;
    tg_tensor from, sum, to;
    bool is_biased, adds;
    tg_conv_weights filter; /* of a pool, only the numbers of channels */
    tg_norm norm;
} tg_layer;

/* What the outputs of the score head are multiplied by, in the file's order. */
typedef enum tg_scale {
    TG_SCALE_UNUSED,
    TG_SCALE_SCORE,
    TG_SCALE_SPREAD,
    TG_SCALE_LEAD,
    TG_SCALE_DOUBT,
    TG_SCALE_VALUE_ERROR,
    TG_SCALE_SCORE_ERROR,
    TG_SCALE_COUNT
} tg_scale;

struct tg_network {
    char name[TG_NETWORK_NAME_SIZE];
    int32_t version, blocks, channels;
    int64_t weights;
    int32_t largest_area; /* that it is told of, whatever the board; 0 for no such limit */
    int32_t least_side;   /* of the grids that it is used on */
    float scales[TG_SCALE_COUNT];
    tg_layer *layers;
    int32_t layer_count;
    atomic_int owners;
    tg_arena arena;
};

/* Whether the engine and the judge use it for a game. NULL stands for the built-in network. */
bool tg_network_suits(const tg_network *network, const tg_graph *graph, const tg_rules *rules);

/* The multiply-adds for one position on a grid. */
int64_t tg_network_cost(const tg_network *network, int32_t columns, int32_t rows);

/* The bytes of builtin.bin, which train/ makes. */
extern const unsigned char tg_builtin_model[];
extern const uint32_t tg_builtin_model_size;

#endif
