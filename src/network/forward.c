/* The layers, one after another. This file lays out their tensors, and the kernels do the
 * arithmetic. */
#include "network/forward.h"

#include <math.h>
#include <string.h>

enum {
    ROWS_AT_ONCE = 48, /* of a 1x1 convolution, so that they are finished from the first cache */
    /* A batch is run in portions, of a tile for so many channels of the trunk. More tiles share the
     * fetching of weights, but push each other out of the second cache. */
    CHANNELS_A_TILE = 3,
    FEWEST_TILES = 16,
    LIST_SIZE = 24 /* TG_PLANES, made up to whole vectors */
};

/* The planes that are 1 at a point. */
typedef struct plane_list {
    uint16_t planes[LIST_SIZE];
    int32_t count;
} plane_list;

typedef struct tile {
    int32_t position, column, row;
} tile;

/* A tile that overhangs the board needs none of the terms at infinity on that axis, which saves a
 * seventh of the work on 9x9. In this order of tiles, those that need any one term lie together. */
typedef enum overhang {
    OVER_RIGHT,
    OVER_NEITHER,
    OVER_BOTTOM,
    OVER_BOTH,
    OVERHANGS
} overhang;

struct tg_forward {
    const tg_network *network;
    const tg_kernels *kernels;
    int32_t columns, rows, area;
    int32_t portion, count; /* positions: the most in a portion, and those in this one */
    plane_list *lists;      /* by position and point */
    float *tensors[TG_TENSOR_COUNT];
    size_t steps[TG_TENSOR_COUNT]; /* from position to position, or 0 if each portion reuses it */
    tile *tiles;
    int32_t first_tile[OVERHANGS + 1];
    float *terms, *scratch, *zeros;
    tg_arena arena;
};

static int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t rows_in(const tg_forward *forward, tg_tensor tensor)
{
    return tensor < TG_TENSOR_GLOBALS ? forward->area : 1;
}

/* Odd numbers of cache lines, so that neither the terms of a tile nor the tiles of a term compete
 * for a few sets of the cache. */
static size_t term_stride(int32_t channels)
{
    return (size_t)(tg_padded(channels) | TG_PANEL);
}

/* With room for one term more: each product goes where the term before it was. */
static size_t tile_stride(int32_t channels)
{
    return (TG_TERMS + 1) * term_stride(channels) + TG_PANEL;
}

static bool is_input_or_output(tg_tensor tensor)
{
    return tensor == TG_TENSOR_GLOBALS || tensor == TG_TENSOR_POLICY ||
           tensor == TG_TENSOR_OWNERSHIP || tensor >= TG_TENSOR_PASS;
}

static int32_t tiles_on_board(const tg_forward *forward)
{
    return (forward->columns + TG_TILE - 1) / TG_TILE * ((forward->rows + TG_TILE - 1) / TG_TILE);
}

static bool allocate_tensors(tg_forward *forward, int32_t capacity)
{
    int32_t widths[TG_TENSOR_COUNT] = {[TG_TENSOR_GLOBALS] = TG_GLOBALS}, widest = 0,
            widest_3x3 = 0;
    for (int32_t i = 0; i < forward->network->layer_count; i++) {
        const tg_layer *layer = &forward->network->layers[i];
        int32_t channels = larger(layer->filter.inputs, layer->filter.outputs);
        widths[layer->sum] = larger(widths[layer->sum], layer->filter.outputs);
        widths[layer->to] = larger(widths[layer->to], layer->filter.outputs);
        widest = larger(widest, tg_padded(channels));
        widest_3x3 = larger(widest_3x3, layer->filter.side == 3 ? channels : 0);
    }
    tg_arena *arena = &forward->arena;
    for (tg_tensor tensor = TG_TENSOR_TRUNK; tensor < TG_TENSOR_COUNT; tensor++) {
        size_t each = (size_t)rows_in(forward, tensor) * tg_padded(widths[tensor]);
        forward->steps[tensor] = is_input_or_output(tensor) ? each : 0;
        size_t count = each * (is_input_or_output(tensor) ? capacity : forward->portion);
        if (!(forward->tensors[tensor] = tg_arena_floats(arena, count)))
            return false;
    }
    int32_t tiles = forward->portion * tiles_on_board(forward);
    return (forward->lists = TG_ARENA_NEW(arena, plane_list, capacity * forward->area)) &&
           (forward->tiles = TG_ARENA_NEW(arena, tile, tiles)) &&
           (forward->terms = tg_arena_floats(arena, tiles * tile_stride(widest_3x3))) &&
           (forward->scratch = tg_arena_floats(arena, ROWS_AT_ONCE * (size_t)widest)) &&
           (forward->zeros = tg_arena_floats(arena, (size_t)widest));
}

tg_forward *tg_forward_new(const tg_network *network, const tg_kernels *kernels, int32_t columns,
                           int32_t rows, int32_t capacity)
{
    tg_forward *forward = TG_NEW(tg_forward, 1);
    if (!forward)
        return NULL;
    *forward = (tg_forward){network, kernels, columns, rows, columns * rows};
    int32_t tiles = network->channels / CHANNELS_A_TILE;
    forward->portion =
        smaller(capacity, (larger(tiles, FEWEST_TILES) - 1) / tiles_on_board(forward) + 1);
    if (allocate_tensors(forward, capacity))
        return forward;
    tg_forward_free(forward);
    return NULL;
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
        plane_list *list = &forward->lists[index * forward->area + p];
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

/* Finishes rows from the scratch space, or further on in it, that all belong to one position. */
static void finish(const tg_forward *forward, const tg_layer *layer, const float *values,
                   int32_t first, int32_t rows)
{
    int32_t width = tg_padded(layer->filter.outputs);
    tg_finish how = {
        NULL, forward->tensors[layer->sum], forward->tensors[layer->to], layer->adds, layer->norm,
        width};
    if (layer->is_biased)
        how.bias = forward->tensors[TG_TENSOR_BIAS] + first / forward->area * width;
    forward->kernels->finish(&how, values, first, rows);
}

/* Lists the rows of the stem's weights that meet a 1 when it is centred on a point. */
static int32_t list_weights(uint16_t *restrict out, const tg_forward *forward,
                            const plane_list *restrict lists, int32_t side, int32_t column,
                            int32_t row)
{
    int32_t count = 0, left = column - side / 2, top = row - side / 2;
    for (int32_t y = larger(top, 0); y < smaller(top + side, forward->rows); y++)
        for (int32_t x = larger(left, 0); x < smaller(left + side, forward->columns); x++) {
            const plane_list *list = &lists[y * forward->columns + x];
            uint16_t tap = (uint16_t)(((y - top) * side + x - left) * TG_PLANES);
            for (int i = 0; i < LIST_SIZE; i++) /* a fixed length needs no branch */
                out[count + i] = (uint16_t)(tap + list->planes[i]);
            count += list->count;
        }
    return count;
}

/* About one input in ten is 1, so adding up weights beats multiplying by them. */
static void run_stem(const tg_forward *forward, const tg_layer *layer)
{
    uint16_t chosen[TG_WIDEST_STEM * TG_WIDEST_STEM * LIST_SIZE];
    for (int32_t position = 0, first = 0; position < forward->count; position++) {
        const plane_list *lists = forward->lists + first;
        for (int32_t row = 0; row < forward->rows; row++)
            for (int32_t column = 0; column < forward->columns; column++) {
                int32_t count =
                    list_weights(chosen, forward, lists, layer->filter.side, column, row);
                forward->kernels->add_rows(forward->scratch, layer->filter.weights, chosen, count,
                                           tg_padded(layer->filter.outputs));
                finish(forward, layer, forward->scratch, first++, 1);
            }
    }
}

static void run_matrix(const tg_forward *forward, const tg_layer *layer)
{
    int32_t depth = tg_padded(layer->filter.inputs), width = tg_padded(layer->filter.outputs);
    int32_t total = forward->count * rows_in(forward, layer->from);
    for (int32_t first = 0, rows; first < total; first += rows) {
        rows = smaller(ROWS_AT_ONCE,
                       layer->is_biased ? forward->area - first % forward->area : total - first);
        forward->kernels->multiply(
            &(tg_product){forward->tensors[layer->from] + first * (size_t)depth,
                          layer->filter.weights, forward->scratch, (size_t)depth, (size_t)width,
                          rows, depth, width, (size_t)rows * depth});
        finish(forward, layer, forward->scratch, first, rows);
    }
}

static void find_patch(const float **patch, const tg_forward *forward, const tg_layer *layer,
                       tile at)
{
    size_t depth = (size_t)tg_padded(layer->filter.inputs);
    const float *board = forward->tensors[layer->from] + at.position * depth * forward->area;
    for (int32_t y = at.row - 1; y <= at.row + TG_TILE; y++)
        for (int32_t x = at.column - 1; x <= at.column + TG_TILE; x++) {
            bool is_on_board = x >= 0 && x < forward->columns && y >= 0 && y < forward->rows;
            *patch++ = is_on_board ? board + (y * forward->columns + x) * depth : forward->zeros;
        }
}

static void multiply_terms(const tg_forward *forward, const tg_conv_weights *filter,
                           int32_t channels)
{
    int32_t depth = tg_padded(filter->inputs), width = tg_padded(filter->outputs);
    size_t stride = tile_stride(channels);
    for (int32_t term = 0; term < TG_TERMS; term++) {
        bool is_right = term % TG_PATCH == TG_PATCH - 1, is_low = term / TG_PATCH == TG_PATCH - 1;
        overhang beyond = is_low ? OVER_BOTTOM : is_right ? OVER_BOTH : OVERHANGS;
        int32_t first = forward->first_tile[is_right ? OVER_NEITHER : OVER_RIGHT];
        int32_t rows = forward->first_tile[beyond] - first;
        float *out = forward->terms + first * stride + term * term_stride(channels);
        if (rows)
            forward->kernels->multiply(&(tg_product){
                out + term_stride(channels), filter->weights + term * (size_t)depth * width, out,
                stride, stride, rows, depth, width, term_stride(channels)});
    }
}

static void run_3x3(const tg_forward *forward, const tg_layer *layer)
{
    const tg_conv_weights *filter = &layer->filter;
    int32_t channels = larger(filter->inputs, filter->outputs), width = tg_padded(filter->outputs);
    size_t stride = term_stride(channels);
    for (int32_t i = 0; i < forward->first_tile[OVERHANGS]; i++) {
        const float *patch[TG_TERMS];
        find_patch(patch, forward, layer, forward->tiles[i]);
        forward->kernels->to_terms(forward->terms + i * tile_stride(channels) + stride, stride,
                                   patch, tg_padded(filter->inputs));
    }
    multiply_terms(forward, filter, channels);
    for (int32_t i = 0; i < forward->first_tile[OVERHANGS]; i++) {
        tile at = forward->tiles[i];
        int32_t corner = at.position * forward->area + at.row * forward->columns + at.column;
        forward->kernels->to_tile(forward->scratch, forward->terms + i * tile_stride(channels),
                                  stride, width);
        for (int32_t y = 0; y < smaller(TG_TILE, forward->rows - at.row); y++)
            finish(forward, layer, forward->scratch + y * TG_TILE * width,
                   corner + y * forward->columns, smaller(TG_TILE, forward->columns - at.column));
    }
}

static void run_pool(const tg_forward *forward, const tg_layer *layer)
{
    int32_t channels = layer->filter.inputs, width = tg_padded(channels);
    size_t stride = (size_t)tg_padded(layer->filter.outputs);
    float *sums = forward->scratch, *peaks = sums + width;
    int32_t most = forward->network->largest_area;
    int32_t area = most ? smaller(forward->area, most) : forward->area;
    float size = (sqrtf((float)area) - 14) / 10; /* 0 for a middling board */
    for (int32_t position = 0; position < forward->count; position++) {
        const float *values =
            forward->tensors[layer->from] + position * (size_t)width * forward->area;
        float *out =
            memset(forward->tensors[layer->to] + position * stride, 0, stride * sizeof *out);
        forward->kernels->pool(sums, peaks, values, forward->area, width);
        for (int32_t i = 0; i < channels; i++) {
            float mean = sums[i] / (float)forward->area;
            out[i] = mean;
            out[channels + i] = mean * size;
            out[2 * channels + i] =
                layer->kind == TG_LAYER_POOL ? peaks[i] : mean * (size * size - 0.1F);
        }
    }
}

static overhang overhang_of(const tg_forward *forward, tile at)
{
    bool is_right = at.column + TG_TILE > forward->columns;
    if (at.row + TG_TILE > forward->rows)
        return is_right ? OVER_BOTH : OVER_BOTTOM;
    return is_right ? OVER_RIGHT : OVER_NEITHER;
}

static void lay_tiles(tg_forward *forward)
{
    int32_t count = 0;
    for (overhang kind = OVER_RIGHT; kind < OVERHANGS; kind++) {
        for (tile at = {0}; at.position < forward->count; at.position++)
            for (at.row = 0; at.row < forward->rows; at.row += TG_TILE)
                for (at.column = 0; at.column < forward->columns; at.column += TG_TILE)
                    if (overhang_of(forward, at) == kind)
                        forward->tiles[count++] = at;
        forward->first_tile[kind + 1] = count;
    }
}

static void run_portion(tg_forward *forward)
{
    lay_tiles(forward);
    for (int32_t i = 0; i < forward->network->layer_count; i++) {
        const tg_layer *layer = &forward->network->layers[i];
        if (layer->kind == TG_LAYER_STEM)
            run_stem(forward, layer);
        else if (layer->kind != TG_LAYER_FILTER)
            run_pool(forward, layer);
        else if (layer->filter.side == 1)
            run_matrix(forward, layer);
        else
            run_3x3(forward, layer);
    }
}

void tg_forward_run(tg_forward *forward, int32_t count)
{
    int32_t portions = (count + forward->portion - 1) / forward->portion;
    for (int32_t first = 0; portions; portions--) {
        tg_forward part = *forward;
        part.count = (count - first) / portions;
        part.lists += first * forward->area;
        for (tg_tensor tensor = TG_TENSOR_TRUNK; tensor < TG_TENSOR_COUNT; tensor++)
            part.tensors[tensor] += first * forward->steps[tensor];
        run_portion(&part);
        first += part.count;
    }
}
