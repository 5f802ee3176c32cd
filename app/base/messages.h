/* Printing, error messages, and the ways to exit after an error. */
#ifndef APP_BASE_MESSAGES_H
#define APP_BASE_MESSAGES_H

#include <stdio.h>

#include "service/wording/text.h"

enum {
    EXIT_ILLEGAL_MOVE = 1,
    EXIT_TROUBLE = 2 /* wrong usage, or input that cannot be read */
};

/* As fprintf, but whatever a terminal would act on, other than a line feed, becomes '?'. */
void print_safely(FILE *to, const char *format, ...) TG_PRINTF(2, 3);

/* One line on standard error, after the program's name. die() then exits with EXIT_TROUBLE. */
void complain(const char *format, ...) TG_PRINTF(1, 2);
_Noreturn void die(const char *format, ...) TG_PRINTF(1, 2);

/* Exits with EXIT_TROUBLE from any thread, after calling the function that was set last. */
_Noreturn void exit_in_trouble(void);
void set_exit_cleanup(void (*cleanup)(void));

/* Prints a buffer's checked text, and releases it. */
void print_buffer(FILE *to, tg_buffer *text);

/* A stream forgets why a write failed, so these keep the cause for standard output:
 * flush_output() returns that of the first failure, or NULL. */
void print_bytes(FILE *to, const char *data, size_t size);
const char *flush_output(void);

/* Fills in an error as the library would, and returns TG_ERROR_ARGUMENT. */
tg_status wrong_argument(tg_error *err, const char *format, ...) TG_PRINTF(2, 3);

/* Dies with the library's message unless the status is TG_OK. */
void require(tg_status status, const tg_error *err);

/* Dies with a path and what went wrong with it, unless that is NULL. */
void require_file(const char *path, const char *problem);

/* As require(), for a call whose last parameter is the error: REQUIRE(tg_game_copy, &copy, game).
 */
#define REQUIRE(function, ...)                                \
    do {                                                      \
        tg_error required;                                    \
        require(function(__VA_ARGS__, &required), &required); \
    } while (0)

/* In a function that ends as printf() does: writes its text into an array, cut to fit. */
#define FORMAT_INTO(array, format)                       \
    do {                                                 \
        va_list values;                                  \
        va_start(values, format);                        \
        vsnprintf(array, sizeof(array), format, values); \
        va_end(values);                                  \
    } while (0)

#endif
