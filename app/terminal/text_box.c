#include "terminal/text_box.h"

#include <stdlib.h>
#include <string.h>

#include "platform/unicode.h"

enum {
    LONGEST_CHARACTER = 4 /* bytes */
};

/* Finds where the first line ends: at a line feed, or else at the last space that fits, or else in
 * mid-word. Returns where the second begins. */
static const char *break_line(const char **end, const char *text, int width)
{
    const char *at = text, *space = NULL;
    for (int used = 0; *at && *at != '\n';) {
        const char *next = at;
        used += character_width(tg_utf8_next(&next, at + strnlen(at, LONGEST_CHARACTER)));
        space = *at == ' ' && at > text && at[-1] != ' ' ? at : space;
        if (used > width && at > text) {
            *end = space ? space : at;
            const char *rest = *end + strspn(*end, " ");
            return rest + (*rest == '\n');
        }
        at = next;
    }
    *end = at;
    return at + (*at == '\n');
}

const char *skip_lines(const char *text, int lines, int width)
{
    for (const char *end; *text && lines > 0; lines--)
        text = break_line(&end, text, width);
    return text;
}

const char *put_text(text_box *box, attr_t attributes, const char *text)
{
    attrset(attributes);
    for (; *text && box->y < box->bottom; box->y++) {
        const char *at = text, *end;
        text = break_line(&end, text, box->width);
        move(box->y, box->x);
        while (at < end) {
            const char *start = at;
            int32_t character = tg_utf8_next(&at, end);
            if (tg_is_printable(character) && (character < 0x80 || box->view->has_unicode))
                addnstr(start, (int)(at - start));
            else
                addch('?');
        }
    }
    return text;
}

void put_owned(text_box *box, attr_t attributes, char *text)
{
    for (const char *rest = put_text(box, attributes, text); *rest; box->y++)
        rest = skip_lines(rest, 1, box->width);
    free(text);
}
