/* Charsets, through iconv: telling which one a text is in, and decoding it. */
#ifndef TG_RECORD_CHARSET_H
#define TG_RECORD_CHARSET_H

#include <iconv.h>

#include "base/buffer.h"

#define TG_CHARSET_NAME_SIZE 32
#define TG_OPEN_CHARSETS 12

/* The converters that have been opened. Starts as {0}. */
typedef struct tg_charsets {
    char forced[TG_CHARSET_NAME_SIZE]; /* the caller's choice, or "" */
    struct {
        char name[TG_CHARSET_NAME_SIZE];
        iconv_t converter;
    } open[TG_OPEN_CHARSETS];
    int count;
} tg_charsets;

/* Uses this charset for all later text. False if iconv does not know the name. */
bool tg_charsets_force(tg_charsets *charsets, const char *name);
void tg_charsets_release(tg_charsets *charsets);

/* The superset in which a charset's files are really written: CP932 for Shift_JIS. */
const char *tg_charset_superset(const char *name);

/* The charset in which a file must be decoded as a whole, since it is not ASCII with additions, or
 * NULL. UTF-16 that shows itself is left to tg_utf16_decode(). */
const char *tg_charset_of_whole(const tg_charsets *charsets, const char *text, size_t size);

/* The charset that a text is likeliest to be in. What it declares, unless NULL, counts in favour.
 */
const char *tg_charset_choose(tg_charsets *charsets, const char *declared, const char *text,
                              size_t size);

/* One of the charsets that a guess chooses from which iconv cannot read here, or NULL. */
const char *tg_charset_missing(tg_charsets *charsets);

/* Whether a choice is what the declaration said. SGF's default of Latin-1 is no declaration: files
 * without CA are in whatever their writers' systems used. */
bool tg_charset_is_expected(const char *declared, const char *chosen);

/* Appends the text as UTF-8, with U+FFFD for what cannot be decoded and for control characters
 * other than white space. Returns whether there was no such thing. */
bool tg_charset_decode(tg_charsets *charsets, const char *charset, tg_buffer *out, const char *text,
                       size_t size);

/* Decodes one character and steps past it. Gives TG_NOT_UTF8, and steps one byte, if it cannot. */
int32_t tg_charset_next(tg_charsets *charsets, const char *charset, const char **text,
                        const char *end);

/* Whether iconv can read the charset. */
bool tg_charset_is_known(tg_charsets *charsets, const char *charset);

#endif
