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
    TG_STACKS = 4, /* the trunk, and the nested blocks that may lie one within another */
    TG_NETWORK_NAME_SIZE = 128
};

/* A tensor holds rows of channels: one for each point of each position, or from TG_TENSOR_GLOBALS
 * on one for each position. */
typedef enum tg_tensor {
    TG_TENSOR_NONE,
    TG_TENSOR_TRUNK, /* the sum that residual blocks add to: one for each of TG_STACKS */
    TG_TENSOR_ACTIVE = TG_TENSOR_TRUNK + TG_STACKS, /* each of those after its norm */
    TG_TENSOR_MIDDLE = TG_TENSOR_ACTIVE + TG_STACKS,
    TG_TENSOR_QUERIES,
    TG_TENSOR_KEYS,
    TG_TENSOR_VALUES,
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
    TG_LAYER_STEM,       /* the convolution of the input planes */
    TG_LAYER_FILTER,     /* a convolution, or between tensors of positions a matrix */
    TG_LAYER_POOL,       /* of each channel: the mean, that scaled by the board's size, the most */
    TG_LAYER_VALUE_POOL, /* with a second scaling of the mean in place of the most */
    TG_LAYER_RMS_NORM,   /* divides each point by the root of the mean square of its channels */
    TG_LAYER_BOARD_RMS_NORM, /* the same with one mean for all points */
    TG_LAYER_ATTENTION       /* from the queries, keys and values */
} tg_layer_kind;

/* Each key head, with its values, serves an equal run of the heads of queries. */
typedef struct tg_attention {
    int32_t heads, key_heads;
    int32_t key_width, value_width; /* the channels of one head */
    float *rotations;               /* NULL for none */
} tg_attention;

/* The cosine and sine by which a column (axis 0) or a row (axis 1) turns each pair of channels. */
static inline float *tg_rotations_at(const tg_attention *attention, int32_t key_head, int axis,
                                     int32_t line)
{
    return attention->rotations +
           ((2 * key_head + axis) * TG_MAX_SIDE + line) * attention->key_width;
}

/* What a filter gives goes through each of these steps that the layer has: TG_TENSOR_BIAS is added;
 * it is put in `sum`, or added to it; and from there it goes through the norm into `to`. */
typedef struct tg_layer {
    tg_layer_kind kind;
    tg_tensor from, sum, to;
    bool is_biased, adds;
    bool reuses_terms;      /* of the last 3x3 convolution, which had the same input */
    tg_conv_weights filter; /* of the other kinds, only the numbers of channels */
    tg_norm norm;
    float epsilon; /* that an RMS norm adds to the mean square */
    tg_attention attention;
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
    int32_t largest_area;      /* that it is told of, whatever the board; 0 for no such limit */
    int32_t least_side;        /* of the grids that it is used on */
    bool assumes_suicide;      /* in the input that shows pass-alive area, whatever the rules */
    const tg_kernels *kernels; /* that its weights are packed for */
    float scales[TG_SCALE_COUNT];
    tg_layer *layers;
    int32_t layer_count;
    atomic_int owners;
    tg_arena arena;
};

/* As tg_network_parse(), which takes the best kernels. */
tg_status tg_network_parse_for(tg_network **out, const void *bytes, size_t size,
                               const tg_kernels *kernels, tg_error *err);

/* Whether the engine and the judge use it for a game. NULL stands for the built-in network. */
bool tg_network_suits(const tg_network *network, const tg_graph *graph, const tg_rules *rules);

/* The multiply-adds for one position on a grid. */
int64_t tg_network_cost(const tg_network *network, int32_t columns, int32_t rows);

/* The built-in network's cost on 19x19, for budgets that are set before it is loaded. */
#define TG_BUILTIN_COST INT64_C(125641104)

/* The bytes of builtin.bin, which train/ makes. In WebAssembly the host provides them. */
const unsigned char *tg_builtin_model(size_t *size);

#endif
