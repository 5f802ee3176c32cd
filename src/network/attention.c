/* Attention of every point to every other, with rotary position embeddings (RoPE).
 *
 * A task takes one head and as many queries as a block of weights has columns. They lie across the
 * vectors and the keys run down, so the softmax needs no sum within a vector and no mask, a head
 * may be of any width, and the scores take memory in proportion to the area, not to its square. */
#include "network/layers.h"

#include <math.h>
#include <string.h>

/* A key head of one position, gathered: its keys by point, and then its values by channel. */
static size_t head_size(const tg_forward *forward, const tg_attention *attention)
{
    return (size_t)forward->area * (size_t)(attention->key_width + attention->value_width);
}

static float *gathered_head(const tg_forward *forward, int32_t position, int32_t key_head)
{
    const tg_attention *attention = &forward->layer->attention;
    return forward->shared +
           (position * attention->key_heads + key_head) * head_size(forward, attention);
}

static int32_t queries_at_once(const tg_forward *forward)
{
    return forward->kernels->block_panels * TG_PANEL;
}

tg_space tg_attention_space(const tg_forward *forward, const tg_layer *layer)
{
    const tg_attention *attention = &layer->attention;
    int32_t rows = attention->key_width + forward->area + attention->value_width + 1;
    return (tg_space){(size_t)forward->portion * attention->key_heads *
                          head_size(forward, attention),
                      (size_t)rows * queries_at_once(forward)};
}

/* A head's channels at one point of a tensor. */
static float *head_at(const tg_forward *forward, tg_tensor tensor, int32_t row, int32_t head,
                      int32_t heads, int32_t width)
{
    return forward->tensors[tensor] + row * (size_t)tg_padded(heads * width) + head * width;
}

/* Copies a query or a key, with `step` between its channels. Each pair of them is turned as a
 * complex number: by the angle of the point's column, and by that of its row. */
static void rotate(float *restrict out, size_t step, const float *restrict in,
                   const tg_forward *forward, int32_t key_head, tg_point point)
{
    const tg_attention *attention = &forward->layer->attention;
    int32_t width = attention->key_width;
    if (!attention->rotations) {
        for (int32_t i = 0; i < width; i++)
            out[i * step] = in[i];
        return;
    }
    const float *across = tg_rotations_at(attention, key_head, 0, point % forward->columns);
    const float *down = tg_rotations_at(attention, key_head, 1, point / forward->columns);
    for (int32_t i = 0; i < width; i += 2) {
        float cosine = across[i] * down[i] - across[i + 1] * down[i + 1];
        float sine = across[i + 1] * down[i] + across[i] * down[i + 1];
        out[i * step] = in[i] * cosine - in[i + 1] * sine;
        out[(i + 1) * step] = in[i] * sine + in[i + 1] * cosine;
    }
}

static void gather_keys(const void *context, int32_t index, int32_t thread)
{
    (void)thread;
    const tg_forward *forward = context;
    const tg_attention *a = &forward->layer->attention;
    int32_t position = index / a->key_heads, head = index % a->key_heads;
    size_t area = (size_t)forward->area;
    float *keys = gathered_head(forward, position, head), *values = keys + area * a->key_width;
    for (tg_point p = 0; p < forward->area; p++) {
        int32_t row = position * forward->area + p;
        rotate(keys + p * a->key_width, 1,
               head_at(forward, TG_TENSOR_KEYS, row, head, a->key_heads, a->key_width), forward,
               head, p);
        const float *value =
            head_at(forward, TG_TENSOR_VALUES, row, head, a->key_heads, a->value_width);
        for (int32_t i = 0; i < a->value_width; i++)
            values[i * area + p] = value[i];
    }
}

static void attend(const void *context, int32_t index, int32_t thread)
{
    const tg_forward *forward = context;
    const tg_kernels *kernels = forward->kernels;
    const tg_attention *a = &forward->layer->attention;
    int32_t area = forward->area, at_once = queries_at_once(forward);
    int32_t parts = tg_parts(area, at_once), first = index % parts * at_once;
    int32_t head = index / parts % a->heads, position = index / parts / a->heads;
    int32_t key_head = head / (a->heads / a->key_heads), row = position * area + first;
    int32_t count = TG_MIN(at_once, area - first), width = tg_padded(count);
    size_t stride = (size_t)width;
    const float *keys = gathered_head(forward, position, key_head);
    float *queries = forward->scratch[thread], *scores = queries + a->key_width * stride;
    float *mixed = scores + area * stride, *sums = mixed + a->value_width * stride;

    /* 1. The queries, as columns. */
    if (count < width)
        memset(queries, 0, a->key_width * stride * sizeof *queries);
    for (int32_t i = 0; i < count; i++)
        rotate(queries + i, stride,
               head_at(forward, TG_TENSOR_QUERIES, row + i, head, a->heads, a->key_width), forward,
               key_head, first + i);
    kernels->scale(queries, queries, 1 / sqrtf((float)a->key_width), a->key_width * width);

    /* 2. The weight of each key for each query, and the values mixed by those. */
    kernels->multiply(&(tg_product){keys, queries, scores, (size_t)a->key_width, stride, area,
                                    a->key_width, width});
    kernels->exponentiate(scores, sums, area, width);
    kernels->multiply(&(tg_product){keys + area * (size_t)a->key_width, scores, mixed, (size_t)area,
                                    stride, a->value_width, area, width});

    /* 3. Back to rows. The last head clears the padding, where a wider layer has left numbers. */
    int32_t channels = a->heads * a->value_width;
    size_t padding = head == a->heads - 1 ? (size_t)(tg_padded(channels) - channels) : 0;
    for (int32_t i = 0; i < count; i++) {
        float *out = head_at(forward, forward->layer->to, row + i, head, a->heads, a->value_width);
        float share = 1 / sums[i];
        for (int32_t channel = 0; channel < a->value_width; channel++)
            out[channel] = mixed[channel * stride + i] * share;
        if (padding)
            memset(out + a->value_width, 0, padding * sizeof *out);
    }
}

void tg_run_attention(const tg_forward *forward)
{
    const tg_attention *attention = &forward->layer->attention;
    int32_t parts = tg_parts(forward->area, queries_at_once(forward));
    tg_layer_step(forward, gather_keys, forward->count * attention->key_heads);
    tg_layer_step(forward, attend, forward->count * attention->heads * parts);
}
