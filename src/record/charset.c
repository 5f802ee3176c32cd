/* Names of charsets, their converters, and decoding. */
#include "record/charset.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"

const char *tg_charset_superset(const char *name)
{
    /* iconv's own SHIFT_JIS would also turn the backslash into a yen sign. */
    static const char *const families[][9] = {
        {"UTF-8", "unicode"},
        {"GB18030", "gb2312", "gbk", "cp936", "ms936", "euc-cn", "windows-936", "gb"},
        {"BIG5", "cp950", "windows-950", "cn-big5"},
        {"CP932", "shift_jis", "sjis", "x-sjis", "ms932", "windows-31j", "ms_kanji"},
        {"EUC-JP", "x-euc-jp", "ujis"},
        {"CP949", "euc-kr", "ks_c_5601-1987", "ksc5601", "uhc", "ms949", "windows-949"},
        {"CP1252", "iso-8859-1", "latin-1", "l1", "windows-1252", "ascii", "us-ascii", "ansi"},
        {"CP1251", "windows-1251"}};
    for (int i = 0; i < TG_COUNT_OF(families); i++)
        for (const char *const *alias = families[i]; *alias; alias++)
            if (tg_same_name(name, *alias))
                return families[i][0];
    return name;
}

/* The converter from a charset, or NULL. When all places are taken, the last is used again. */
static iconv_t *converter_for(tg_charsets *charsets, const char *name)
{
    for (int i = 0; i < charsets->count; i++)
        if (strcmp(charsets->open[i].name, name) == 0)
            return &charsets->open[i].converter;
    if (!*name || strlen(name) >= TG_CHARSET_NAME_SIZE || strchr(name, '/'))
        return NULL;
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return NULL;
    if (charsets->count == TG_OPEN_CHARSETS)
        iconv_close(charsets->open[--charsets->count].converter);
    snprintf(charsets->open[charsets->count].name, TG_CHARSET_NAME_SIZE, "%s", name);
    charsets->open[charsets->count].converter = converter;
    return &charsets->open[charsets->count++].converter;
}

bool tg_charset_is_known(tg_charsets *charsets, const char *charset)
{
    return strcmp(charset, "UTF-8") == 0 || converter_for(charsets, charset);
}

bool tg_charsets_force(tg_charsets *charsets, const char *name)
{
    name = tg_charset_superset(name);
    if (!tg_charset_is_known(charsets, name))
        return false;
    snprintf(charsets->forced, sizeof charsets->forced, "%s", name);
    return true;
}

void tg_charsets_release(tg_charsets *charsets)
{
    while (charsets->count)
        iconv_close(charsets->open[--charsets->count].converter);
}

const char *tg_charset_of_whole(const tg_charsets *charsets, const char *text, size_t size)
{
    static const char *const wide[] = {"UTF-16", "UTF16", "UTF-32", "UCS", "ISO-2022", "UTF-7"};
    for (int i = 0; i < TG_COUNT_OF(wide) && *charsets->forced; i++) {
        const char *name = charsets->forced;
        if (tg_scan_word(&name, wide[i]))
            return charsets->forced;
    }
    if (*charsets->forced)
        return NULL;
    for (const char *at = text, *end = text + size; (at = memchr(at, 0x1B, (size_t)(end - at)));
         at++)
        if (end - at > 2 && at[1] == '$' && (at[2] == 'B' || at[2] == '@'))
            return tg_ascii_span(text, size) == size ? "ISO-2022-JP" : NULL;
    return NULL;
}

bool tg_charset_is_expected(const char *declared, const char *chosen)
{
    return declared && strcmp(chosen, tg_charset_superset(declared)) == 0;
}

/* Converts as much as fits into `room`, and returns its length. *is_stuck says that the next input
 * is not of this charset, or stops within a character. */
static size_t convert(iconv_t converter, const char **text, const char *end, char *out, size_t room,
                      bool *is_stuck)
{
    char *from = (char *)*text, *to = out; /* iconv() does not write through its input */
    size_t left = (size_t)(end - *text);
    *is_stuck = iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno != E2BIG;
    *text = from;
    return (size_t)(to - out);
}

int32_t tg_charset_next(tg_charsets *charsets, const char *charset, const char **text,
                        const char *end)
{
    iconv_t *converter = strcmp(charset, "UTF-8") ? converter_for(charsets, charset) : NULL;
    if (!converter)
        return tg_utf8_next(text, end);
    for (int length = 1; length <= 4 && length <= end - *text; length++) {
        char utf8[16];
        const char *at = *text, *decoded = utf8;
        bool is_stuck;
        iconv(*converter, NULL, NULL, NULL, NULL);
        size_t size = convert(*converter, &at, at + length, utf8, sizeof utf8, &is_stuck);
        if (size) {
            *text = at;
            return tg_utf8_next(&decoded, utf8 + size);
        }
    }
    ++*text;
    return TG_NOT_UTF8;
}

static bool append_printable(tg_buffer *out, const char *text, size_t size)
{
    bool is_whole = true, after_fault = false;
    for (const char *end = text + size; text < end;) {
        int32_t c = tg_utf8_next(&text, end);
        bool is_fine = tg_is_printable(c) || (c >= '\t' && c <= '\r');
        if (is_fine || !after_fault) /* one mark for a character that was cut short */
            tg_utf8_append(out, is_fine ? c : TG_REPLACEMENT_CHARACTER);
        after_fault = c == TG_NOT_UTF8;
        is_whole &= is_fine;
    }
    return is_whole;
}

bool tg_charset_decode(tg_charsets *charsets, const char *charset, tg_buffer *out, const char *text,
                       size_t size)
{
    iconv_t *converter = strcmp(charset, "UTF-8") ? converter_for(charsets, charset) : NULL;
    if (!converter)
        return append_printable(out, text, size);
    iconv(*converter, NULL, NULL, NULL, NULL);
    bool is_whole = true;
    for (const char *end = text + size; text < end;) {
        char utf8[1024];
        bool is_stuck;
        is_whole &= append_printable(out, utf8,
                                     convert(*converter, &text, end, utf8, sizeof utf8, &is_stuck));
        if (is_stuck) {
            tg_utf8_append(out, TG_REPLACEMENT_CHARACTER);
            text += text < end;
            is_whole = false;
        }
    }
    /* For Hebrew and Vietnamese, glibc holds a letter back until it sees that no accent follows. */
    char last[16], *to = last;
    iconv(*converter, NULL, NULL, &to, &(size_t){sizeof last});
    return append_printable(out, last, (size_t)(to - last)) && is_whole;
}
