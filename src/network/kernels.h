/* The arithmetic of a network. Widths and depths count channels, and are multiples of TG_PANEL;
 * strides count floats; every row starts on a cache line. */
#ifndef TG_NETWORK_KERNELS_H
#define TG_NETWORK_KERNELS_H

#include "network/conv_weights.h"

/* out = in x weights, the weights being one term of a packed filter. */
typedef struct tg_product {
    const float *in, *weights;
    float *out;
    size_t in_stride, out_stride;
    int32_t rows, depth, width;
    size_t next; /* from `in` to where the next product will start, which is fetched meanwhile */
} tg_product;

/* The last steps of a layer, as tg_layer tells them, for rows that lie together. Each of the three
 * arrays may be NULL. */
typedef struct tg_finish {
    const float *bias; /* one row for all */
    float *sum, *to;
    bool adds;
    tg_norm norm;
    int32_t width;
} tg_finish;

typedef struct tg_kernels {
    const char *name;
    void (*multiply)(const tg_product *product);
    /* From the rows of a patch, in reading order, to its terms. */
    void (*to_terms)(float *terms, size_t stride, const float *const *patch, int32_t depth);
    /* From terms to the rows of a tile, which lie together. */
    void (*to_tile)(float *tile, const float *terms, size_t stride, int32_t width);
    /* `first` is where in sum and to the rows belong. */
    void (*finish)(const tg_finish *how, const float *values, int32_t first, int32_t rows);
    void (*add_rows)(float *out, const float *table, const uint16_t *rows, int32_t count,
                     int32_t width);
    void (*pool)(float *sums, float *peaks, const float *values, int32_t rows, int32_t width);
} tg_kernels;

/* The first runs anywhere. The others are NULL unless this processor has their instructions. */
const tg_kernels *tg_kernels_portable(void);
const tg_kernels *tg_kernels_avx2(void);
const tg_kernels *tg_kernels_avx512(void);
const tg_kernels *tg_kernels_neon(void);

static inline const tg_kernels *tg_kernels_best(void)
{
    return tg_kernels_avx512() ? tg_kernels_avx512()
           : tg_kernels_avx2() ? tg_kernels_avx2()
           : tg_kernels_neon() ? tg_kernels_neon()
                               : tg_kernels_portable();
}

#endif
