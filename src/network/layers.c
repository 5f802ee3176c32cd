/* The layers that take one step: the stem, matrices, pools and RMS norms. */
#include "network/layers.h"

#include <math.h>
#include <string.h>

tg_space tg_simple_layer_space(const tg_layer *layer)
{
    size_t row = tg_quantised_size(tg_padded(layer->filter.inputs));
    return (tg_space){0, TG_MAX(TG_ROWS_AT_ONCE, TG_MAX_SIDE) *
                             (row + (size_t)tg_padded(layer->filter.outputs))};
}

/* Lists the rows of the stem's weights that meet a 1 when it is centred on a point. */
static int32_t list_weights(uint16_t *restrict out, const tg_forward *forward,
                            const tg_plane_list *restrict lists, int32_t column, int32_t row)
{
    int32_t side = forward->layer->filter.side;
    int32_t count = 0, left = column - side / 2, top = row - side / 2;
    int32_t right = TG_MIN(left + side, forward->columns);
    int32_t bottom = TG_MIN(top + side, forward->rows);
    for (int32_t y = TG_MAX(top, 0); y < bottom; y++)
        for (int32_t x = TG_MAX(left, 0); x < right; x++) {
            const tg_plane_list *list = &lists[y * forward->columns + x];
            uint16_t tap = (uint16_t)(((y - top) * side + x - left) * TG_PLANES);
            for (int i = 0; i < TG_LIST_SIZE; i++) /* a fixed length needs no branch */
                out[count + i] = (uint16_t)(tap + list->planes[i]);
            count += list->count;
        }
    return count;
}

/* About one input in ten is 1, so adding up weights beats multiplying by them. */
static void stem_row(const void *context, int32_t index, int32_t thread)
{
    const tg_forward *forward = context;
    uint16_t chosen[TG_WIDEST_STEM * TG_WIDEST_STEM * TG_LIST_SIZE];
    int32_t position = index / forward->rows, row = index % forward->rows;
    tg_finish how = tg_layer_finish(forward, position);
    float *sums = forward->scratch[thread];
    for (int32_t column = 0; column < forward->columns; column++) {
        int32_t count =
            list_weights(chosen, forward, forward->lists + position * forward->area, column, row);
        forward->kernels->add_rows(sums + column * how.width, forward->layer->filter.weights,
                                   chosen, count, how.width);
    }
    forward->kernels->finish(&how, sums, index * forward->columns, forward->columns);
}

void tg_run_stem(const tg_forward *forward)
{
    tg_layer_step(forward, stem_row, forward->count * forward->rows);
}

/* The rows that one task may take together: those of a position if each has its own bias. */
static int32_t rows_alike(const tg_forward *forward)
{
    if (forward->layer->is_biased)
        return forward->area;
    return forward->count * (forward->layer->from < TG_TENSOR_GLOBALS ? forward->area : 1);
}

static void multiply_rows(const void *context, int32_t index, int32_t thread)
{
    const tg_forward *forward = context;
    const tg_kernels *kernels = forward->kernels;
    const tg_conv_weights *filter = &forward->layer->filter;
    int32_t alike = rows_alike(forward), parts = tg_parts(alike, TG_ROWS_AT_ONCE);
    int32_t skipped = index % parts * TG_ROWS_AT_ONCE, first = index / parts * alike + skipped;
    int32_t rows = TG_MIN(TG_ROWS_AT_ONCE, alike - skipped), depth = tg_padded(filter->inputs);
    tg_finish how = tg_layer_finish(forward, index / parts);
    tg_product product = {forward->tensors[forward->layer->from] + first * (size_t)depth,
                          filter->weights,
                          forward->scratch[thread],
                          (size_t)depth,
                          (size_t)how.width,
                          rows,
                          depth,
                          how.width,
                          1};
    if (filter->is_quantised) {
        float *quantised = product.out + rows * how.width;
        product.in_stride = tg_quantised_size(depth);
        tg_squares squares = {0};
        kernels->sum_squares(&squares, product.in, rows, depth);
        kernels->quantise(quantised, product.in_stride, product.in, (size_t)depth, &squares, rows,
                          depth);
        product.in = quantised;
        kernels->multiply_quantised(&product);
    } else {
        kernels->multiply(&product);
    }
    kernels->finish(&how, product.out, first, rows);
}

void tg_run_matrix(const tg_forward *forward)
{
    int32_t parts = tg_parts(rows_alike(forward), TG_ROWS_AT_ONCE);
    tg_layer_step(forward, multiply_rows, parts * (forward->layer->is_biased ? forward->count : 1));
}

static void pool_position(const void *context, int32_t position, int32_t thread)
{
    const tg_forward *forward = context;
    const tg_layer *layer = forward->layer;
    int32_t channels = layer->filter.inputs, width = tg_padded(channels);
    size_t stride = (size_t)tg_padded(layer->filter.outputs);
    float *sums = forward->scratch[thread], *peaks = sums + width;
    int32_t most = forward->network->largest_area;
    int32_t area = most ? TG_MIN(forward->area, most) : forward->area;
    float size = (sqrtf((float)area) - 14) / 10; /* 0 for a middling board */
    const float *values = forward->tensors[layer->from] + position * (size_t)width * forward->area;
    float *out = memset(forward->tensors[layer->to] + position * stride, 0, stride * sizeof *out);
    forward->kernels->pool(sums, peaks, values, forward->area, width);
    for (int32_t i = 0; i < channels; i++) {
        float mean = sums[i] / (float)forward->area;
        out[i] = mean;
        out[channels + i] = mean * size;
        out[2 * channels + i] =
            layer->kind == TG_LAYER_POOL ? peaks[i] : mean * (size * size - 0.1F);
    }
}

void tg_run_pool(const tg_forward *forward)
{
    tg_layer_step(forward, pool_position, forward->count);
}

_Static_assert(TG_MAX_SIDE <= TG_MOST_SQUARES, "a row of the board is summed at once");

/* Rows of the board are counted on through the positions. */
static const float *board_row(const tg_forward *forward, int32_t row)
{
    const tg_layer *layer = forward->layer;
    return forward->tensors[layer->from] +
           (size_t)row * forward->columns * tg_padded(layer->filter.inputs);
}

static void find_squares(tg_squares *squares, const tg_forward *forward, int32_t row)
{
    forward->kernels->sum_squares(squares, board_row(forward, row), forward->columns,
                                  tg_padded(forward->layer->filter.inputs));
}

/* Divides each point in a row of the board by the root of its mean square, and finishes it. */
static void normalise(const tg_forward *forward, int32_t row, const tg_squares *squares,
                      int32_t thread)
{
    const tg_layer *layer = forward->layer;
    tg_finish how = tg_layer_finish(forward, 0);
    const float *values = board_row(forward, row);
    float *scaled = forward->scratch[thread];
    for (int32_t i = 0; i < forward->columns; i++) {
        float factor = 1 / sqrtf(squares->of[i] / (float)layer->filter.inputs + layer->epsilon);
        forward->kernels->scale(scaled + i * how.width, values + i * how.width, factor, how.width);
    }
    forward->kernels->finish(&how, scaled, row * forward->columns, forward->columns);
}

static void normalise_points(const void *context, int32_t row, int32_t thread)
{
    tg_squares squares = {0};
    find_squares(&squares, context, row);
    normalise(context, row, &squares, thread);
}

static void normalise_board(const void *context, int32_t position, int32_t thread)
{
    const tg_forward *forward = context;
    int32_t first = position * forward->rows;
    tg_squares squares = {0};
    float sum = 0;
    for (int32_t row = first; row < first + forward->rows; row++) {
        find_squares(&squares, forward, row);
        for (int32_t i = 0; i < forward->columns; i++)
            sum += squares.of[i];
    }
    for (int32_t i = 0; i < forward->columns; i++)
        squares.of[i] = sum / (float)forward->area;
    for (int32_t row = first; row < first + forward->rows; row++)
        normalise(forward, row, &squares, thread);
}

void tg_run_rms_norm(const tg_forward *forward)
{
    if (forward->layer->kind == TG_LAYER_BOARD_RMS_NORM)
        tg_layer_step(forward, normalise_board, forward->count);
    else
        tg_layer_step(forward, normalise_points, forward->count * forward->rows);
}
