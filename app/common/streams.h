/* Streams on which no write can fail unseen, so that their writers need not check each call.
 *
 * The C library's own do not serve. When open_memstream()'s cannot grow, glibc drops the text and
 * sets no error flag; and a file's stream keeps the flag, but not the cause. */
#ifndef APP_COMMON_STREAMS_H
#define APP_COMMON_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/* Takes a stream's bytes, and returns whether it could. */
typedef bool sink(void *context, const char *data, size_t size);

/* A stream that hands what is written to a function, whenever it is flushed or its buffer fills. */
FILE *open_sink(sink *take, void *context);

/* As open_memstream(), but it dies when memory runs out. Free *text after closing the stream. */
FILE *open_text_stream(char **text, size_t *size);

#endif
