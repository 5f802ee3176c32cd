/* The arithmetic of a network, in a set of kernels for each kind of processor. Unless it says
 * otherwise, widths and depths count channels, and are multiples of TG_PANEL; strides count floats;
 * and every row starts on a cache line. */
#ifndef TG_NETWORK_KERNELS_H
#define TG_NETWORK_KERNELS_H

#include <tengen/base.h>

enum {
    TG_PANEL = 16, /* channels are made up with zeros to a multiple of this: one cache line */
    TG_TILE = 5,
    TG_PATCH = 7,
    TG_TERMS = TG_PATCH * TG_PATCH,
    TG_MOST_SQUARES = 64,

    /* A quantised product is summed in 32 bits, a group of inputs at a time: pair i of the inputs
     * is in group i modulo their number. Within each group, a column of weights is scaled to at
     * most TG_COLUMN_LENGTH, as a Euclidean length. The first inputs of the pairs are scaled to at
     * most TG_ROW_LENGTH, and so are the second, which makes 46,245 together. Rounding adds at most
     * 23 to the length of 2,048 numbers, and a dot product is at most the product of the lengths,
     * so it is under 2^31. */
    TG_COLUMN_LENGTH = 46340,
    TG_ROW_LENGTH = 32700
};

/* Along each axis Winograd's terms are a polynomial's values at these points, each followed by its
 * negative, and at infinity. Of all sixteenths these magnify errors of rounding the least: at the
 * worst point of a tile, under half as much as the usual 1/2, 1 and 2. */
static const float TG_WINOGRAD_POINTS[3] = {0.3125F, 0.875F, 1.75F};

/* Adding this to a float leaves the nearest integer in the low bits. */
static const float TG_ROUNDER = 0x1.8p23F;

typedef enum tg_activation {
    TG_IDENTITY,
    TG_RELU,
    TG_MISH,
    TG_SILU,
    TG_GATE /* multiplies what is there already */
} tg_activation;

/* Each channel is scaled and shifted, and then activated. */
typedef struct tg_norm {
    float *scale, *shift;
    tg_activation activation;
} tg_norm;

/* out = in x weights. The weights are in blocks of columns, each as many panels wide as
 * tg_next_share() gives, and in a block by input and column.
 *
 * In floats, the depth may be any number, and `in` need not be aligned. Quantised, the place of a
 * float holds the integers of two inputs; a row of `in` ends in its scale, and a block in those of
 * its columns. */
typedef struct tg_product {
    const float *in, *weights;
    float *out;
    size_t in_stride, out_stride;
    int32_t rows, depth, width;
    int32_t groups; /* if it is quantised; a block has the weights of one group after another */
} tg_product;

/* Within a product: some rows, by one block of the weights. Those are too many for the nearer
 * caches, so meanwhile a share of the next block is fetched, from `ahead` on, `prefetch_step` bytes
 * a step. */
typedef struct tg_block_product {
    const float *in, *weights;
    float *out;
    const char *ahead;
    size_t prefetch_step;
} tg_block_product;

/* The last steps of a layer, as tg_layer tells them, for rows that lie together. Each of the three
 * arrays may be NULL. */
typedef struct tg_finish {
    const float *bias; /* one row for all */
    float *sum, *to;
    bool adds;
    tg_norm norm;
    int32_t width;
} tg_finish;

/* A sum of squares for each of some rows. It must start as zeros, since all of it may be read.
 */
typedef struct tg_squares {
    _Alignas(TG_PANEL * sizeof(float)) float of[TG_MOST_SQUARES];
} tg_squares;

/* The part of a tile that is on the board. Its rows start at `first`, `row_step` apart. */
typedef struct tg_tile_place {
    int32_t first, row_step, columns, rows;
} tg_tile_place;

typedef struct tg_kernels {
    const char *name;
    int32_t block_panels; /* the widest block of weights */
    void (*multiply)(const tg_product *product);
    /* From the rows of a patch, in reading order, to its terms. Unless `squares` is NULL, it gets
     * for each term the largest sum of squares in half a group. */
    void (*to_terms)(float *terms, size_t stride, tg_squares *squares, const float *const *patch,
                     int32_t depth);
    /* From terms to a tile, which it finishes. It works in `half`, of TG_TERMS rows. */
    void (*to_tile)(const tg_finish *how, const float *terms, size_t stride, tg_tile_place place,
                    float *half);
    /* `first` is where in sum and to the rows belong. */
    void (*finish)(const tg_finish *how, const float *values, int32_t first, int32_t rows);
    void (*add_rows)(float *out, const float *table, const uint16_t *rows, int32_t count,
                     int32_t width);
    void (*pool)(float *sums, float *peaks, const float *values, int32_t rows, int32_t width);
    void (*sum_squares)(tg_squares *squares, const float *values, int32_t rows, int32_t width);
    void (*scale)(float *out, const float *values, float factor, int32_t width);
    /* The softmax of each column, in place, but not yet divided by the column's sum. */
    void (*exponentiate)(float *values, float *sums, int32_t rows, int32_t width);
    /* Both NULL where the processor is no faster with 16-bit integers. Quantised rows need start
     * only on half a cache line. */
    void (*quantise)(float *out, size_t out_stride, const float *in, size_t in_stride,
                     const tg_squares *squares, int32_t rows, int32_t depth);
    void (*multiply_quantised)(const tg_product *product);
} tg_kernels;

static inline int32_t tg_padded(int32_t channels)
{
    return (channels + TG_PANEL - 1) / TG_PANEL * TG_PANEL;
}

/* The floats that a quantised row takes. */
static inline size_t tg_quantised_size(int32_t depth)
{
    return (size_t)(depth + TG_PANEL) / 2;
}

/* More groups allow larger scales, and so less rounding, which Winograd's method magnifies. Each
 * costs a pass over the sums. A 1x1 convolution needs only one. */
static inline int32_t tg_winograd_groups(int32_t depth)
{
    return depth >= 96 ? 4 : depth >= 64 ? 2 : 1;
}

/* The size of the next of some nearly equal parts, so that none is left too small to be fast. */
static inline int32_t tg_next_share(int32_t left, int32_t most)
{
    return left >= 2 * most ? most : left > most ? (left + 1) / 2 : left;
}

/* The first runs anywhere. The others are NULL unless this processor has their instructions. */
const tg_kernels *tg_kernels_portable(void);
const tg_kernels *tg_kernels_avx2(void);
const tg_kernels *tg_kernels_avx512(void);
const tg_kernels *tg_kernels_avx512_vnni(void);
const tg_kernels *tg_kernels_neon(void);
const tg_kernels *tg_kernels_wasm(void);

static inline const tg_kernels *tg_kernels_best(void)
{
#if defined(__wasm_simd128__)
    return tg_kernels_wasm(); /* so that a module carries no other set */
#else
    return tg_kernels_avx512_vnni() ? tg_kernels_avx512_vnni()
           : tg_kernels_avx512()    ? tg_kernels_avx512()
           : tg_kernels_avx2()      ? tg_kernels_avx2()
           : tg_kernels_neon()      ? tg_kernels_neon()
                                    : tg_kernels_portable();
#endif
}

#endif
