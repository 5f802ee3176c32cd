/* The kernels for x86-64 with AVX2 and FMA. Only these functions are compiled for them, so the
 * program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include "network/kernels_x86.h"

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
#define largest_part tg_largest_part
#define square_root _mm256_sqrt_ps
#define add_pairs(a, b, sum) \
    (integers) _mm256_add_epi32((__m256i)(sum), _mm256_madd_epi16((__m256i)(a), (__m256i)(b)))

/* Packing works within each half of a register, so the middle quarters must change places. */
TARGET static inline void store_rounded(float *to, const vector panel[2])
{
    __m256i packed = _mm256_packs_epi32(_mm256_cvtps_epi32(panel[0]), _mm256_cvtps_epi32(panel[1]));
    _mm256_store_si256((__m256i *)to, _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)));
}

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
