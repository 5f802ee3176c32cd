/* Speaking to the user: messages, exit statuses, and text from files made safe to show. */
#ifndef APP_COMMON_REPORT_H
#define APP_COMMON_REPORT_H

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

/* Exits with EXIT_TROUBLE, from any thread, and leaves no file half written. */
_Noreturn void exit_in_trouble(void);

/* A buffer's text, terminated. Dies if the buffer has run out of memory. */
const char *checked_text(tg_buffer *text);

/* The same as a copy to free(). The buffer is released. */
char *take_text(tg_buffer *text);

/* Prints a buffer's checked text, and releases it. */
void print_buffer(FILE *to, tg_buffer *text);

/* A stream forgets why a write failed, so these keep the cause for standard output:
 * flush_output() returns that of the first failure, or NULL. */
void print_bytes(FILE *to, const char *data, size_t size);
const char *flush_output(void);

/* Dies with the library's message unless the status is TG_OK. */
void require(tg_status status, const tg_error *err);

/* The program does not outlive its memory: each of these dies instead of returning NULL. */
void *present(void *block);
void *allocate(size_t count, size_t item_size);
void *grow(void *array, size_t *capacity, size_t needed, size_t item_size);
char *text_of(const char *format, ...) TG_PRINTF(1, 2);

/* The columns that UTF-8 text takes on a terminal. */
int text_width(const char *text);

/* Prints as much of one line of text as fits in a width, and spaces for the rest. */
void say_padded(tg_buffer *out, const char *text, int width);

/* A steady clock. */
tg_milliseconds steady_now(void);

#endif
