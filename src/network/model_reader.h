/* The words and numbers of a model file, inflated as they are read.
 *
 * The first failure is kept, and every later read gives zeros, so a reader need look at the status
 * only before it relies on a number. */
#ifndef TG_NETWORK_MODEL_READER_H
#define TG_NETWORK_MODEL_READER_H

#define ZLIB_CONST
#include <zlib.h>

#include "base/error.h"

enum {
    TG_MODEL_WORD_SIZE = 128,
    TG_WINDOW_SIZE = 32 * 1024
};

typedef struct tg_model_reader {
    tg_status status;
    tg_error *err;
    char place[TG_MODEL_WORD_SIZE]; /* the name of the part being read, for messages */
    char word[TG_MODEL_WORD_SIZE];  /* the latest */

    const uint8_t *next, *end; /* what is ready to be read */
    bool is_gzip, is_inflated;
    bool is_gzip_broken; /* the failure is in inflating, and not in what came out */
    z_stream stream;
    uint8_t window[TG_WINDOW_SIZE];
} tg_model_reader;

/* The size must fit in 32 bits. */
void tg_model_open(tg_model_reader *reader, const void *bytes, size_t size, tg_error *err);

/* Checks that nothing is left, checksum included, and returns the status. */
tg_status tg_model_close(tg_model_reader *reader);

/* Fails, unless it has already, with the place added to the message. */
void tg_model_fail(tg_model_reader *reader, tg_status status, const char *format, ...)
    TG_PRINTF(3, 4);

const char *tg_model_word(tg_model_reader *reader);

/* Reads a word as the name of the part that follows. */
void tg_model_name(tg_model_reader *reader);

/* A whole number, not negative. */
int32_t tg_model_integer(tg_model_reader *reader);
float tg_model_real(tg_model_reader *reader);

/* An array of finite numbers, binary or text. They are only checked if out is NULL.
 * Returns whether any is negative. */
bool tg_model_floats(tg_model_reader *reader, float *out, size_t count);

#endif
