/* What the kernels for AVX2 and AVX-512 share. */
#ifndef TG_NETWORK_KERNELS_X86_H
#define TG_NETWORK_KERNELS_X86_H

#include <immintrin.h>

/* Adds up the lanes that are equal modulo `parts`, which is 1, 2, 4 or 8, and gives the largest
 * sum. */
__attribute__((target("avx"))) static inline float tg_largest_part(__m256 x, int parts)
{
    __m128 low = _mm256_castps256_ps128(x), high = _mm256_extractf128_ps(x, 1);
    low = parts > 4 ? _mm_max_ps(low, high) : _mm_add_ps(low, high);
    high = _mm_movehl_ps(low, low);
    low = parts > 2 ? _mm_max_ps(low, high) : _mm_add_ps(low, high);
    high = _mm_movehdup_ps(low);
    return _mm_cvtss_f32(parts > 1 ? _mm_max_ss(low, high) : _mm_add_ss(low, high));
}

#endif
