/* The kernels for WebAssembly with SIMD. A module cannot ask which instructions there are, so this
 * file is compiled twice: with relaxed SIMD, for its fused multiply-add, and without. */
#include "network/kernels.h"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define TARGET

enum {
    LANES = 4,
    MOST_ROWS = 3,
    BLOCK_PANELS = 1
};

typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

#if defined(__wasm_relaxed_simd__)
#define NAME "wasm-relaxed"
#define fused(a, b, c) (vector) wasm_f32x4_relaxed_madd((v128_t)(a), (v128_t)(b), (v128_t)(c))
#else
#define NAME "wasm"
#define fused(a, b, c) ((a) * (b) + (c))
#endif

/* The plain max and min have rules for NaN that cost x86-64 eight instructions, and these one. */
#define larger(a, b) (vector) wasm_f32x4_pmax((v128_t)(a), (v128_t)(b))
#define smaller(a, b) (vector) wasm_f32x4_pmin((v128_t)(a), (v128_t)(b))
#define all(x) (vector) wasm_f32x4_splat(x)
#define largest_part(x, parts) ((void)(parts), (x)[0] + (x)[1] + (x)[2] + (x)[3])

#include "network/kernels_body.h"

const tg_kernels *tg_kernels_wasm(void)
{
    return &KERNELS;
}

#else

const tg_kernels *tg_kernels_wasm(void)
{
    return NULL;
}

#endif
