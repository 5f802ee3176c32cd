/* As much of iconv as src/record/charset.c uses, over the decoders of charsets.js. The C library's
 * own lacks CP932, and its tables would add 105 KB to what a page is sent. */
#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "bindings/wasm/runtime/wasm.h"

/* The number of a charset's decoder, or -1. */
IMPORT(int, find_decoder)(const char *charset);

/* Takes the next four bytes, with -1 for each that is past the end, and gives a step. */
IMPORT(int32_t, decode_step)(int decoder, int a, int b, int c, int d);

/* A step is one of the first two, or else the number of bytes used, shifted, plus what they mean: a
 * character, or SWITCH plus the decoder of the bytes after them. */
enum {
    INVALID = -1,
    INCOMPLETE = -2,
    LENGTH_SHIFT = 24,
    SWITCH = 0x110000
};

typedef struct converter {
    int first_decoder, decoder;
} converter;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved */

iconv_t iconv_open(const char *to, const char *from)
{
    int decoder = strcmp(to, "UTF-8") == 0 ? host_find_decoder(from) : -1;
    errno = EINVAL;
    converter *self = decoder < 0 ? NULL : malloc(sizeof *self);
    if (!self)
        return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): as POSIX has it */
    *self = (converter){decoder, decoder};
    return self;
}

int iconv_close(iconv_t self)
{
    free(self);
    return 0;
}

static size_t fail(int cause)
{
    errno = cause;
    return (size_t)-1;
}

/* False if it does not fit. */
static bool put_utf8(int32_t c, char **out, size_t *room)
{
    size_t length = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    if (length > *room)
        return false;
    for (size_t i = length - 1; i > 0; i--, c >>= 6)
        (*out)[i] = (char)(0x80 | (c & 0x3F));
    **out = (char)(length == 1 ? c : 0xFF00 >> length | c);
    *out += length;
    *room -= length;
    return true;
}

size_t iconv(iconv_t handle, char **in, size_t *left, char **out, size_t *room)
{
    converter *self = handle;
    if (!in) {
        self->decoder = self->first_decoder;
        return 0;
    }
    while (*left) {
        const uint8_t *at = (const uint8_t *)*in;
        int32_t step = host_decode_step(self->decoder, at[0], *left > 1 ? at[1] : -1,
                                        *left > 2 ? at[2] : -1, *left > 3 ? at[3] : -1);
        if (step == INVALID || step == INCOMPLETE)
            return fail(step == INVALID ? EILSEQ : EINVAL);
        int32_t meaning = step & ((1 << LENGTH_SHIFT) - 1);
        if (meaning >= SWITCH)
            self->decoder = meaning - SWITCH;
        else if (!put_utf8(meaning, out, room))
            return fail(E2BIG);
        *in += step >> LENGTH_SHIFT;
        *left -= (size_t)(step >> LENGTH_SHIFT);
    }
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
