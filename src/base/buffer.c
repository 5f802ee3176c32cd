#include "base/buffer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/heap.h"

bool tg_buffer_reserve(tg_buffer *buffer, size_t more)
{
    if (buffer->failed)
        return false;
    if (more < buffer->capacity - buffer->size)
        return true;
    size_t capacity = buffer->size + more + buffer->capacity + 256;
    char *bytes = more < SIZE_MAX / 4 ? tg_heap_resize(buffer->bytes, capacity) : NULL;
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void tg_buffer_append(tg_buffer *buffer, const char *bytes, size_t size)
{
    if (size && tg_buffer_reserve(buffer, size)) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
        buffer->size += size;
    }
}

void tg_buffer_text(tg_buffer *buffer, const char *text)
{
    tg_buffer_append(buffer, text, strlen(text));
}

void tg_buffer_format(tg_buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length <= 0 || !tg_buffer_reserve(buffer, (size_t)length))
        return;
    va_start(values, format);
    vsnprintf(buffer->bytes + buffer->size, (size_t)length + 1, format, values);
    va_end(values);
    buffer->size += (size_t)length;
}

void tg_buffer_decimal(tg_buffer *buffer, double number)
{
    int64_t millionths = (int64_t)((number < 0 ? -number : number) * 1e6 + 0.5);
    int64_t fraction = millionths % 1000000;
    int digits = 6;
    for (; fraction && fraction % 10 == 0; digits--)
        fraction /= 10;
    tg_buffer_format(buffer, "%s%" PRId64, number < 0 && millionths ? "-" : "",
                     millionths / 1000000);
    if (fraction)
        tg_buffer_format(buffer, ".%0*" PRId64, digits, fraction);
}

const char *tg_buffer_view(tg_buffer *buffer)
{
    if (!tg_buffer_reserve(buffer, 0))
        return "";
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes;
}

tg_status tg_buffer_finish(char **out, tg_buffer *buffer, tg_error *err)
{
    *out = NULL;
    tg_buffer_view(buffer);
    if (buffer->failed) {
        tg_buffer_release(buffer);
        return TG_FAIL_MEMORY(err);
    }
    *out = buffer->bytes;
    *buffer = (tg_buffer){0};
    return TG_OK;
}

void tg_buffer_release(tg_buffer *buffer)
{
    tg_free(buffer->bytes);
    *buffer = (tg_buffer){0};
}
