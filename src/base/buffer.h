/* The library's own additions to the tg_buffer of text.h. */
#ifndef TG_BASE_BUFFER_H
#define TG_BASE_BUFFER_H

#include <tengen/text.h>

#include "base/error.h"

/* Makes room for this many more bytes and a terminator. */
bool tg_buffer_reserve(tg_buffer *buffer, size_t more);

/* A number to a millionth, without trailing zeros and with a point in every locale. */
void tg_buffer_decimal(tg_buffer *buffer, double number);

static inline void tg_buffer_byte(tg_buffer *buffer, char byte)
{
    if (buffer->size + 1 < buffer->capacity || tg_buffer_reserve(buffer, 1))
        buffer->bytes[buffer->size++] = byte;
}

#endif
