/* The kernels for 64-bit ARM, which always has NEON. */
#include "network/kernels.h"

#if defined(__aarch64__)

#include <arm_neon.h>

#define NAME "neon"
#define TARGET

enum {
    LANES = 4,
    MOST_ROWS = 5,
    BLOCK_PANELS = 1
};

typedef float32x4_t vector;
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

#define all vdupq_n_f32
#define fused(a, b, c) vfmaq_f32(c, a, b)
#define larger vmaxnmq_f32
#define smaller vminnmq_f32
#define largest_part(x, parts) ((void)(parts), vaddvq_f32(x))

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_neon(void)
{
    return &KERNELS;
}

#else

const tg_kernels *tg_kernels_neon(void)
{
    return NULL;
}

#endif
