/* The kernels, written once for vectors of any length. A file that includes this one first defines:
 *
 *   NAME, TARGET          the set's name, and the attribute that allows its instructions
 *   vector, integers      LANES floats, and as many of int32_t
 *   MOST_ROWS, BLOCK_PANELS  the largest block of a product that the registers can hold
 *   all(x), fused(a, b, c) for a * b + c, larger(a, b), smaller(a, b)
 *   largest_part(x, parts)  the largest sum of the lanes that are equal modulo `parts`. A set that
 *                         does not quantise may take that to be 1
 *
 * and gets KERNELS. A set that quantises also defines:
 *
 *   add_pairs(a, b, sum)  a macro: adds to each lane the products of its two 16-bit halves.
 *                         Or a macro sum_group, in place of that function of kernels_product.h
 *   store_rounded(to, panel)  stores the vectors of a panel as the nearest 16-bit integers
 *   square_root(x)
 *
 * With FOR_WASM the products and Winograd's loops are those written for WebAssembly's engines. */
#include "base/compiler.h"
#include "base/memory.h"
#include "network/kernels.h"

#if defined(add_pairs) || defined(sum_group)
#define QUANTISES
#endif

#define INLINE TARGET TG_ALWAYS_INLINE

/* Loops `i`, a new int, from 0 to a constant, unrolled so that arrays stay in registers. Under a
 * sanitizer they do not anyway, and unrolling would only make the build slow. */
#define LOOP(i, count) for (int(i) = 0; (i) < (count); (i)++)
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* a loop that it leaves rolled is still right */
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define STAYS_ROLLED
#endif
#endif
#if defined(STAYS_ROLLED)
#define UNROLLED LOOP
#elif defined(__clang__)
#define UNROLLED(i, count) _Pragma("clang loop unroll(full)") LOOP(i, count)
#else
#define UNROLLED(i, count) _Pragma("GCC unroll 16") LOOP(i, count)
#endif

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

/* A power of two, put straight into the exponent's bits, times a series for the remainder. */
INLINE vector exponential(vector x)
{
    const vector rounder = all(TG_ROUNDER);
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

INLINE vector silu(vector x)
{
    return x / (all(1) + exponential(smaller(larger(-x, all(-40)), all(40))));
}

INLINE vector activated(vector x, tg_activation activation, const float *there)
{
    switch (activation) {
    case TG_RELU:
        return larger(x, all(0));
    case TG_MISH:
        return mish(x);
    case TG_SILU:
        return silu(x);
    case TG_GATE:
        return x * load(there);
    default:
        return x;
    }
}

/* The same channels of up to TG_TILE rows, the first of them `at` floats into sum and to. Several
 * rows share the tests and the loading of the norm. */
INLINE void finish_vectors(const tg_finish *how, vector x[TG_TILE], int32_t rows, size_t at,
                           size_t channel, tg_activation activation)
{
    size_t width = (size_t)how->width;
    if (how->bias)
        UNROLLED (i, TG_TILE)
            x[i] += load(how->bias + channel);
    if (how->adds)
        UNROLLED (i, TG_TILE)
            if (i < rows)
                x[i] += load(how->sum + at + i * width);
    if (how->sum)
        UNROLLED (i, TG_TILE)
            if (i < rows)
                store(how->sum + at + i * width, x[i]);
    if (!how->to)
        return;
    vector scale = load(how->norm.scale + channel), shift = load(how->norm.shift + channel);
    UNROLLED (i, TG_TILE)
        if (i < rows) {
            float *to = how->to + at + i * width;
            store(to, activated(fused(x[i], scale, shift), activation, to));
        }
}

INLINE void finish_rows(const tg_finish *how, const float *values, size_t at, int rows,
                        tg_activation activation)
{
    size_t width = (size_t)how->width;
    for (size_t channel = 0; channel < width; channel += LANES) {
        vector x[TG_TILE] = {0};
        UNROLLED (i, rows)
            x[i] = load(values + i * width + channel);
        finish_vectors(how, x, rows, at + channel, channel, activation);
    }
}

INLINE void finish_with(const tg_finish *how, const float *values, int32_t first, int32_t rows,
                        tg_activation activation)
{
    const tg_finish own = *how; /* which no store can then be thought to change */
    size_t width = (size_t)own.width;
    int32_t row = 0;
    for (; row + 4 <= rows; row += 4)
        finish_rows(&own, values + row * width, (first + row) * width, 4, activation);
    for (; row < rows; row++)
        finish_rows(&own, values + row * width, (first + row) * width, 1, activation);
}

TARGET static void finish(const tg_finish *how, const float *values, int32_t first, int32_t rows)
{
    UNROLLED (activation, TG_GATE + 1)
        if (how->norm.activation == (tg_activation)activation)
            finish_with(how, values, first, rows, (tg_activation)activation);
}

#include "network/kernels_lines.h"

#if defined(FOR_WASM)
#include "network/kernels_wasm_product.h"
#include "network/kernels_wasm_winograd.h"
#else
#include "network/kernels_product.h"
#include "network/kernels_winograd.h"
#endif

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
        panels = tg_next_share((width - column) / TG_PANEL, MOST_PANELS);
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

TARGET static void sum_squares(tg_squares *squares, const float *values, int32_t rows,
                               int32_t width)
{
    for (int32_t row = 0; row < rows; row++) {
        vector sums[PARTS] = {0};
        for (const float *end = values + width; values < end; values += TG_PANEL)
            UNROLLED (part, PARTS)
                sums[part] =
                    fused(load(values + part * LANES), load(values + part * LANES), sums[part]);
        UNROLLED (part, PARTS - 1)
            sums[0] += sums[part + 1];
        squares->of[row] = largest_part(sums[0], 1);
    }
}

TARGET static void scale(float *out, const float *values, float factor, int32_t width)
{
    for (int32_t channel = 0; channel < width; channel += LANES)
        store(out + channel, load(values + channel) * all(factor));
}

TARGET static void exponentiate(float *values, float *sums, int32_t rows, int32_t width)
{
    const float *end = values + rows * (size_t)width;
    for (int32_t column = 0; column < width; column += TG_PANEL) {
        vector peak[PARTS], sum[PARTS] = {0};
        UNROLLED (part, PARTS)
            peak[part] = load(values + column + part * LANES);
        for (const float *row = values; row < end; row += width)
            UNROLLED (part, PARTS)
                peak[part] = larger(peak[part], load(row + column + part * LANES));
        for (float *row = values; row < end; row += width)
            UNROLLED (part, PARTS) {
                float *at = row + column + part * LANES;
                vector power = exponential(larger(load(at) - peak[part], all(-40)));
                store(at, power);
                sum[part] += power;
            }
        UNROLLED (part, PARTS)
            store(sums + column + part * LANES, sum[part]);
    }
}

static const tg_kernels KERNELS = {NAME,         BLOCK_PANELS,      multiply, to_terms,    to_tile,
                                   finish,       add_rows,          pool,     sum_squares, scale,
                                   exponentiate,
#ifdef QUANTISES
                                   quantise,     multiply_quantised
#endif
};
