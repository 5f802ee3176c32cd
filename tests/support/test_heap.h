/* The heap that the tests link in place of the library's own. */
#ifndef TEST_HEAP_H
#define TEST_HEAP_H

#include <stdbool.h>

/* Lets this many allocations succeed and fails the next one only. Negative: none fails. */
void heap_fail_after(long count);

/* Whether the failure that was asked for has happened. */
bool heap_has_failed(void);

long heap_live_blocks(void);
long heap_allocations(void);

#endif
