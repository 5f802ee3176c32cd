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

void print_bytes(FILE *to, const char *data, size_t size)
{
    if (size && fwrite(data, 1, size, to) != size && to == stdout)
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

void print_buffer(FILE *to, tg_buffer *text)
{
    print_bytes(to, checked_text(text), text->size);
    tg_buffer_release(text);
}

void print_safely(FILE *to, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = present(format_text(format, values));
    va_end(values);
    fputs(make_printable(text, true), to);
    free(text);
}

static TG_PRINTF(1, 0) void complain_with(const char *format, va_list values)
{
    char *text = present(format_text(format, values));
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

void say_padded(tg_buffer *out, const char *text, int width)
{
    char *line = make_printable(text_of("%s", text), false);
    const char *fits = line, *end = line + strlen(line);
    for (const char *at = line; at < end; fits = at) {
        int needed = character_width(tg_utf8_next(&at, end));
        if (needed > width)
            break;
        width -= needed;
    }
    say(out, "%.*s%*s", (int)(fits - line), line, width, "");
    free(line);
}

tg_milliseconds steady_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (tg_milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
