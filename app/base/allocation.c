#include "base/allocation.h"

#include <stdlib.h>

void *present(void *block)
{
    if (!block) {
        fputs("tengen: out of memory\n", stderr);
        exit_in_trouble();
    }
    return block;
}

void *allocate(size_t count, size_t item_size)
{
    return present(calloc(count ? count : 1, item_size));
}

void *grow(void *array, size_t *capacity, size_t needed, size_t item_size)
{
    if (array && needed <= *capacity)
        return array;
    *capacity = needed + *capacity + 16;
    return present(realloc(array, *capacity * item_size));
}

char *text_of(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = present(format_text(format, values));
    va_end(values);
    return text;
}

const char *checked_text(tg_buffer *text)
{
    const char *view = tg_buffer_view(text);
    present(text->failed ? NULL : text);
    return view;
}

char *take_text(tg_buffer *text)
{
    char *copy = text_of("%s", checked_text(text));
    tg_buffer_release(text);
    return copy;
}

char *bytes_room(bytes *buffer, size_t more)
{
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + more + 1, 1);
    return buffer->data + buffer->size;
}
