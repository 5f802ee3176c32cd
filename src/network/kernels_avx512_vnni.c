/* The kernels for x86-64 with AVX-512 VNNI, which multiplies and adds integers in one instruction.
 * Only these functions are compiled for it, so the program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include "network/kernels_avx512.h"

#define NAME "avx512-vnni"
#define TARGET __attribute__((target("avx512f,avx512vnni")))
#define add_pairs(a, b, sum) \
    (integers) _mm512_dpwssd_epi32((__m512i)(sum), (__m512i)(a), (__m512i)(b))

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_avx512_vnni(void)
{
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vnni") ? &KERNELS
                                                                                     : NULL;
}

#else

const tg_kernels *tg_kernels_avx512_vnni(void)
{
    return NULL;
}

#endif
