/* Text for front ends: stepping through UTF-8, and a buffer that grows. */
#ifndef TENGEN_TEXT_H
#define TENGEN_TEXT_H

#include <tengen/base.h>

#define TG_NOT_UTF8 (-1)

/* Reads the character at *text, which must be before end, and steps past it.
 * A byte that starts none gives TG_NOT_UTF8. */
TG_API int32_t tg_utf8_next(const char **text, const char *end);

/* False for control characters and TG_NOT_UTF8. */
TG_API bool tg_is_printable(int32_t character);

/* Starts as {0}. A failed allocation is remembered, so a writer checks once, at the end. */
typedef struct tg_buffer {
    char *bytes;
    size_t size, capacity;
    bool failed;
} tg_buffer;

TG_API void tg_buffer_append(tg_buffer *buffer, const char *bytes, size_t size);
TG_API void tg_buffer_text(tg_buffer *buffer, const char *text);
TG_API void tg_buffer_format(tg_buffer *buffer, const char *format, ...) TG_PRINTF(2, 3);

/* The contents, terminated; "" after a failure. */
TG_API const char *tg_buffer_view(tg_buffer *buffer);

/* Hands the terminated text over, for tg_free(), or reports the failure. Either way the buffer is
 * left empty. */
TG_API tg_status tg_buffer_finish(char **out, tg_buffer *buffer, tg_error *err);
TG_API void tg_buffer_release(tg_buffer *buffer);

#endif
