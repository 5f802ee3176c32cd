/* The shape of the AVX-512 kernels. Of the 32 registers, 24 hold the sums of 6 rows by 64 columns,
 * 4 the weights, and 2 an input and a product. So 10 loads serve 24 multiplications. */
enum {
    LANES = 16,
    MOST_ROWS = 6,
    BLOCK_PANELS = 4
};
