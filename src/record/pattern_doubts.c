/* Refusing a diagram that could be meant as another pattern than it reads as. A reader of records
 * passes over what surrounds a diagram, and a person sees the result; a search would just give the
 * count of something else. */
#include "base/scan.h"
#include "record/line_formats.h"

/* Whether a line has symbols that boards are drawn with, and no word. */
static bool looks_drawn(const char *text)
{
    bool has_symbol = strstr(text, "--");
    int letters = 0;
    for (const char *end = text + strlen(text); text < end;) {
        char first = *text;
        int32_t c = tg_utf8_next(&text, end);
        bool is_shape = c >= 0x2190 && c < 0x2C00; /* arrows, boxes, circles and the like */
        letters = tg_is_lower(first) ? letters + 1 : tg_is_upper(first);
        if (letters >= 3 || (c >= 0xC0 && !is_shape))
            return false;
        has_symbol |= is_shape || (c > 0 && c < 0x80 && strchr(".XO?|+=_", first));
    }
    return has_symbol;
}

/* The letters of columns, such as "L M N O". */
static bool names_columns(const char *text)
{
    return tg_is_letter(text[0]) && text[1] == ' ' && tg_is_letter(text[2]) &&
           (text[2] == text[0] + 1 || text[2] == text[0] + 2) && strchr(" ", text[3]);
}

static void check_markup(tg_read_state *state, const tg_diagram_lines *lines)
{
    if (lines->heading && looks_drawn(lines->heading->text + strlen("$$")))
        tg_refuse(
            state, lines->heading->at, TG_ERROR_FORMAT,
            "this line is neither a title nor a row: draw edges with - and |, and points with "
            "X, O, . and ?");
    for (int i = 0; i < 2; i++) {
        const char *text = lines->around[i]->text;
        if (strncmp(text, "$$", 2) != 0 && (strstr(text, "$$") || looks_drawn(text)))
            tg_refuse(state, lines->around[i]->at, TG_ERROR_FORMAT,
                      "this line looks like a part of the diagram, but does not start with $$");
    }
}

static void check_plain_rows(tg_read_state *state, const tg_diagram_lines *lines)
{
    const char *above = lines->around[0]->text, *below = lines->around[1]->text;
    bool is_part = tg_is_border(above) != tg_is_border(below);
    tg_text_line line;
    for (const char *at = lines->start; tg_next_line(&line, &at, lines->end);)
        is_part |= strpbrk(line.text, "*?") ||
                   (strchr(line.text, '|') && strchr(line.text, '|') == strrchr(line.text, '|'));
    for (int i = 0; i < 2; i++) {
        const char *text = lines->around[i]->text;
        is_part |= names_columns(text)
                       ? *text != 'A' && *text != 'a'
                       : !tg_is_border(text) && looks_drawn(text) && !tg_is_upper(*text);
    }
    if (is_part)
        tg_refuse(
            state, lines->start, TG_ERROR_FORMAT,
            "plain rows must be a whole board: for a part of one, or for wildcards, start each "
            "line with $$, as in Sensei's Library");
}

void tg_refuse_doubtful_pattern(tg_read_state *state, const tg_diagram_lines *lines)
{
    (lines->is_markup ? check_markup : check_plain_rows)(state, lines);
}
