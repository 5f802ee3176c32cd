/* The kernels for x86-64 with AVX-512. Only these functions are compiled for it, so the
 * program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define NAME "avx512"
#define TARGET __attribute__((target("avx512f")))

enum {
    LANES = 16,
    MOST_ROWS = 6,
    BLOCK_PANELS = 4
};

typedef __m512 vector;
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

#define all _mm512_set1_ps
#define fused _mm512_fmadd_ps
#define larger _mm512_max_ps
#define smaller _mm512_min_ps

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_avx512(void)
{
    return __builtin_cpu_supports("avx512f") ? &KERNELS : NULL;
}

#else

const tg_kernels *tg_kernels_avx512(void)
{
    return NULL;
}

#endif
