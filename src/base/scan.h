/* Reading ASCII words and numbers, the same in every locale.
 * Each tg_scan_ function steps *text past what it read, or returns false and leaves it. */
#ifndef TG_BASE_SCAN_H
#define TG_BASE_SCAN_H

#include <tengen/base.h>

static inline bool tg_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool tg_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool tg_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool tg_is_letter(char c)
{
    return tg_is_upper(c) || tg_is_lower(c);
}

static inline bool tg_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char tg_to_upper(char c)
{
    return (char)(tg_is_lower(c) ? c - 'a' + 'A' : c);
}

const char *tg_skip_spaces(const char *text);

/* Whether nothing but white space is left. */
bool tg_is_blank(const char *text);

/* Whether two texts are equal but for ASCII case. */
bool tg_same_word(const char *a, const char *b);

/* Whether two names are equal but for case, spaces and punctuation: "New Zealand", "new_zealand".
 */
bool tg_same_name(const char *a, const char *b);

/* Where a word first occurs in the text, in any case, or NULL. */
const char *tg_find_word(const char *text, const char *word);

/* This word, in any case. */
bool tg_scan_word(const char **text, const char *word);

/* Digits. A number too large to hold reads as INT32_MAX, which every limit refuses. */
bool tg_scan_integer(const char **text, int32_t *out);

/* A hyphen, a minus sign, or any dash that a word processor or an eastern keyboard gives for one.
 */
bool tg_scan_dash(const char **text);

/* A signed decimal with a point or a comma, below 10^12, rounded to millionths. */
bool tg_scan_millionths(const char **text, int64_t *out);

#endif
