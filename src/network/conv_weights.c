/* Packing weights, once, as a network is loaded. */
#include "network/conv_weights.h"

#include <string.h>

enum {
    LINE = TG_PANEL * sizeof(float)
};

/* For each finite point p: 1, p and p squared, over the product of p's distances from the rest. */
static const double TERM_OF_TAP[TG_PATCH][3] = {{-2.0 / 9, -2.0 / 9, -2.0 / 9},
                                                {2.0 / 9, -2.0 / 9, 2.0 / 9},
                                                {1.0 / 45, 2.0 / 45, 4.0 / 45},
                                                {-1.0 / 45, 2.0 / 45, -4.0 / 45},
                                                {16.0 / 45, 8.0 / 45, 4.0 / 45},
                                                {-16.0 / 45, 8.0 / 45, -4.0 / 45},
                                                {0, 0, 1}};

float *tg_arena_floats(tg_arena *arena, size_t count)
{
    char *block = tg_arena_array(arena, count + TG_PANEL, sizeof(float));
    return block ? (float *)(block + (LINE - (uintptr_t)block % LINE) % LINE) : NULL;
}

static void transform(float *out, size_t term_stride, float taps[9][TG_PANEL])
{
    for (int row = 0; row < TG_PATCH; row++) {
        const double *down = TERM_OF_TAP[row];
        double half[3][TG_PANEL];
        for (int x = 0; x < 3; x++)
            for (int i = 0; i < TG_PANEL; i++)
                half[x][i] =
                    down[0] * taps[x][i] + down[1] * taps[3 + x][i] + down[2] * taps[6 + x][i];
        for (int column = 0; column < TG_PATCH; column++, out += term_stride) {
            const double *by = TERM_OF_TAP[column];
            for (int i = 0; i < TG_PANEL; i++)
                out[i] = (float)(by[0] * half[0][i] + by[1] * half[1][i] + by[2] * half[2][i]);
        }
    }
}

static void pack_panel(const tg_conv_weights *filter, const float *weights, int32_t first)
{
    size_t depth = (size_t)tg_padded(filter->inputs), outputs = (size_t)filter->outputs;
    size_t count = outputs - (size_t)first < TG_PANEL ? outputs - (size_t)first : TG_PANEL;
    for (int32_t input = 0; input < filter->inputs; input++) {
        float taps[9][TG_PANEL] = {{0}};
        for (int32_t tap = 0; tap < filter->side * filter->side; tap++)
            memcpy(taps[tap], weights + (tap * filter->inputs + input) * outputs + first,
                   count * sizeof(float));
        float *out = filter->weights + first * depth + input * TG_PANEL;
        if (filter->side == 1)
            memcpy(out, taps[0], sizeof taps[0]);
        else
            transform(out, depth * (size_t)tg_padded(filter->outputs), taps);
    }
}

size_t tg_conv_weights_packed_size(const tg_conv_weights *filter, bool is_stem)
{
    int32_t rows = is_stem ? filter->side * filter->side * filter->inputs
                           : (filter->side == 1 ? 1 : TG_TERMS) * tg_padded(filter->inputs);
    return (size_t)rows * (size_t)tg_padded(filter->outputs);
}

bool tg_conv_weights_pack(tg_conv_weights *filter, const float *weights, tg_arena *arena)
{
    if (!(filter->weights = tg_arena_floats(arena, tg_conv_weights_packed_size(filter, false))))
        return false;
    for (int32_t first = 0; first < filter->outputs; first += TG_PANEL)
        pack_panel(filter, weights, first);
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
