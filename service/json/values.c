#include "service/json/values.h"

#include <math.h>
#include <string.h>

void json_put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) != 0)
        note_out_of_memory();
}

void json_add(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        note_out_of_memory();
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    json_t *value = json_string(text);
    if (value)
        return value;
    /* jansson fails alike for broken UTF-8 and for lack of memory, and only the first is mended. */
    for (const char *at = text, *end = text + strlen(text); at < end;)
        if (tg_utf8_next(&at, end) == TG_NOT_UTF8) {
            tg_buffer mended = {0};
            say(&mended, "%s", text);
            return json_text_of(&mended);
        }
    return NULL;
}

json_t *json_text_of(tg_buffer *text)
{
    const char *view = tg_buffer_view(text);
    json_t *value = text->failed ? NULL : json_string(view);
    tg_buffer_release(text);
    return value;
}

json_t *json_lines_of(tg_buffer *text)
{
    const char *line = tg_buffer_view(text);
    json_t *lines = text->failed ? NULL : json_array();
    for (size_t length; (length = strcspn(line, "\n")); line += length + (line[length] == '\n'))
        json_add(lines, json_stringn(line, length));
    tg_buffer_release(text);
    return lines;
}

json_t *json_score(tg_score score)
{
    return score % TG_SCORE_UNIT ? json_real((double)score / TG_SCORE_UNIT)
                                 : json_integer(score / TG_SCORE_UNIT);
}

json_t *json_seconds(tg_milliseconds time)
{
    return json_real((double)time / 1000);
}

json_t *json_colour(tg_colour colour)
{
    return json_text(colour == TG_BLACK ? "B" : colour == TG_WHITE ? "W" : NULL);
}

json_t *json_point(const tg_graph *graph, tg_point point)
{
    return json_text(point == TG_NO_POINT ? NULL : POINT_NAME(graph, point, TG_LABELS_STANDARD));
}

json_t *json_points(const tg_graph *graph, const tg_point *points, int32_t count)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_add(list, json_point(graph, points[i]));
    return list;
}

json_t *json_size(const tg_graph *graph)
{
    tg_shape shape = tg_graph_shape(graph);
    if (shape != TG_SHAPE_GRID && shape != TG_SHAPE_CYLINDER && shape != TG_SHAPE_TORUS)
        return json_null();
    return json_pack("[ii]", tg_graph_extent(graph).column, tg_graph_extent(graph).row);
}

json_t *json_preset(const tg_preset *preset)
{
    json_t *options = json_object();
    for (int32_t i = 0; tg_rule_option_at(i); i++)
        json_put(options, tg_rule_option_at(i)->name,
                 json_text(tg_rules_get(&preset->rules, tg_rule_option_at(i)->name)));
    return json_pack("{ss ss so so so so}", "name", preset->rules.preset, "title", preset->title,
                     "komi", json_score(preset->rules.komi), "handicap_komi",
                     json_score(preset->rules.handicap_komi), "options", options, "caveat",
                     json_text(preset->caveat));
}

json_t *json_warnings(const tg_record *record)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < tg_record_warning_count(record); i++)
        json_add(list, json_text(tg_record_warning(record, i)));
    return list;
}

json_t *json_estimate(double points)
{
    return json_real((double)llround(10 * points) / 10);
}

json_t *json_rate(double rate)
{
    return json_real((double)llround(1000 * rate) / 1000);
}

json_t *json_outlook(double lead, double win_rate, int64_t visits)
{
    return json_pack("{so so sI}", "lead", json_estimate(lead), "win_rate", json_rate(win_rate),
                     "visits", (json_int_t)visits);
}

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

void json_write(tg_buffer *out, json_t *value, size_t flags)
{
    flags |= JSON_ENCODE_ANY | JSON_REAL_PRECISION(12);
    if (is_out_of_memory() || json_dump_callback(value, append_piece, out, flags) != 0)
        out->failed = true;
    json_decref(value);
}

json_t *json_encoded(json_t *value)
{
    tg_buffer text = {0};
    json_write(&text, value, JSON_COMPACT);
    return json_made(json_text_of(&text));
}

char *encode_json(json_t *value)
{
    tg_buffer text = {0};
    json_write(&text, value, JSON_COMPACT);
    return finish_text(&text);
}
