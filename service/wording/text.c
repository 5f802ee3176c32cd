#include "service/wording/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *format_text(const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, values);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *make_printable(char *text, bool keep_line_feeds)
{
    char *to = text;
    for (const char *from = text, *end = text + strlen(text); from < end;) {
        const char *start = from;
        int32_t c = (uint8_t)*from < 0x80 ? *from++ : tg_utf8_next(&from, end);
        if (!tg_is_printable(c) && !(c == '\n' && keep_line_feeds))
            *to++ = c == '\t' || c == '\n' ? ' ' : '?';
        else
            while (start < from)
                *to++ = *start++;
    }
    *to = '\0';
    return text;
}

void say(tg_buffer *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = format_text(format, values);
    va_end(values);
    if (text)
        tg_buffer_text(out, make_printable(text, true));
    else
        out->failed = true;
    free(text);
}

void say_points(tg_buffer *out, const tg_graph *graph, const tg_point *points, int32_t count,
                tg_labels labels)
{
    for (int32_t i = 0; i < count; i++)
        say(out, "%s%s", i ? " " : "", POINT_NAME(graph, points[i], labels));
}

bool read_number(const char *text, long long *out)
{
    char *end;
    errno = 0;
    *out = strtoll(text, &end, 10);
    return end != text && !*end && !errno;
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}
