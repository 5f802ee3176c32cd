#include "common/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void *allocate_for_json(size_t size)
{
    return present(malloc(size));
}

void json_die_without_memory(void)
{
    json_set_alloc_funcs(allocate_for_json, free);
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    json_t *value = json_string(text);
    if (value)
        return value;
    char *mended = make_printable(text_of("%s", text), true);
    value = json_string(mended);
    free(mended);
    return present(value);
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
    char name[TG_NAME_SIZE];
    return json_text(
        point == TG_NO_POINT ? NULL : tg_graph_point_name(graph, point, TG_LABELS_STANDARD, name));
}

json_t *json_points(const tg_graph *graph, const tg_point *points, int32_t count)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, json_point(graph, points[i]));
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
        json_array_append_new(list, json_text(tg_record_warning(record, i)));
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
    return present(json_pack("{so so sI}", "lead", json_estimate(lead), "win_rate",
                             json_rate(win_rate), "visits", (json_int_t)visits));
}

void json_put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) != 0)
        present(NULL);
}

static json_t *json_tally(const tg_tally *tally)
{
    json_t *object = json_object();
    for (int item = 0; item < TG_ITEM_COUNT; item++) {
        char key[32];
        snprintf(key, sizeof key, "%s", tg_item_name((tg_item)item));
        for (char *space = key; (space = strchr(space, ' '));)
            *space = '_';
        if (tally->used[item])
            json_put(object, key, json_score(tally->items[item]));
    }
    json_put(object, "total", json_score(tally->total));
    return object;
}

void json_put_count(json_t *object, const tg_graph *graph, const tg_count *count)
{
    static const char *const keys[] = {"dead", "seki", "black_territory", "white_territory",
                                       "withheld"};
    char result[TG_RESULT_TEXT_SIZE];
    json_put(object, "result", json_text(tg_result_format(count->result, result)));
    for (int key = 0; key < COUNT_OF(keys); key++) {
        json_t *list = json_array();
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
            tg_counted_point point = count->points[p];
            const bool belongs[] = {point.dead, point.seki, point.territory == TG_BLACK,
                                    point.territory == TG_WHITE, point.withheld};
            if (belongs[key])
                json_array_append_new(list, json_point(graph, p));
        }
        json_put(object, keys[key], list);
    }
    json_put(object, "black", json_tally(&count->black));
    json_put(object, "white", json_tally(&count->white));
}

void json_print(FILE *out, json_t *object)
{
    const size_t flags = JSON_REAL_PRECISION(12);
    char line[2048];
    size_t length = json_dumpb(present(object), line, sizeof line, flags);
    if (length <= sizeof line)
        fwrite(line, 1, length, out);
    else
        json_dumpf(object, out, flags);
    fputc('\n', out);
    json_decref(object);
}

static void flush_line(json_line *line)
{
    fwrite(line->text, 1, line->size, line->out);
    line->size = 0;
}

static void append(json_line *line, const char *text)
{
    for (; *text; text++) {
        if (line->size == sizeof line->text)
            flush_line(line);
        line->text[line->size++] = *text;
    }
}

void json_line_begin(json_line *line, FILE *out)
{
    line->out = out;
    line->size = 0;
    line->has_members = false;
}

void json_line_raw(json_line *line, const char *key, const char *json)
{
    append(line, line->has_members ? ", \"" : "{\"");
    append(line, key);
    append(line, "\": ");
    append(line, json);
    line->has_members = true;
}

void json_line_integer(json_line *line, const char *key, long long number)
{
    char text[24] = "", *digit = text + sizeof text - 1;
    for (long long rest = number; rest || !*digit; rest /= 10)
        *--digit = (char)('0' + llabs(rest % 10));
    if (number < 0)
        *--digit = '-';
    json_line_raw(line, key, digit);
}

static void append_value(json_line *line, json_t *value)
{
    flush_line(line);
    json_dumpf(present(value), line->out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    json_decref(value);
}

void json_line_value(json_line *line, const char *key, json_t *value)
{
    json_line_raw(line, key, "");
    append_value(line, value);
}

void json_line_begin_list(json_line *line, const char *key)
{
    json_line_raw(line, key, "[");
    line->has_items = false;
}

void json_line_item(json_line *line, json_t *value)
{
    append(line, line->has_items ? ", " : "");
    append_value(line, value);
    line->has_items = true;
}

void json_line_end_list(json_line *line)
{
    append(line, "]");
}

void json_line_text(json_line *line, const char *key, const char *text)
{
    const char *c = text;
    while (c && *c >= ' ' && *c < 0x7F && *c != '"' && *c != '\\')
        c++;
    if (!c || *c) {
        json_line_value(line, key, json_text(text));
        return;
    }
    json_line_raw(line, key, "\"");
    append(line, text);
    append(line, "\"");
}

void json_line_end(json_line *line)
{
    append(line, "}\n");
    flush_line(line);
}
