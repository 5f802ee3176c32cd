/* The kernels for any processor, in the compiler's own vectors. */
#include "network/kernels.h"

#define NAME "portable"
#define TARGET

enum {
    LANES = 4,
    MOST_ROWS = 3,
    BLOCK_PANELS = 1
};

typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

static inline vector all(float x)
{
    return (vector){x, x, x, x};
}

static inline vector fused(vector a, vector b, vector c)
{
    return a * b + c;
}

static inline vector either(integers takes_first, vector a, vector b)
{
    return (vector)((takes_first & (integers)a) | (~takes_first & (integers)b));
}

static inline vector larger(vector a, vector b)
{
    return either(a > b, a, b);
}

static inline vector smaller(vector a, vector b)
{
    return either(a < b, a, b);
}

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_portable(void)
{
    return &KERNELS;
}
