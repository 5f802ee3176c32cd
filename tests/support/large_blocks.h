/* realloc() and free() for the tests' heap. ASan maps fresh pages for each large block, and the
 * faults on them would be half the time of a test that starts the solver thousands of times. So
 * under ASan such a block is used again, once it has lain poisoned for as long as ASan would have
 * kept it. */
#ifndef TEST_LARGE_BLOCKS_H
#define TEST_LARGE_BLOCKS_H

#include <stddef.h>

void *resize_or_reuse(void *block, size_t size);
void free_or_keep(void *block);

#endif
