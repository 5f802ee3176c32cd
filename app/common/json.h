/* The library's values as JSON. Points always have their standard names. */
#ifndef APP_COMMON_JSON_H
#define APP_COMMON_JSON_H

#include <jansson.h>

#include "common/report.h"

/* Makes jansson die when memory runs out. Otherwise it would leave a value out, or stop printing
 * half way, and each of its calls would need a check. */
void json_die_without_memory(void);

/* Each returns a new reference. */
json_t *json_text(const char *text); /* null for NULL; broken UTF-8 is mended */
json_t *json_score(tg_score score);
json_t *json_seconds(tg_milliseconds time);
json_t *json_colour(tg_colour colour);
json_t *json_point(const tg_graph *graph, tg_point point);
json_t *json_points(const tg_graph *graph, const tg_point *points, int32_t count);
json_t *json_size(const tg_graph *graph); /* [width, height], or null unless it is one sheet */
json_t *json_preset(const tg_preset *preset);
json_t *json_warnings(const tg_record *record);

/* Estimates: points to a tenth, a rate to a thousandth, and an object with Black's "lead" and
 * "win_rate" and the "visits" that they rest on. */
json_t *json_estimate(double points);
json_t *json_rate(double rate);
json_t *json_outlook(double lead, double win_rate, int64_t visits);

/* Adds a value to an object, and takes the reference. */
void json_put(json_t *object, const char *key, json_t *value);

/* Adds the result, the points and both sides' items. */
void json_put_count(json_t *object, const tg_graph *graph, const tg_count *count);

/* Prints the object as one line, and releases it. */
void json_print(FILE *out, json_t *object);

/* A line of JSON that is written as it goes, for the one command whose time would otherwise be
 * spent on building objects. Keys must need no escapes. */
typedef struct json_line {
    FILE *out;
    size_t size;
    bool has_members, has_items;
    char text[1024];
} json_line;

void json_line_begin(json_line *line, FILE *out);
void json_line_integer(json_line *line, const char *key, long long number);
void json_line_text(json_line *line, const char *key, const char *text); /* as json_text() */
void json_line_raw(json_line *line, const char *key, const char *json);
void json_line_value(json_line *line, const char *key, json_t *value); /* takes the reference */

/* A list that is written item by item, so that its length costs no memory. */
void json_line_begin_list(json_line *line, const char *key);
void json_line_item(json_line *line, json_t *value); /* takes the reference */
void json_line_end_list(json_line *line);

void json_line_end(json_line *line);

#endif
