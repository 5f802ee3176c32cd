/* What the code for each kind of layer shares: the tensors and working space of a batch.
 *
 * A layer is run in steps, and a step as tasks that write to different places. The tasks are the
 * same however many threads share them, and so are the results. */
#ifndef TG_NETWORK_LAYERS_H
#define TG_NETWORK_LAYERS_H

#include "network/forward.h"
#include "network/team.h"

enum {
    TG_ROWS_AT_ONCE = 48, /* of a 1x1 convolution, so that they are finished from the first cache */
    TG_LIST_SIZE = 24     /* TG_PLANES, made up to whole vectors */
};

/* The planes that are 1 at a point. */
typedef struct tg_plane_list {
    uint16_t planes[TG_LIST_SIZE];
    int32_t count;
} tg_plane_list;

typedef struct tg_tile {
    int32_t position, column, row;
} tg_tile;

/* A tile that overhangs the board needs none of the terms at infinity on that axis, which saves a
 * seventh of the work on 9x9. In this order of tiles, those that need any one term lie together. */
typedef enum tg_overhang {
    TG_OVER_RIGHT,
    TG_OVER_NEITHER,
    TG_OVER_BOTTOM,
    TG_OVER_BOTH,
    TG_OVERHANGS
} tg_overhang;

/* The floats that a layer needs: to pass between its steps, and for each thread within a task. */
typedef struct tg_space {
    size_t shared, scratch;
} tg_space;

struct tg_forward {
    const tg_network *network;
    const tg_kernels *kernels;
    int32_t columns, rows, area;
    int32_t portion, count; /* positions: the most in a portion, and those in this one */
    tg_plane_list *lists;   /* by position and point */
    float *tensors[TG_TENSOR_COUNT];
    size_t steps[TG_TENSOR_COUNT]; /* from position to position, or 0 if each portion reuses it */
    tg_tile *tiles;
    int32_t first_tile[TG_OVERHANGS + 1];
    tg_space space;
    float *shared, *scratch[TG_MAX_SPLIT], *zeros;
    tg_team *team;
    const tg_layer *layer; /* that is being run */
    tg_arena arena;
};

static inline int32_t tg_parts(int32_t whole, int32_t part)
{
    return (whole + part - 1) / part;
}

static inline int32_t tg_tiles_on_board(const tg_forward *forward)
{
    return tg_parts(forward->columns, TG_TILE) * tg_parts(forward->rows, TG_TILE);
}

/* Runs a step of the layer. Its tasks get the tg_forward as their context. */
static inline void tg_layer_step(const tg_forward *forward, tg_task *task, int32_t count)
{
    tg_team_run(forward->team, task, forward, count);
}

/* The last steps of the layer, for rows of one position, or of any if it has no bias. */
static inline tg_finish tg_layer_finish(const tg_forward *forward, int32_t position)
{
    const tg_layer *layer = forward->layer;
    int32_t width = tg_padded(layer->filter.outputs);
    return (tg_finish){layer->is_biased ? forward->tensors[TG_TENSOR_BIAS] + position * width
                                        : NULL,
                       forward->tensors[layer->sum],
                       forward->tensors[layer->to],
                       layer->adds,
                       layer->norm,
                       width};
}

/* layers.c */
tg_space tg_simple_layer_space(const tg_layer *layer);
void tg_run_stem(const tg_forward *forward);
void tg_run_matrix(const tg_forward *forward);
void tg_run_pool(const tg_forward *forward);
void tg_run_rms_norm(const tg_forward *forward);

/* winograd.c. The tiles are laid once for each portion. */
tg_space tg_winograd_space(const tg_forward *forward, const tg_layer *layer);
void tg_lay_tiles(tg_forward *forward);
void tg_run_winograd(const tg_forward *forward);

/* attention.c */
tg_space tg_attention_space(const tg_forward *forward, const tg_layer *layer);
void tg_run_attention(const tg_forward *forward);

#endif
