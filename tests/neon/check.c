/* The NEON kernels against the portable ones, on layers of every kind and many widths. It needs no
 * other library, so that it is quick to build for another processor. */
#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "network/forward.h"

enum {
    COLUMNS = 9,
    ROWS = 7,
    BATCH = 3
};

static tg_random dice;

static float *random_floats(tg_arena *arena, int32_t count, float reach)
{
    float *numbers = tg_arena_floats(arena, (size_t)tg_padded(count));
    for (int32_t i = 0; i < count; i++)
        numbers[i] = reach * ((float)tg_random_below(&dice, 2001) / 1000 - 1);
    return numbers;
}

static void fill(tg_layer *layer, tg_activation activation, tg_arena *arena)
{
    tg_filter *filter = &layer->filter;
    int32_t taps = filter->side * filter->side * filter->inputs;
    if (!taps)
        return;
    const float *weights = random_floats(arena, taps * filter->outputs, 2 / sqrtf((float)taps));
    (layer->kind == TG_LAYER_STEM ? tg_filter_pack_stem : tg_filter_pack)(filter, weights, arena);
    layer->norm = (tg_norm){random_floats(arena, filter->outputs, 2),
                            random_floats(arena, filter->outputs, 1), activation};
}

static tg_forward *run(const tg_network *network, const tg_kernels *kernels)
{
    tg_forward *forward = tg_forward_new(network, kernels, COLUMNS, ROWS, BATCH);
    tg_random inputs = {1};
    for (int32_t i = 0; i < BATCH; i++) {
        uint32_t planes[COLUMNS * ROWS];
        for (int32_t p = 0; p < COLUMNS * ROWS; p++)
            planes[p] = (uint32_t)tg_random_below(&inputs, 1 << TG_PLANES);
        tg_forward_set(forward, i, planes, (float[TG_GLOBALS]){1, (float)i});
    }
    tg_forward_run(forward, BATCH);
    return forward;
}

static bool kernels_agree(const tg_kernels *kernels, int32_t n)
{
    tg_layer layers[] = {
        {TG_LAYER_FILTER, TG_STORE_GLOBALS, TG_STORE_BIAS, .filter = {1, TG_GLOBALS, n}},
        {TG_LAYER_STEM, TG_STORE_NONE, TG_STORE_TRUNK, TG_STORE_ACTIVE, true,
         .filter = {3, TG_PLANES, n}},
        {TG_LAYER_POOL, TG_STORE_ACTIVE, .to = TG_STORE_POOLED, .filter = {0, n, 3 * n}},
        {TG_LAYER_FILTER, TG_STORE_POOLED, .to = TG_STORE_BIAS, .filter = {1, 3 * n, n}},
        {TG_LAYER_FILTER, TG_STORE_ACTIVE, TG_STORE_TRUNK, TG_STORE_MIDDLE, true, true, {3, n, n}},
        {TG_LAYER_FILTER, TG_STORE_MIDDLE, TG_STORE_POLICY, .filter = {1, n, TG_PANEL}}};
    tg_network network = {.layers = layers, .layer_count = TG_COUNT_OF(layers)};
    for (int32_t i = 0; i < network.layer_count; i++)
        fill(&layers[i], (tg_activation)((i + n) % 3), &network.arena);
    tg_forward *ours = run(&network, kernels), *plain = run(&network, tg_kernels_portable());
    const float *found = tg_forward_output(ours, TG_STORE_POLICY, 0);
    const float *expected = tg_forward_output(plain, TG_STORE_POLICY, 0);
    bool agree = fabsf(expected[0]) > 0;
    for (int32_t i = 0; i < BATCH * COLUMNS * ROWS * TG_PANEL; i++)
        agree &= fabsf(found[i] - expected[i]) < 1e-3F;
    tg_forward_free(ours);
    tg_forward_free(plain);
    tg_arena_release(&network.arena);
    return agree;
}

int main(void)
{
    bool agree = tg_kernels_neon() != NULL;
    for (int32_t channels = 5; agree && channels <= 85; channels += 16)
        agree = kernels_agree(tg_kernels_neon(), channels);
    puts(agree ? "The NEON kernels agree with the portable ones." : "FAILED: the NEON kernels");
    return !agree;
}
