#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/unicode.h"

static void make_printable(char *text)
{
    const char *end = text + strlen(text);
    char *to = text;
    while (*to >= ' ' && *to < 0x7F) /* printable ASCII stays where it is */
        to++;
    for (const char *from = to; from < end;) {
        const char *start = from;
        if (tg_is_printable(tg_utf8_next(&from, end))) {
            memmove(to, start, (size_t)(from - start));
            to += from - start;
        } else {
            *to++ = '?';
        }
    }
    *to = '\0';
}

void tg_error_vset(tg_error *err, tg_status status, int32_t line, int32_t column,
                   const char *format, va_list values)
{
    if (!err)
        return;
    err->status = status;
    err->line = line;
    err->column = column;
    int used = 0;
    if (column)
        used = snprintf(err->message, sizeof err->message, "line %d, column %d: ", line, column);
    else if (line)
        used = snprintf(err->message, sizeof err->message, "line %d: ", line);
    vsnprintf(err->message + used, sizeof err->message - (size_t)used, format, values);
    make_printable(err->message + used);
}

void tg_error_set(tg_error *err, tg_status status, int32_t line, int32_t column, const char *format,
                  ...)
{
    va_list values;
    va_start(values, format);
    tg_error_vset(err, status, line, column, format, values);
    va_end(values);
}
