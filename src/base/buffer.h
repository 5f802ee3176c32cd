/* Text that grows. A failed allocation is remembered, so a writer checks once, at the end. */
#ifndef TG_BASE_BUFFER_H
#define TG_BASE_BUFFER_H

#include "base/error.h"

/* Starts as {0}. */
typedef struct tg_buffer {
    char *bytes;
    size_t size, capacity;
    bool failed;
} tg_buffer;

/* Makes room for this many more bytes and a terminator. */
bool tg_buffer_reserve(tg_buffer *buffer, size_t more);

void tg_buffer_append(tg_buffer *buffer, const char *bytes, size_t size);
void tg_buffer_text(tg_buffer *buffer, const char *text);
void tg_buffer_format(tg_buffer *buffer, const char *format, ...) TG_PRINTF(2, 3);

/* A number to a millionth, without trailing zeros and with a point in every locale. */
void tg_buffer_decimal(tg_buffer *buffer, double number);

static inline void tg_buffer_byte(tg_buffer *buffer, char byte)
{
    if (buffer->size + 1 < buffer->capacity || tg_buffer_reserve(buffer, 1))
        buffer->bytes[buffer->size++] = byte;
}

/* The contents, terminated; "" after a failure. */
const char *tg_buffer_view(tg_buffer *buffer);

/* Hands the terminated text over, or reports the failure. Either way the buffer is left empty. */
tg_status tg_buffer_finish(char **out, tg_buffer *buffer, tg_error *err);

void tg_buffer_release(tg_buffer *buffer);

#endif
