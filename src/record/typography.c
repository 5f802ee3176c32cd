/* What word processors, web pages and eastern keyboards make of a diagram's ASCII. */
#include "record/line_formats.h"

#include <stdio.h>

#include "base/scan.h"

enum {
    ELLIPSIS = 0x2026,
    MIDLINE_ELLIPSIS = 0x22EF,
    NO_BREAK_SPACE = 0xA0,
    FIRST_FULL_WIDTH = 0xFF01, /* '!', and so on through ASCII */
    LAST_FULL_WIDTH = 0xFF5E
};

/* NULL for a character that stands for itself. */
static const char *typed_as(int32_t c)
{
    if (c == 0x2025)
        return "..";
    if (c == 0x2022 || c == 0x2024 || c == 0x2219 || c == 0x22C5 || c == 0x30FB)
        return ".";
    if (c == NO_BREAK_SPACE || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000)
        return " ";
    if (c == 0x200B || c == 0xFEFF)
        return "";
    return c == 0xD7 ? "X" : NULL;
}

/* Diagrams are not decoded, and Windows saves the two commonest of these as one byte each. */
static int32_t next_character(const char **text, const char *end)
{
    uint8_t first = (uint8_t) * *text;
    if (tg_scan_dash(text))
        return '-';
    int32_t c = tg_utf8_next(text, end);
    if (c == MIDLINE_ELLIPSIS)
        return ELLIPSIS;
    if (c == TG_NOT_UTF8)
        return first == 0x85 ? ELLIPSIS : first == NO_BREAK_SPACE ? NO_BREAK_SPACE : c;
    return c >= FIRST_FULL_WIDTH && c <= LAST_FULL_WIDTH ? c - FIRST_FULL_WIDTH + '!' : c;
}

bool tg_undo_typography(tg_text_line *line, const char *ellipsis)
{
    char typed[TG_LINE_SIZE];
    size_t used = 0;
    bool has_ellipsis = false;
    for (const char *from = line->text, *end = from + strlen(from);
         from < end && used + sizeof "...." <= sizeof typed;) {
        const char *start = from;
        int32_t c = next_character(&from, end);
        const char *plain = c == ELLIPSIS ? ellipsis : typed_as(c);
        has_ellipsis |= c == ELLIPSIS;
        if (c >= 0 && c < 0x80) {
            typed[used++] = (char)c;
            continue;
        }
        for (const char *at = plain ? plain : start; plain ? *at != '\0' : at < from; at++)
            typed[used++] = *at;
    }
    while (used && typed[used - 1] == ' ')
        used--;
    typed[used] = '\0';
    snprintf(line->text, sizeof line->text, "%s", tg_skip_spaces(typed));
    return has_ellipsis;
}
