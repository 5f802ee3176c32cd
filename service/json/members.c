#include "service/json/members.h"

#include <stdlib.h>

void json_write_member(tg_buffer *out, const char *key, const char *json)
{
    bool is_first = out->size && out->bytes[out->size - 1] == '{';
    tg_buffer_text(out, is_first ? "\"" : ", \"");
    tg_buffer_text(out, key);
    tg_buffer_text(out, "\": ");
    tg_buffer_text(out, json);
}

void json_write_integer(tg_buffer *out, const char *key, long long number)
{
    char text[24] = "", *digit = text + sizeof text - 1;
    for (long long rest = number; rest || !*digit; rest /= 10)
        *--digit = (char)('0' + llabs(rest % 10));
    if (number < 0)
        *--digit = '-';
    json_write_member(out, key, digit);
}

void json_write_value(tg_buffer *out, const char *key, json_t *value)
{
    json_write_member(out, key, "");
    json_write(out, value, 0);
}

void json_write_text(tg_buffer *out, const char *key, const char *text)
{
    const char *c = text;
    while (c && *c >= ' ' && *c < 0x7F && *c != '"' && *c != '\\')
        c++;
    if (!c || *c) {
        json_write_value(out, key, json_text(text));
        return;
    }
    json_write_member(out, key, "\"");
    tg_buffer_text(out, text);
    tg_buffer_text(out, "\"");
}
