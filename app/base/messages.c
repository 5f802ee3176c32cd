#include "base/messages.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"

static atomic_int output_errno;
static _Atomic(void (*)(void)) exit_cleanup;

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

void set_exit_cleanup(void (*cleanup)(void))
{
    exit_cleanup = cleanup;
}

void exit_in_trouble(void)
{
    if (exit_cleanup)
        exit_cleanup();
    flockfile(stdout); /* another thread finishes its line, and begins no more */
    fflush(stdout);
    _Exit(EXIT_TROUBLE); /* other threads may be at work, so nothing is torn down */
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

void require_file(const char *path, const char *problem)
{
    if (problem)
        die("%s: %s", path, problem);
}

tg_status wrong_argument(tg_error *err, const char *format, ...)
{
    FORMAT_INTO(err->message, format);
    return err->status = TG_ERROR_ARGUMENT;
}
