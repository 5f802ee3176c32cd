#include "output/columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "platform/unicode.h"

int text_width(const char *text)
{
    int width = 0;
    for (const char *end = text + strlen(text); text < end;)
        width += character_width(tg_utf8_next(&text, end));
    return width;
}

void say_padded(tg_buffer *out, const char *text, int width)
{
    char *line = make_printable(text_of("%s", text), false);
    const char *fits = line, *end = line + strlen(line);
    for (const char *at = line; at < end; fits = at) {
        int needed = character_width(tg_utf8_next(&at, end));
        if (needed > width)
            break;
        width -= needed;
    }
    say(out, "%.*s%*s", (int)(fits - line), line, width, "");
    free(line);
}
