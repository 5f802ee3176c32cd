/* The kernels for WebAssembly with SIMD. A module cannot ask which instructions there are, so this
 * file is compiled twice: with relaxed SIMD, for its fused multiply-add, and without.
 *
 * One module runs on every processor, so its blocks fit the 15 vector registers that an engine has
 * on x86-64. All is in floats: a product of 16-bit pairs is one instruction there, but three on a
 * phone's ARM. */
#include "network/kernels.h"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define TARGET
#define FOR_WASM

enum {
    LANES = 4,
    BLOCK_PANELS = 1
};

typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t integers __attribute__((vector_size(sizeof(vector))));

/* A row has two sums. Two more registers hold weights, one an input, and one a product that is not
 * fused. */
#if defined(__wasm_relaxed_simd__)
#define NAME "wasm-relaxed"
#define MOST_ROWS 6
#define fused(a, b, c) (vector) wasm_f32x4_relaxed_madd((v128_t)(a), (v128_t)(b), (v128_t)(c))
#else
#define NAME "wasm"
#define MOST_ROWS 5
#define fused(a, b, c) ((a) * (b) + (c))
#endif

/* The plain max and min have rules for NaN that cost x86-64 several instructions, and these one. */
#define larger(a, b) (vector) wasm_f32x4_pmax((v128_t)(a), (v128_t)(b))
#define smaller(a, b) (vector) wasm_f32x4_pmin((v128_t)(a), (v128_t)(b))
#define all(x) (vector) wasm_f32x4_splat(x)
#define largest_part(x, parts) ((void)(parts), (x)[0] + (x)[1] + (x)[2] + (x)[3])

/* As UNROLLED, for a loop that unrolling would only make larger. */
#define ROLLED(i, count) _Pragma("clang loop unroll(disable)") LOOP(i, count)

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
