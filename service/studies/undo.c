#include "service/studies/undo.h"

#include <string.h>

static bool is_inside_character(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

void step_set_difference(json_t *step, const char *present, const char *other, const char *keys)
{
    size_t start = 0, end = strlen(present), other_end = strlen(other);
    while (present[start] && present[start] == other[start])
        start++;
    while (start && is_inside_character(other[start]))
        start--;
    while (end > start && other_end > start && present[end - 1] == other[other_end - 1])
        end--, other_end--;
    while (is_inside_character(other[other_end]))
        end++, other_end++;
    json_put(step, "start", json_integer((json_int_t)start));
    json_put(step, "length", json_integer((json_int_t)(end - start)));
    json_put(step, "text", json_stringn_nocheck(other + start, other_end - start));
    json_put(step, "keys", json_text(keys));
}

json_t *step_cross(const json_t *step, const char *present)
{
    size_t size = strlen(present);
    size_t start = (size_t)number_at(step, "start"), length = (size_t)number_at(step, "length");
    tg_buffer text = {0};
    if (!step || start > size || length > size - start)
        return NULL;
    tg_buffer_format(&text, "%.*s%s%s", (int)start, present, text_at(step, "text"),
                     present + start + length);
    return json_made(json_text_of(&text));
}
