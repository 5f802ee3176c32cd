/* The kernels for x86-64 with AVX2 and FMA. Only these functions are compiled for them, so the
 * program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define NAME "avx2"
#define TARGET __attribute__((target("avx2,fma")))

enum {
    LANES = 8,
    MOST_ROWS = 6,
    BLOCK_PANELS = 1
};

typedef __m256 vector;
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

#define all _mm256_set1_ps
#define fused _mm256_fmadd_ps
#define larger _mm256_max_ps
#define smaller _mm256_min_ps

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? &KERNELS : NULL;
}

#else

const tg_kernels *tg_kernels_avx2(void)
{
    return NULL;
}

#endif
