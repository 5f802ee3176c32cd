#include "base/scan.h"

const char *tg_skip_spaces(const char *text)
{
    while (tg_is_space(*text))
        text++;
    return text;
}

bool tg_is_blank(const char *text)
{
    return *tg_skip_spaces(text) == '\0';
}

bool tg_same_word(const char *a, const char *b)
{
    return tg_scan_word(&a, b) && *a == '\0';
}

static const char *skip_punctuation(const char *text)
{
    while (*text && (uint8_t)*text < 0x80 && !tg_is_letter(*text) && !tg_is_digit(*text))
        text++;
    return text;
}

bool tg_same_name(const char *a, const char *b)
{
    if (tg_is_letter(*a) && tg_is_letter(*b) && tg_to_upper(*a) != tg_to_upper(*b))
        return false; /* the usual answer when a table is searched */
    for (;; a++, b++) {
        a = skip_punctuation(a);
        b = skip_punctuation(b);
        if (tg_to_upper(*a) != tg_to_upper(*b))
            return false;
        if (!*a)
            return true;
    }
}

const char *tg_find_word(const char *text, const char *word)
{
    for (; *text; text++) {
        const char *at = text;
        if (tg_scan_word(&at, word))
            return text;
    }
    return NULL;
}

bool tg_scan_word(const char **text, const char *word)
{
    const char *at = *text;
    for (; *word; word++, at++)
        if (tg_to_upper(*at) != tg_to_upper(*word))
            return false;
    *text = at;
    return true;
}

bool tg_scan_integer(const char **text, int32_t *out)
{
    if (!tg_is_digit(**text))
        return false;
    int64_t number = 0;
    for (; tg_is_digit(**text); ++*text) {
        number = number * 10 + (**text - '0');
        if (number > INT32_MAX)
            number = INT32_MAX;
    }
    *out = (int32_t)number;
    return true;
}

bool tg_scan_dash(const char **text)
{
    static const char *const dashes[] = {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2015",
                                         "\u2212", "\u30FC", "\uFE58", "\uFE63", "\uFF0D"};
    for (size_t i = 0; (uint8_t) * *text >= 0x80 && i < sizeof dashes / sizeof *dashes; i++)
        if (tg_scan_word(text, dashes[i]))
            return true;
    return tg_scan_word(text, "-");
}

bool tg_scan_millionths(const char **text, int64_t *out)
{
    const char *at = *text;
    bool negative = tg_scan_dash(&at);
    if (!negative)
        tg_scan_word(&at, "+");
    const char *first_digit = at;
    int64_t number = 0;
    for (; tg_is_digit(*at); at++) {
        number = number * 10 + (*at - '0');
        if (number >= 1000000000000)
            return false;
    }
    int64_t fraction = 0; /* in ten-millionths, for rounding */
    if ((*at == '.' || *at == ',') && tg_is_digit(at[1])) {
        at++;
        for (int64_t unit = 1000000; tg_is_digit(*at); at++, unit /= 10)
            fraction += (*at - '0') * unit;
    }
    if (at == first_digit)
        return false;
    number = number * 1000000 + (fraction + 5) / 10;
    *out = negative ? -number : number;
    *text = at;
    return true;
}
