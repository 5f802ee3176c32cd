/* Memory and text for a program that does not outlive its memory: each of these dies rather than
 * fail. */
#ifndef APP_BASE_ALLOCATION_H
#define APP_BASE_ALLOCATION_H

#include "base/messages.h"

/* Returns the block, unless it is NULL. */
void *present(void *block);
void *allocate(size_t count, size_t item_size);
void *grow(void *array, size_t *capacity, size_t needed, size_t item_size);

/* An array that grows. Starts as {0}; free its items. APPEND() gives the place of a new last one.
 */
#define LIST_OF(type)           \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define APPEND(list)                                                                              \
    ((list).items = grow((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items), \
     &(list).items[(list).count++])
/* NOLINTEND(bugprone-sizeof-expression) */

char *text_of(const char *format, ...) TG_PRINTF(1, 2);

/* A buffer's text. take_text() gives a copy to free(), and releases the buffer. */
const char *checked_text(tg_buffer *text);
char *take_text(tg_buffer *text);

/* Memory to read into. Starts as {0}; free its data. */
typedef struct bytes {
    char *data;
    size_t size, capacity;
} bytes;

/* Makes room for more, and returns where it goes. */
char *bytes_room(bytes *buffer, size_t more);

#endif
