/* The words and numbers of a model file, inflated as they are read.
 *
 * The first failure is kept, and every later read gives zeros, so a reader need look at the status
 * only before it relies on a number. */
#ifndef TG_NETWORK_SOURCE_H
#define TG_NETWORK_SOURCE_H

#define ZLIB_CONST
#include <zlib.h>

#include "base/error.h"

enum {
    TG_WORD_SIZE = 128,
    TG_WINDOW_SIZE = 32 * 1024
};

typedef struct tg_source {
    tg_status status;
    tg_error *err;
    char place[TG_WORD_SIZE]; /* the name of the part being read, for messages */
    char word[TG_WORD_SIZE];  /* the latest */

    const uint8_t *next, *end; /* what is ready to be read */
    bool is_gzip, is_inflated;
    bool is_gzip_broken; /* the failure is in inflating, and not in what came out */
    z_stream stream;
    uint8_t window[TG_WINDOW_SIZE];
} tg_source;

/* The size must fit in 32 bits. */
void tg_source_open(tg_source *source, const void *bytes, size_t size, tg_error *err);

/* Checks that nothing is left, checksum included, and returns the status. */
tg_status tg_source_close(tg_source *source);

/* Fails, unless it has already, with the place added to the message. */
void tg_source_fail(tg_source *source, tg_status status, const char *format, ...) TG_PRINTF(3, 4);

const char *tg_source_word(tg_source *source);

/* Reads a word as the name of the part that follows. */
void tg_source_name(tg_source *source);

/* A whole number, not negative. */
int32_t tg_source_integer(tg_source *source);
float tg_source_real(tg_source *source);

/* An array of finite numbers, binary or text. They are only checked if out is NULL.
 * Returns whether any is negative. */
bool tg_source_floats(tg_source *source, float *out, size_t count);

#endif
