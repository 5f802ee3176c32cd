/* The kernels, written once for vectors of any length. A file that includes this one first defines:
 *
 *   NAME, TARGET          the set's name, and the attribute that allows its instructions
 *   vector, integers      LANES floats, and as many of int32_t
 *   MOST_ROWS, BLOCK_PANELS  the largest block of a product that the registers can hold
 *   all(x), fused(a, b, c) for a * b + c, larger(a, b), smaller(a, b)
 *
 * and gets KERNELS. */
#include "base/compiler.h"
#include "network/kernels.h"

#define INLINE TARGET TG_ALWAYS_INLINE

/* Loops `i`, a new int, from 0 to a constant, unrolled so that arrays stay in registers. */
#define UNROLLED(i, count) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < (count); (i)++)

enum {
    PARTS = TG_PANEL / LANES, /* the vectors in a panel */
    MOST_PANELS = 4,          /* that add_rows() sums at once */
    LINE = TG_PANEL * sizeof(float)
};

INLINE vector load(const float *from)
{
    return *(const vector *)from;
}

INLINE void store(float *to, vector value)
{
    *(vector *)to = value;
}

INLINE vector plus_times(vector sum, float factor, vector value)
{
    return fused(all(factor), value, sum);
}

/* The size of the next of some nearly equal parts, so that none is left too small to be fast. */
INLINE int32_t next_share(int32_t left, int32_t most)
{
    return left >= 2 * most ? most : left > most ? (left + 1) / 2 : left;
}

/* Nearly all the time goes here. The weights are too many for the nearer caches, so meanwhile a
 * share of each of the next panels is fetched, from `ahead` on, `prefetch_step` bytes a step. */
INLINE void multiply_block(const tg_product *product, const float *in, const float *weights,
                           float *out, const char *ahead, size_t prefetch_step, int rows,
                           int panels)
{
    vector sums[MOST_ROWS][BLOCK_PANELS * PARTS];
    size_t stride = product->in_stride, out_stride = product->out_stride;
    size_t panel_size = (size_t)product->depth * TG_PANEL;
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            sums[row][part] = all(0);
#pragma GCC unroll 4
    for (int32_t left = product->depth; left; left--) {
        UNROLLED (panel, panels)
            TG_PREFETCH(ahead + panel * panel_size * sizeof *weights);
        UNROLLED (row, rows) {
            vector factor = all(in[row * stride]);
            UNROLLED (part, panels * PARTS) {
                const float *at = weights + part / PARTS * panel_size + part % PARTS * LANES;
                sums[row][part] = fused(factor, load(at), sums[row][part]);
            }
        }
        in++;
        weights += TG_PANEL;
        ahead += prefetch_step;
    }
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            store(out + row * out_stride + part * LANES, sums[row][part]);
}

INLINE void multiply_panels(const tg_product *product, int32_t column, int panels)
{
    size_t depth = (size_t)product->depth;
    size_t blocks = (size_t)(product->rows + MOST_ROWS - 1) / MOST_ROWS;
    size_t prefetch_step = (LINE + blocks - 1) / blocks;
    const float *weights = product->weights + column * depth;
    const char *ahead = (const char *)(weights + panels * depth * TG_PANEL);
    for (int32_t row = 0, rows; row < product->rows; row += rows, ahead += prefetch_step * depth) {
        const float *in = product->in + row * product->in_stride;
        float *out = product->out + row * product->out_stride + column;
        rows = next_share(product->rows - row, MOST_ROWS);
        UNROLLED (panel, panels)
            for (size_t k = (size_t)column + panel * TG_PANEL; k < depth;
                 k += (size_t)product->width)
                for (int32_t i = 0; i < rows; i++)
                    TG_PREFETCH(in + product->next + i * product->in_stride + k);
        UNROLLED (i, MOST_ROWS)
            if (rows == i + 1)
                multiply_block(product, in, weights, out, ahead, prefetch_step, i + 1, panels);
    }
}

TARGET static void multiply(const tg_product *product)
{
    for (int32_t column = 0, panels; column < product->width; column += panels * TG_PANEL) {
        panels = next_share((product->width - column) / TG_PANEL, BLOCK_PANELS);
        UNROLLED (i, BLOCK_PANELS)
            if (panels == i + 1)
                multiply_panels(product, column, i + 1);
    }
}

/* Seven inputs along one axis, to their terms. Opposite points share all but a sign. */
INLINE void line_to_terms(vector out[TG_PATCH], const vector in[TG_PATCH])
{
    vector even = plus_times(in[0] + in[4], -4.25F, in[2]);
    vector odd = plus_times(in[1] + in[5], -4.25F, in[3]);
    out[0] = odd + even;
    out[1] = odd - even;
    even = plus_times(plus_times(in[4], 0.25F, in[0]), -1.25F, in[2]);
    odd = plus_times(plus_times(in[5], 0.25F, in[1]), -1.25F, in[3]);
    out[2] = plus_times(odd, 2, even);
    out[3] = plus_times(odd, -2, even);
    even = plus_times(plus_times(in[4], 4, in[0]), -5, in[2]);
    odd = plus_times(plus_times(in[5], 4, in[1]), -5, in[3]);
    out[4] = plus_times(odd, 0.5F, even);
    out[5] = plus_times(odd, -0.5F, even);
    out[6] = plus_times(in[6] - in[0], 5.25F, in[2] - in[4]);
}

TARGET static void to_terms(float *terms, size_t stride, const float *const *patch, int32_t depth)
{
    for (int32_t channel = 0; channel < depth; channel += LANES) {
        vector half[TG_PATCH][TG_PATCH], in[TG_PATCH], out[TG_PATCH];
        for (int column = 0; column < TG_PATCH; column++) {
            UNROLLED (row, TG_PATCH)
                in[row] = load(patch[row * TG_PATCH + column] + channel);
            line_to_terms(out, in);
            UNROLLED (row, TG_PATCH)
                half[row][column] = out[row];
        }
        for (int row = 0; row < TG_PATCH; row++) {
            line_to_terms(out, half[row]);
            UNROLLED (column, TG_PATCH)
                store(terms + (row * TG_PATCH + column) * stride + channel, out[column]);
        }
    }
}

/* The term at infinity enters only the last output. */
INLINE void terms_to_line(vector out[TG_TILE], const vector in[TG_PATCH])
{
    vector even_1 = in[0] + in[1], even_2 = in[2] + in[3], even_half = in[4] + in[5];
    vector odd_1 = in[0] - in[1], odd_2 = in[2] - in[3], odd_half = in[4] - in[5];
    out[0] = even_1 + even_2 + even_half;
    out[1] = plus_times(plus_times(odd_1, 2, odd_2), 0.5F, odd_half);
    out[2] = plus_times(plus_times(even_1, 4, even_2), 0.25F, even_half);
    out[3] = plus_times(plus_times(odd_1, 8, odd_2), 0.125F, odd_half);
    out[4] = plus_times(plus_times(even_1 + in[6], 16, even_2), 0.0625F, even_half);
}

TARGET static void to_tile(float *tile, const float *terms, size_t stride, int32_t width)
{
    for (int32_t channel = 0; channel < width; channel += LANES) {
        vector half[TG_TILE][TG_PATCH], in[TG_PATCH], out[TG_TILE];
        for (int column = 0; column < TG_PATCH; column++) {
            UNROLLED (row, TG_PATCH)
                in[row] = load(terms + (row * TG_PATCH + column) * stride + channel);
            terms_to_line(out, in);
            UNROLLED (row, TG_TILE)
                half[row][column] = out[row];
        }
        for (int row = 0; row < TG_TILE; row++) {
            terms_to_line(out, half[row]);
            UNROLLED (column, TG_TILE)
                store(tile + (row * TG_TILE + column) * (size_t)width + channel, out[column]);
        }
    }
}

/* A power of two, put straight into the exponent's bits, times a series for the remainder. */
INLINE vector exponential(vector x)
{
    const vector rounder =
        all(0x1.8p23F); /* adding it leaves the nearest integer in the low bits */
    vector shifted = plus_times(rounder, 1.44269504F, x);
    vector rest = plus_times(x, -0.693147181F, shifted - rounder), series = all(1.0F / 720);
    static const float coefficients[] = {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1, 1};
    UNROLLED (i, TG_COUNT_OF(coefficients))
        series = fused(series, rest, all(coefficients[i]));
    return series * (vector)(((integers)shifted - (integers)rounder + 127) << 23);
}

/* x tanh(log(1 + e^x)), which needs only one exponential. */
INLINE vector mish(vector x)
{
    vector power = exponential(smaller(larger(x, all(-40)), all(20)));
    vector rise = power * (power + all(2));
    return x * (rise / (rise + all(2)));
}

INLINE void finish_with(const tg_finish *how, const float *values, int32_t first, int32_t rows,
                        tg_activation activation)
{
    const tg_finish own = *how; /* which no store can then be thought to change */
    size_t width = (size_t)own.width;
    for (size_t at = first * width; rows; rows--)
        for (size_t channel = 0; channel < width; channel += LANES, at += LANES, values += LANES) {
            vector x = load(values);
            if (own.bias)
                x += load(own.bias + channel);
            if (own.adds)
                x += load(own.sum + at);
            if (own.sum)
                store(own.sum + at, x);
            if (!own.to)
                continue;
            x = fused(x, load(own.norm.scale + channel), load(own.norm.shift + channel));
            store(own.to + at, activation == TG_RELU   ? larger(x, all(0))
                               : activation == TG_MISH ? mish(x)
                                                       : x);
        }
}

TARGET static void finish(const tg_finish *how, const float *values, int32_t first, int32_t rows)
{
    if (how->norm.activation == TG_RELU)
        finish_with(how, values, first, rows, TG_RELU);
    else if (how->norm.activation == TG_MISH)
        finish_with(how, values, first, rows, TG_MISH);
    else
        finish_with(how, values, first, rows, TG_IDENTITY);
}

INLINE void add_panels(float *out, const float *table, const uint16_t *rows, int32_t count,
                       size_t width, int panels)
{
    vector sums[MOST_PANELS * PARTS];
    UNROLLED (part, panels * PARTS)
        sums[part] = all(0);
    for (int32_t i = 0; i < count; i++) {
        const float *row = table + rows[i] * width;
        UNROLLED (part, panels * PARTS)
            sums[part] += load(row + part * LANES);
    }
    UNROLLED (part, panels * PARTS)
        store(out + part * LANES, sums[part]);
}

TARGET static void add_rows(float *out, const float *table, const uint16_t *rows, int32_t count,
                            int32_t width)
{
    for (int32_t column = 0, panels; column < width; column += panels * TG_PANEL) {
        panels = next_share((width - column) / TG_PANEL, MOST_PANELS);
        UNROLLED (i, MOST_PANELS)
            if (panels == i + 1)
                add_panels(out + column, table + column, rows, count, (size_t)width, i + 1);
    }
}

TARGET static void pool(float *sums, float *peaks, const float *values, int32_t rows, int32_t width)
{
    for (int32_t channel = 0; channel < width; channel += LANES) {
        vector sum = all(0), peak = all(-1); /* the format's floor for a peak */
        for (int32_t row = 0; row < rows; row++) {
            vector x = load(values + row * (size_t)width + channel);
            sum += x;
            peak = larger(peak, x);
        }
        store(sums + channel, sum);
        store(peaks + channel, peak);
    }
}

static const tg_kernels KERNELS = {NAME, multiply, to_terms, to_tile, finish, add_rows, pool};
