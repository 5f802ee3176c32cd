#include "wide_kernels.h"

#include <math.h>
#include <string.h>

#define NAME "wide"
#define TARGET

#include "network/kernels_avx512_shape.h"

#include "network/kernels_generic.h"

static vector square_root(vector x)
{
    for (int i = 0; i < LANES; i++)
        x[i] = sqrtf(x[i]);
    return x;
}

static integers add_halves(integers a, integers b, integers sum)
{
    int16_t first[2 * LANES], second[2 * LANES];
    memcpy(first, &a, sizeof a);
    memcpy(second, &b, sizeof b);
    for (int i = 0; i < 2 * LANES; i++)
        sum[i / 2] += first[i] * second[i];
    return sum;
}

#define add_pairs add_halves

static void store_rounded(float *to, const vector panel[1])
{
    int16_t rounded[LANES];
    for (int i = 0; i < LANES; i++)
        rounded[i] = (int16_t)lrintf(panel[0][i]);
    memcpy(to, rounded, sizeof rounded);
}

/* Unrolling would only make this slow to compile. */
#define STAYS_ROLLED

#include "network/kernels_body.h"

const tg_kernels *wide_kernels(void)
{
    return &KERNELS;
}
