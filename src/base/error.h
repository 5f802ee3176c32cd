/* Filling in the caller's tg_error. */
#ifndef TG_BASE_ERROR_H
#define TG_BASE_ERROR_H

#include <stdarg.h>

#include <tengen/base.h>

#include "base/compiler.h"

/* The message may quote the input: control characters and broken UTF-8 in it become '?'. */
void tg_error_set(tg_error *err, tg_status status, int32_t line, int32_t column, const char *format,
                  ...) TG_PRINTF(5, 6);
void tg_error_vset(tg_error *err, tg_status status, int32_t line, int32_t column,
                   const char *format, va_list values) TG_PRINTF(5, 0);

/* Macros, so that static analysis sees which status comes back. */
#define TG_FAIL_AT(err, status, line, column, ...) \
    (tg_error_set(err, status, line, column, __VA_ARGS__), status)
#define TG_FAIL(err, status, ...) TG_FAIL_AT(err, status, 0, 0, __VA_ARGS__)
#define TG_FAIL_MEMORY(err) TG_FAIL(err, TG_ERROR_MEMORY, "out of memory")

/* Gives the status of a function that has been making *out. A failure frees that, and leaves NULL.
 */
#define TG_FREE_IF_FAILED(status, out, free_function) \
    ((status) ? (free_function(*(out)), *(out) = NULL, (status)) : TG_OK)

#endif
