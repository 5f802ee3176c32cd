/* The product of matrices for WebAssembly: a part of kernels_body.h, in place of kernels_product.h.
 */

enum {
    HALF = PARTS / 2, /* the vectors in half a panel */
    WASM_PAGE = 65536
};

/* Some rows by half a panel. Nearly all the time goes here.
 *
 * An engine keeps the order of the instructions that it is given. The loads are volatile so that
 * the compiler does not put them all first, where they would take the registers of the sums.
 * WebAssembly has no prefetch, so a byte at `ahead` is read and dropped. */
INLINE void multiply_half(const tg_product *product, tg_block_product b, int rows)
{
    vector sums[MOST_ROWS][HALF] = {0}, weights[HALF];
    size_t stride = product->in_stride, out_stride = product->out_stride;
    const float *end = b.in + product->depth;
#pragma clang loop unroll(disable)
    do {
        (void)*(const volatile char *)b.ahead;
        UNROLLED (part, HALF)
            weights[part] = *(const volatile vector *)(b.weights + part * LANES);
        UNROLLED (row, rows) {
            vector factor = all(*(const volatile float *)(b.in + row * stride));
            UNROLLED (part, HALF)
                sums[row][part] = fused(factor, weights[part], sums[row][part]);
        }
        b.ahead += b.prefetch_step;
        b.weights += TG_PANEL;
    } while (++b.in != end);
    UNROLLED (row, rows)
        UNROLLED (part, HALF)
            store(b.out + row * out_stride + part * LANES, sums[row][part]);
}

/* The panel after one of `size` bytes. The last has none, and whatever follows it will do, but a
 * read past the end of the module's memory would trap. */
INLINE const char *panel_after(const float *panel, size_t size)
{
    uint64_t end = (uint64_t)__builtin_wasm_memory_size(0) * WASM_PAGE;
    return (const char *)panel + ((uintptr_t)panel + 2 * (uint64_t)size <= end ? size : 0);
}

/* The rows are in blocks that differ by one at most, since a small block waits for its sums. Each
 * pass reads its share of the next panel, and the shares add up to no more than that panel. */
static void multiply(const tg_product *product)
{
    size_t depth = (size_t)product->depth;
    int32_t blocks = (product->rows + MOST_ROWS - 1) / MOST_ROWS;
    int32_t fewest = product->rows / blocks, larger_blocks = product->rows % blocks;
    tg_block_product b = {.prefetch_step = LINE / (2 * (size_t)blocks)};
    for (int32_t column = 0; column < product->width; column += TG_PANEL) {
        const float *panel = product->weights + column * depth;
        b.ahead = panel_after(panel, depth * LINE);
        for (int32_t block = 0, row = 0, rows; block < blocks; block++, row += rows) {
            rows = fewest + (block < larger_blocks);
            b.in = product->in + row * product->in_stride;
            ROLLED (half, 2) {
                int first = half * HALF * LANES;
                b.weights = panel + first;
                b.out = product->out + row * product->out_stride + column + first;
                UNROLLED (i, MOST_ROWS)
                    if (rows == i + 1)
                        multiply_half(product, b, i + 1);
                b.ahead += b.prefetch_step * depth;
            }
        }
    }
}
