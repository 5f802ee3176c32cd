/* The kernels for x86-64 with AVX-512. Only these functions are compiled for it, so the
 * program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include "network/kernels_avx512.h"

#define NAME "avx512"
#define TARGET __attribute__((target("avx512f,avx512bw")))
#define add_pairs(a, b, sum) \
    (integers) _mm512_add_epi32((__m512i)(sum), _mm512_madd_epi16((__m512i)(a), (__m512i)(b)))

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_avx512(void)
{
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") ? &KERNELS
                                                                                   : NULL;
}

#else

const tg_kernels *tg_kernels_avx512(void)
{
    return NULL;
}

#endif
