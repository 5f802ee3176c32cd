#include "terminal/text_box.h"

#include <stdlib.h>
#include <string.h>

#include "base/messages.h"
#include "output/columns.h"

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
        char character[LONGEST_CHARACTER + 1];
        tg_utf8_next(&next, at + strnlen(at, LONGEST_CHARACTER));
        snprintf(character, sizeof character, "%.*s", (int)(next - at), at);
        space = *at == ' ' && at > text && at[-1] != ' ' ? at : space;
        if ((used += text_width(character)) > width && at > text) {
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

const char *put_text(text_box *c, attr_t attributes, const char *text)
{
    attrset(attributes);
    for (; *text && c->y < c->bottom; c->y++) {
        const char *at = text, *end;
        text = break_line(&end, text, c->width);
        move(c->y, c->x);
        while (at < end) {
            const char *start = at;
            int32_t character = tg_utf8_next(&at, end);
            if (tg_is_printable(character) && (character < 0x80 || c->view->has_unicode))
                addnstr(start, (int)(at - start));
            else
                addch('?');
        }
    }
    return text;
}

void put_owned(text_box *c, attr_t attributes, char *text)
{
    for (const char *rest = put_text(c, attributes, text); *rest; c->y++)
        rest = skip_lines(rest, 1, c->width);
    free(text);
}
