/* In place of cmocka, of which tests/support/model.c needs only this. A failure traps. */
#ifndef TEST_WASM_KERNELS_CMOCKA_H
#define TEST_WASM_KERNELS_CMOCKA_H

typedef void (*CMUnitTestFunction)(void **state);

#define assert_int_equal(a, b) ((a) == (b) ? (void)0 : __builtin_trap())
#define fail_msg(...) __builtin_trap()

#endif
