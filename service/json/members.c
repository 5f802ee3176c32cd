#include "service/json/members.h"

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int64_t number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_true(value) ? 1 : json_integer_value(value);
}

int64_t take_number(json_t *object, const char *key)
{
    int64_t number = number_at(object, key);
    json_decref(object);
    return number;
}

json_t *text_or_null(const char *text)
{
    return json_text(*text ? text : NULL);
}

json_t *json_made(json_t *value)
{
    if (!value)
        note_out_of_memory();
    return value;
}

static int append_piece(const char *piece, size_t size, void *out)
{
    return append_item(out, piece, size) ? 0 : -1;
}

void append_json(tg_buffer *out, json_t *value)
{
    if (json_dump_callback(value, append_piece, out, JSON_COMPACT | JSON_REAL_PRECISION(12)) != 0)
        out->failed = true;
    json_decref(value);
}

json_t *json_encoded(json_t *value)
{
    tg_buffer text = {0};
    append_json(&text, value);
    return json_made(json_text_of(&text));
}

char *encode_json(json_t *value)
{
    tg_buffer text = {0};
    append_json(&text, value);
    return finish_text(&text);
}
