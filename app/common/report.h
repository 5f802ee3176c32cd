/* Speaking to the user: messages, exit statuses, and text from files made safe to show. */
#ifndef APP_COMMON_REPORT_H
#define APP_COMMON_REPORT_H

#include <stdio.h>

#include <tengen/tengen.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

enum {
    EXIT_ILLEGAL_MOVE = 1,
    EXIT_TROUBLE = 2 /* wrong usage, or input that cannot be read */
};

/* As fprintf, but whatever a terminal would act on, other than a line feed, becomes '?'. */
void say(FILE *out, const char *format, ...) PRINTF(2, 3);

/* One line on standard error, after the program's name. die() then exits with EXIT_TROUBLE. */
void complain(const char *format, ...) PRINTF(1, 2);
_Noreturn void die(const char *format, ...) PRINTF(1, 2);

/* Exits with EXIT_TROUBLE, from any thread, and leaves no file half written. */
_Noreturn void exit_in_trouble(void);

/* Writes to standard output, or flushes it. Each keeps the cause of a failure, which a stream does
 * not: flush_output() returns that of the first, or NULL. */
void write_output(const char *data, size_t size);
const char *flush_output(void);

/* Dies with the library's message unless the status is TG_OK. */
void require(tg_status status, const tg_error *err);

/* The program does not outlive its memory: each of these dies instead of returning NULL. */
void *present(void *block);
void *allocate(size_t count, size_t item_size);
void *grow(void *array, size_t *capacity, size_t needed, size_t item_size);
char *text_of(const char *format, ...) PRINTF(1, 2);

/* Turns broken UTF-8 and control characters into '?', in place, and returns the text. */
char *make_printable(char *text, bool keep_line_feeds);

/* The columns that UTF-8 text takes on a terminal. */
int text_width(const char *text);

/* Prints as much of one line of text as fits in a width, and spaces for the rest. */
void say_padded(FILE *out, const char *text, int width);

/* "" for one, else "s". */
const char *plural(long long count);

/* A steady clock. */
tg_milliseconds steady_now(void);

#endif
