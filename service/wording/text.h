/* What all wording is built from. Each say_ function appends to a tg_buffer, and reports a lack of
 * memory through the buffer's `failed` flag. */
#ifndef SERVICE_WORDING_TEXT_H
#define SERVICE_WORDING_TEXT_H

#include <stdarg.h>

#include <tengen/tengen.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A point's name, which lasts until the end of the enclosing block. */
#define POINT_NAME(graph, point, labels) \
    tg_graph_point_name(graph, point, labels, (char[TG_NAME_SIZE]){0})

/* Appends as printf() would, through make_printable(), so text from a file is safe to show. */
void say(tg_buffer *out, const char *format, ...) TG_PRINTF(2, 3);

/* Appends the names of points, with spaces between. */
void say_points(tg_buffer *out, const tg_graph *graph, const tg_point *points, int32_t count,
                tg_labels labels);

/* Turns broken UTF-8 and control characters into '?', in place, and returns the text. */
char *make_printable(char *text, bool keep_line_feeds);

/* Returns text to free(), or NULL without memory. */
char *format_text(const char *format, va_list values) TG_PRINTF(1, 0);

/* Reads a whole number that is all of the text. */
bool read_number(const char *text, long long *out);

/* "" for one, else "s". */
const char *plural(long long count);

#endif
