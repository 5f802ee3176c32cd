#include "common/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/temporary.h"

static atomic_int output_errno;

static void note_output_error(void)
{
    atomic_compare_exchange_strong(&output_errno, &(int){0}, errno);
}

void write_output(const char *data, size_t size)
{
    if (size && fwrite(data, 1, size, stdout) != size)
        note_output_error();
}

const char *flush_output(void)
{
    if (fflush(stdout) != 0)
        note_output_error();
    return output_errno ? strerror(output_errno) : ferror(stdout) ? "a write failed" : NULL;
}

void exit_in_trouble(void)
{
    remove_all_temporaries();
    flockfile(stdout); /* another thread finishes its line, and begins no more */
    fflush(stdout);
    _Exit(EXIT_TROUBLE); /* other threads may be at work, so nothing is torn down */
}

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

static PRINTF(1, 0) char *formatted(const char *format, va_list values)
{
    char brief[256];
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(brief, sizeof brief, format, values);
    char *text = allocate((size_t)(length > 0 ? length : 0) + 1, 1);
    if (length >= (int)sizeof brief)
        vsnprintf(text, (size_t)length + 1, format, again);
    else if (length > 0)
        memcpy(text, brief, (size_t)length);
    va_end(again);
    return text;
}

char *text_of(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = formatted(format, values);
    va_end(values);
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

void say(FILE *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = formatted(format, values);
    va_end(values);
    fputs(make_printable(text, true), out);
    free(text);
}

static PRINTF(1, 0) void complain_with(const char *format, va_list values)
{
    char *text = formatted(format, values);
    flush_output();
    fprintf(stderr, "tengen: %s\n", make_printable(text, false));
    free(text);
}

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain_with(format, values);
    va_end(values);
}

void die(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain_with(format, values);
    va_end(values);
    exit_in_trouble();
}

void require(tg_status status, const tg_error *err)
{
    if (status)
        die("%s", err->message);
}

/* wcwidth() would need the locale to be UTF-8, which the output is in any case. */
static int character_width(int32_t c)
{
    static const int32_t wide[][2] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                      {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                      {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    for (int i = 0; i < COUNT_OF(wide); i++)
        if (c >= wide[i][0] && c <= wide[i][1])
            return 2;
    return c >= 0x300 && c <= 0x36F ? 0 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    for (const char *end = text + strlen(text); text < end;)
        width += character_width(tg_utf8_next(&text, end));
    return width;
}

void say_padded(FILE *out, const char *text, int width)
{
    char *line = make_printable(text_of("%s", text), false);
    const char *fits = line, *end = line + strlen(line);
    for (const char *at = line; at < end; fits = at) {
        int needed = character_width(tg_utf8_next(&at, end));
        if (needed > width)
            break;
        width -= needed;
    }
    fprintf(out, "%.*s%*s", (int)(fits - line), line, width, "");
    free(line);
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

tg_milliseconds steady_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (tg_milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
