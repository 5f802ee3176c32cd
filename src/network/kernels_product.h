/* The kernels that multiply matrices: a part of kernels_body.h. */

INLINE void next_step(tg_block_product *b, int panels)
{
    UNROLLED (panel, panels)
        TG_PREFETCH(b->ahead + panel * LINE);
    b->ahead += b->prefetch_step;
    b->weights += panels * TG_PANEL;
}

INLINE void multiply_floats(const tg_product *product, tg_block_product b, int rows, int panels)
{
    vector sums[MOST_ROWS][BLOCK_PANELS * PARTS];
    size_t stride = product->in_stride, out_stride = product->out_stride;
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            sums[row][part] = all(0);
#pragma GCC unroll 2
    for (const float *in = b.in; in < b.in + product->depth; in++) {
        UNROLLED (row, rows) {
            vector factor = all(in[row * stride]);
            UNROLLED (part, panels * PARTS)
                sums[row][part] = fused(factor, load(b.weights + part * LANES), sums[row][part]);
        }
        next_step(&b, panels);
    }
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            store(b.out + row * out_stride + part * LANES, sums[row][part]);
}

#ifdef QUANTISES

#ifndef sum_group

/* The sums for the group of inputs that starts at `in`. Nearly all the time goes here. */
INLINE void sum_group(integers sums[MOST_ROWS][BLOCK_PANELS * PARTS], const tg_product *product,
                      tg_block_product *b, const float *in, int rows, int panels)
{
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            sums[row][part] = (integers){0};
    do {
        UNROLLED (row, rows) {
            integers pair = (integers)all(in[row * product->in_stride]);
            UNROLLED (part, panels * PARTS)
                sums[row][part] =
                    add_pairs(pair, (integers)load(b->weights + part * LANES), sums[row][part]);
        }
        next_step(b, panels);
    } while ((in += product->groups) < b->in + product->depth / 2);
}

#endif

INLINE void multiply_integers(const tg_product *product, tg_block_product b, int rows, int panels)
{
    /* In memory, so that the sums get the registers. */
    volatile vector totals[MOST_ROWS][BLOCK_PANELS * PARTS];
    size_t stride = product->in_stride, out_stride = product->out_stride;
    const float *end = b.in + product->depth / 2;
    int32_t groups = product->groups, group = 0;
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            totals[row][part] = all(0);
    do {
        integers sums[MOST_ROWS][BLOCK_PANELS * PARTS];
        sum_group(sums, product, &b, b.in + group, rows, panels);
        UNROLLED (row, rows)
            UNROLLED (part, panels * PARTS)
                totals[row][part] += __builtin_convertvector(sums[row][part], vector);
    } while (++group < groups);
    UNROLLED (row, rows)
        UNROLLED (part, panels * PARTS)
            store(b.out + row * out_stride + part * LANES,
                  totals[row][part] * load(b.weights + part * LANES) * all(end[row * stride]));
}

#endif

INLINE void multiply_panels(const tg_product *product, int32_t column, int panels,
                            bool is_quantised)
{
    size_t height = (size_t)(is_quantised ? product->depth / 2 + 1 : product->depth);
    uint32_t blocks = (uint32_t)(product->rows + MOST_ROWS - 1) / MOST_ROWS;
    tg_block_product b = {.weights = product->weights + column * height};
    b.ahead = (const char *)(b.weights + panels * height * TG_PANEL);
    b.prefetch_step = (panels * LINE + blocks - 1) / blocks;
    for (int32_t row = 0, rows; row < product->rows; row += rows) {
        b.in = product->in + row * product->in_stride;
        b.out = product->out + row * product->out_stride + column;
        rows = tg_next_share(product->rows - row, MOST_ROWS);
        UNROLLED (i, MOST_ROWS)
            if (rows == i + 1 && !is_quantised)
                multiply_floats(product, b, i + 1, panels);
#ifdef QUANTISES
        UNROLLED (i, MOST_ROWS)
            if (rows == i + 1 && is_quantised)
                multiply_integers(product, b, i + 1, panels);
#endif
        b.ahead += b.prefetch_step * height;
    }
}

INLINE void multiply_blocks(const tg_product *product, bool is_quantised)
{
    for (int32_t column = 0, panels; column < product->width; column += panels * TG_PANEL) {
        panels = tg_next_share((product->width - column) / TG_PANEL, BLOCK_PANELS);
        UNROLLED (i, BLOCK_PANELS)
            if (panels == i + 1)
                multiply_panels(product, column, i + 1, is_quantised);
    }
}

TARGET static void multiply(const tg_product *product)
{
    multiply_blocks(product, false);
}

#ifdef QUANTISES

TARGET static void multiply_quantised(const tg_product *product)
{
    multiply_blocks(product, true);
}

TARGET static void quantise(float *out, size_t out_stride, const float *in, size_t in_stride,
                            const tg_squares *squares, int32_t rows, int32_t depth)
{
    const vector least_square = all(1e-20F); /* gives a row of zeros a scale */
    _Alignas(vector) float factors[TG_MOST_SQUARES], scales[TG_MOST_SQUARES];
    for (int32_t row = 0; row < rows; row += LANES) {
        vector length = square_root(load(squares->of + row) + least_square);
        store(scales + row, length * all(1.0F / TG_ROW_LENGTH));
        store(factors + row, all(TG_ROW_LENGTH) / length);
    }
    for (int32_t row = 0; row < rows; row++, in += in_stride, out += out_stride) {
        vector factor = all(factors[row]), panel[PARTS];
        float *to = out;
        for (const float *from = in; from < in + depth; from += TG_PANEL, to += TG_PANEL / 2) {
            UNROLLED (part, PARTS)
                panel[part] = load(from + part * LANES) * factor;
            store_rounded(to, panel);
        }
        *to = scales[row];
    }
}

#endif
