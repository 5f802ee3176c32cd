/* The operations that kernels_body.h needs, as both sets for AVX-512 have them. */
#include "network/kernels_avx512_shape.h"
#include "network/kernels_x86.h"

typedef __m512 vector;
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

#define all _mm512_set1_ps
#define fused _mm512_fmadd_ps
#define larger _mm512_max_ps
#define smaller _mm512_min_ps
#define upper_half(x) _mm256_castpd_ps(_mm512_extractf64x4_pd(_mm512_castps_pd(x), 1))
#define largest_part(x, parts) \
    tg_largest_part(_mm256_add_ps(_mm512_castps512_ps256(x), upper_half(x)), parts)
#define square_root _mm512_sqrt_ps
#define store_rounded(to, panel) \
    _mm256_store_si256((__m256i *)(to), _mm512_cvtepi32_epi16(_mm512_cvtps_epi32((panel)[0])))
