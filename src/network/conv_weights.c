/* Packing weights, once, as a network is loaded. */
#include "network/conv_weights.h"

#include <math.h>
#include <string.h>

enum {
    LINE = TG_PANEL * sizeof(float)
};

/* A column shorter than this is left as zeros, so that no scale makes a product subnormal. */
static const double SHORTEST_COLUMN = 1e-15;

/* A panel's weights for one input. */
typedef float panel_row[TG_PANEL];

float *tg_arena_floats(tg_arena *arena, size_t count)
{
    char *block = tg_arena_array(arena, count + TG_PANEL, sizeof(float));
    return block ? (float *)(block + (LINE - (uintptr_t)block % LINE) % LINE) : NULL;
}

/* What each of three taps gives to a term along one axis. For a finite point p that is 1, p and p
 * squared, over the product of p's distances from the other finite points. */
static void find_factors(double factors[3], int32_t term)
{
    if (term == TG_PATCH - 1) {
        factors[0] = factors[1] = 0;
        factors[2] = 1;
        return;
    }
    double p = TG_WINOGRAD_POINTS[term / 2] * (term % 2 ? -1.0 : 1.0);
    double q = TG_WINOGRAD_POINTS[(term / 2 + 1) % 3], r = TG_WINOGRAD_POINTS[(term / 2 + 2) % 3];
    factors[0] = 1 / (2 * p * (p * p - q * q) * (p * p - r * r));
    factors[1] = factors[0] * p;
    factors[2] = factors[1] * p;
}

/* out = a sum of three arrays that lie one after another. */
static void combine(panel_row *restrict out, const float *restrict in, int32_t depth, int32_t term)
{
    double by[3];
    find_factors(by, term);
    float first = (float)by[0], second = (float)by[1], third = (float)by[2];
    size_t size = (size_t)depth * TG_PANEL;
    for (int32_t input = 0; input < depth; input++, in += TG_PANEL)
        for (int i = 0; i < TG_PANEL; i++)
            out[input][i] = first * in[i] + second * in[size + i] + third * in[2 * size + i];
}

/* Each column is scaled as far as its longest group and its largest weight allow. */
static void find_scales(float scales[TG_PANEL], const float *in, int32_t depth, int32_t groups)
{
    float peaks[TG_PANEL] = {0};
    double longest[TG_PANEL] = {0};
    for (int32_t group = 0; group < groups; group++) {
        double squares[TG_PANEL] = {0};
        for (int32_t pair = group; pair < depth / 2; pair += groups)
            for (int i = 0; i < TG_PANEL; i++) {
                float first = fabsf(in[2 * pair * TG_PANEL + i]),
                      second = fabsf(in[(2 * pair + 1) * TG_PANEL + i]);
                float peak = TG_MAX(first, second);
                squares[i] += (double)first * first + (double)second * second;
                peaks[i] = TG_MAX(peaks[i], peak);
            }
        for (int i = 0; i < TG_PANEL; i++)
            longest[i] = TG_MAX(longest[i], squares[i]);
    }
    for (int i = 0; i < TG_PANEL; i++) {
        double length = sqrt(longest[i]);
        double scale = TG_MAX(length / TG_COLUMN_LENGTH, (double)peaks[i] / (INT16_MAX - 1));
        scales[i] = length < SHORTEST_COLUMN ? 0 : (float)scale;
    }
}

static void quantise_panel(float *out, size_t stride, const float *panel, int32_t depth,
                           int32_t groups)
{
    float *scales = out + depth / 2 * stride, factors[TG_PANEL];
    find_scales(scales, panel, depth, groups);
    for (int i = 0; i < TG_PANEL; i++)
        factors[i] = scales[i] > 0 ? 1 / scales[i] : 0;
    for (int32_t group = 0; group < groups; group++)
        for (int32_t pair = group; pair < depth / 2; pair += groups, out += stride) {
            const float *in = panel + 2 * pair * TG_PANEL;
            uint32_t pairs[TG_PANEL];
            for (int i = 0; i < TG_PANEL; i++) {
                union {
                    float number;
                    uint32_t bits;
                } low = {in[i] * factors[i] + TG_ROUNDER},
                  high = {in[TG_PANEL + i] * factors[i] + TG_ROUNDER};
                pairs[i] = (low.bits & 0xFFFF) | high.bits << 16;
            }
            memcpy(out, pairs, sizeof pairs);
        }
}

static void put_panel(const tg_conv_weights *filter, float *out, size_t stride, const float *in)
{
    int32_t depth = tg_padded(filter->inputs);
    if (filter->is_quantised)
        quantise_panel(out, stride, in, depth, tg_conv_weights_groups(filter));
    else
        for (int32_t input = 0; input < depth; input++)
            memcpy(out + input * stride, in + input * TG_PANEL, sizeof(panel_row));
}

/* Packs the outputs from `first` on into a block `stride` wide. `space` is for 13 panels. */
static void pack_panel(const tg_conv_weights *filter, float *out, size_t stride,
                       const float *weights, int32_t first, panel_row *space)
{
    int32_t depth = tg_padded(filter->inputs);
    size_t count = (size_t)TG_MIN(filter->outputs - first, TG_PANEL);
    panel_row *taps = space, *half = taps + 9 * depth, *term = half + 3 * depth;
    memset(taps, 0, sizeof *taps * depth * filter->side * filter->side);
    for (int32_t tap = 0; tap < filter->side * filter->side; tap++)
        for (int32_t input = 0; input < filter->inputs; input++)
            memcpy(taps[tap * depth + input],
                   weights + (tap * filter->inputs + input) * (size_t)filter->outputs + first,
                   count * sizeof(float));
    if (filter->side == 1) {
        put_panel(filter, out, stride, *taps);
        return;
    }
    for (int32_t row = 0; row < TG_PATCH; row++) {
        combine(half, *taps, 3 * depth, row);
        for (int32_t column = 0; column < TG_PATCH; column++) {
            combine(term, *half, depth, column);
            put_panel(filter, out, stride, *term);
            out += tg_conv_weights_term_size(filter);
        }
    }
}

size_t tg_conv_weights_term_size(const tg_conv_weights *filter)
{
    int32_t depth = tg_padded(filter->inputs);
    return (size_t)(filter->is_quantised ? depth / 2 + 1 : depth) * tg_padded(filter->outputs);
}

size_t tg_conv_weights_packed_size(const tg_conv_weights *filter, bool is_stem)
{
    if (is_stem)
        return (size_t)filter->side * filter->side * filter->inputs * tg_padded(filter->outputs);
    return (filter->side == 1 ? 1 : TG_TERMS) * tg_conv_weights_term_size(filter);
}

bool tg_conv_weights_pack(tg_conv_weights *filter, const float *weights, const tg_kernels *kernels,
                          tg_arena *arena)
{
    int32_t width = tg_padded(filter->outputs);
    size_t height = tg_conv_weights_term_size(filter) / (size_t)width;
    filter->weights = tg_arena_floats(arena, tg_conv_weights_packed_size(filter, false));
    panel_row *space = filter->weights ? TG_NEW(panel_row, 13 * tg_padded(filter->inputs)) : NULL;
    if (!space)
        return false;
    for (int32_t block = 0, columns; block < width; block += columns) {
        columns = TG_PANEL * tg_next_share((width - block) / TG_PANEL, kernels->block_panels);
        for (int32_t i = 0; i < columns; i += TG_PANEL)
            pack_panel(filter, filter->weights + block * height + i, (size_t)columns, weights,
                       block + i, space);
    }
    tg_free(space);
    return true;
}

bool tg_conv_weights_pack_stem(tg_conv_weights *filter, const float *weights, tg_arena *arena)
{
    size_t rows = (size_t)filter->side * (size_t)filter->side * (size_t)filter->inputs;
    size_t outputs = (size_t)filter->outputs, width = (size_t)tg_padded(filter->outputs);
    if (!(filter->weights = tg_arena_floats(arena, tg_conv_weights_packed_size(filter, true))))
        return false;
    for (size_t row = 0; row < rows; row++)
        memcpy(filter->weights + row * width, weights + row * outputs, outputs * sizeof(float));
    return true;
}
