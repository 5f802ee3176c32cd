/* The layers, one after another. This file lays out their tensors and working space. */
#include "network/layers.h"

#include <string.h>

enum {
    /* A batch is run in portions, of a tile for so many channels of the widest 3x3 convolution.
     * More tiles share the fetching of weights, but push each other out of the second cache. */
    CHANNELS_A_TILE = 3,
    FEWEST_TILES = 16
};

static bool is_input_or_output(tg_tensor tensor)
{
    return tensor == TG_TENSOR_GLOBALS || tensor == TG_TENSOR_POLICY ||
           tensor == TG_TENSOR_OWNERSHIP || tensor >= TG_TENSOR_PASS;
}

static bool is_3x3(const tg_layer *layer)
{
    return layer->kind == TG_LAYER_FILTER && layer->filter.side == 3;
}

static int32_t widest_3x3(const tg_network *network)
{
    int32_t widest = 0;
    for (const tg_layer *layer = network->layers; layer < network->layers + network->layer_count;
         layer++)
        if (is_3x3(layer))
            widest = TG_MAX(widest, tg_padded(layer->filter.inputs));
    return widest;
}

static bool allocate_tensors(tg_forward *forward, int32_t capacity)
{
    int32_t widths[TG_TENSOR_COUNT] = {[TG_TENSOR_GLOBALS] = TG_GLOBALS};
    for (int32_t i = 0; i < forward->network->layer_count; i++) {
        const tg_layer *layer = &forward->network->layers[i];
        widths[layer->sum] = TG_MAX(widths[layer->sum], layer->filter.outputs);
        widths[layer->to] = TG_MAX(widths[layer->to], layer->filter.outputs);
    }
    for (tg_tensor tensor = TG_TENSOR_TRUNK; tensor < TG_TENSOR_COUNT; tensor++) {
        size_t rows = tensor < TG_TENSOR_GLOBALS ? (size_t)forward->area : 1;
        size_t each = rows * tg_padded(widths[tensor]);
        forward->steps[tensor] = is_input_or_output(tensor) ? each : 0;
        size_t count = each * (is_input_or_output(tensor) ? capacity : forward->portion);
        if (!(forward->tensors[tensor] = tg_arena_floats(&forward->arena, count)))
            return false;
    }
    return (forward->lists =
                TG_ARENA_NEW(&forward->arena, tg_plane_list, capacity * forward->area));
}

static bool allocate_space(tg_forward *forward)
{
    for (int32_t i = 0; i < forward->network->layer_count; i++) {
        const tg_layer *layer = &forward->network->layers[i];
        tg_space space = layer->kind == TG_LAYER_ATTENTION ? tg_attention_space(forward, layer)
                         : is_3x3(layer)                   ? tg_winograd_space(forward, layer)
                                                           : tg_simple_layer_space(layer);
        forward->space.shared = TG_MAX(forward->space.shared, space.shared);
        forward->space.scratch = TG_MAX(forward->space.scratch, space.scratch);
    }
    tg_arena *arena = &forward->arena;
    return (forward->tiles =
                TG_ARENA_NEW(arena, tg_tile, forward->portion * tg_tiles_on_board(forward))) &&
           (forward->shared = tg_arena_floats(arena, forward->space.shared)) &&
           (forward->zeros = tg_arena_floats(arena, (size_t)widest_3x3(forward->network))) &&
           tg_forward_reserve_threads(forward, 1);
}

tg_forward *tg_forward_new(const tg_network *network, int32_t columns, int32_t rows,
                           int32_t capacity)
{
    tg_forward *forward = TG_NEW(tg_forward, 1);
    if (!forward)
        return NULL;
    *forward = (tg_forward){network, network->kernels, columns, rows, columns * rows};
    int32_t tiles = widest_3x3(network) / CHANNELS_A_TILE;
    int32_t portion = tg_parts(TG_MAX(tiles, FEWEST_TILES), tg_tiles_on_board(forward));
    forward->portion = TG_MIN(capacity, portion);
    if (allocate_tensors(forward, capacity) && allocate_space(forward))
        return forward;
    tg_forward_free(forward);
    return NULL;
}

bool tg_forward_reserve_threads(tg_forward *forward, int32_t threads)
{
    for (int32_t i = 0; i < threads; i++)
        if (!forward->scratch[i] &&
            !(forward->scratch[i] = tg_arena_floats(&forward->arena, forward->space.scratch)))
            return false;
    return true;
}

void tg_forward_free(tg_forward *forward)
{
    if (forward)
        tg_arena_release(&forward->arena);
    tg_free(forward);
}

void tg_forward_set(tg_forward *forward, int32_t index, const uint32_t *planes,
                    const float *globals)
{
    for (int32_t p = 0; p < forward->area; p++) {
        tg_plane_list *list = &forward->lists[index * forward->area + p];
        list->count = 0;
        for (uint32_t left = planes[p]; left; left &= left - 1)
            list->planes[list->count++] = (uint16_t)__builtin_ctz(left);
    }
    memcpy(forward->tensors[TG_TENSOR_GLOBALS] + index * forward->steps[TG_TENSOR_GLOBALS], globals,
           TG_GLOBALS * sizeof *globals);
}

const float *tg_forward_output(const tg_forward *forward, tg_tensor tensor, int32_t index)
{
    return forward->tensors[tensor] + index * forward->steps[tensor];
}

static void run_layer(const tg_forward *forward)
{
    switch (forward->layer->kind) {
    case TG_LAYER_STEM:
        tg_run_stem(forward);
        break;
    case TG_LAYER_FILTER:
        (is_3x3(forward->layer) ? tg_run_winograd : tg_run_matrix)(forward);
        break;
    case TG_LAYER_POOL:
    case TG_LAYER_VALUE_POOL:
        tg_run_pool(forward);
        break;
    case TG_LAYER_RMS_NORM:
    case TG_LAYER_BOARD_RMS_NORM:
        tg_run_rms_norm(forward);
        break;
    case TG_LAYER_ATTENTION:
        tg_run_attention(forward);
        break;
    }
}

static void run_portion(tg_forward *forward)
{
    tg_lay_tiles(forward);
    for (int32_t i = 0; i < forward->network->layer_count; i++) {
        forward->layer = &forward->network->layers[i];
        run_layer(forward);
    }
}

void tg_forward_run(tg_forward *forward, int32_t count, int32_t threads)
{
    tg_team team;
    tg_team_start(&team, threads);
    for (int32_t first = 0, portions = tg_parts(count, forward->portion); portions; portions--) {
        tg_forward part = *forward;
        part.team = &team;
        part.count = (count - first) / portions;
        part.lists += first * forward->area;
        for (tg_tensor tensor = TG_TENSOR_TRUNK; tensor < TG_TENSOR_COUNT; tensor++)
            part.tensors[tensor] += first * forward->steps[tensor];
        run_portion(&part);
        first += part.count;
    }
    tg_team_stop(&team);
}
