/* The kernels for x86-64 with AVX2 and FMA. Only these functions are compiled for them, so the
 * program still runs on a processor without. */
#include "network/kernels.h"

#if defined(__x86_64__)

#include "base/compiler.h"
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
#define sum_group(sums, product, b, in, rows, panels) sum_rows(sums, product, b, in, rows)

/* clang-format off */
#define ROW(address, first, second) \
    "vbroadcastss " address ", %%ymm14\n" \
    "vpmaddwd %%ymm12, %%ymm14, %%ymm15\n" \
    "vpmaddwd %%ymm13, %%ymm14, %%ymm14\n" \
    "vpaddd %%ymm15, %" first ", %" first "\n" \
    "vpaddd %%ymm14, %" second ", %" second "\n"
#define ROWS_1        ROW("(%[in])", "0", "1")
#define ROWS_2 ROWS_1 ROW("(%[in], %[stride])", "2", "3")
#define ROWS_3 ROWS_2 ROW("(%[in], %[stride], 2)", "4", "5")
#define ROWS_4 ROWS_3 ROW("(%[in], %[stride_3])", "6", "7")
#define ROWS_5 ROWS_4 ROW("(%[in], %[stride], 4)", "8", "9")
#define ROWS_6 ROWS_5 ROW("(%[in], %[stride_5])", "10", "11")

#define SUM(rows) __asm__( \
    ".irp sum, %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11\n" \
    "vpxor \\sum, \\sum, \\sum\n" \
    ".endr\n" \
    ".p2align 5\n" \
    "2:\n" \
    "vmovdqa (%[weights]), %%ymm12\n" \
    "vmovdqa 32(%[weights]), %%ymm13\n" \
    "prefetcht0 (%[ahead])\n" \
    rows \
    "add $64, %[weights]\n" \
    "add %[prefetch_step], %[ahead]\n" \
    "add %[step], %[in]\n" \
    "cmp %[end], %[in]\n" \
    "jb 2b\n" \
    : "=x"(sums[0][0]), "=x"(sums[0][1]), "=x"(sums[1][0]), "=x"(sums[1][1]), \
      "=x"(sums[2][0]), "=x"(sums[2][1]), "=x"(sums[3][0]), "=x"(sums[3][1]), \
      "=x"(sums[4][0]), "=x"(sums[4][1]), "=x"(sums[5][0]), "=x"(sums[5][1]), \
      [in] "+&r"(in), [weights] "+&r"(b->weights), [ahead] "+&r"(b->ahead) \
    : [stride] "r"(stride), [stride_3] "r"(3 * stride), [stride_5] "r"(5 * stride), \
      [step] "r"(product->groups * sizeof *in), [end] "r"(b->in + product->depth / 2), \
      [prefetch_step] "r"(b->prefetch_step) \
    : "xmm12", "xmm13", "xmm14", "xmm15", "cc", "memory")
/* clang-format on */

/* The loop takes all 16 registers: 12 sums, 2 of weights, and 2 products. From C, the compiler
 * finds that only by luck, and a sum that it leaves in memory costs a fifth of the speed. */
TARGET TG_ALWAYS_INLINE void sum_rows(integers sums[MOST_ROWS][2], const tg_product *product,
                                      tg_block_product *b, const float *in, int rows)
{
    size_t stride = product->in_stride * sizeof *in;
    switch (rows) {
    case 1:
        SUM(ROWS_1);
        break;
    case 2:
        SUM(ROWS_2);
        break;
    case 3:
        SUM(ROWS_3);
        break;
    case 4:
        SUM(ROWS_4);
        break;
    case 5:
        SUM(ROWS_5);
        break;
    default:
        SUM(ROWS_6);
    }
}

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
