/* The library's values as JSON. Points always have their standard names.
 *
 * Without memory a builder returns NULL, or a value with a part missing. json_put() and json_add()
 * note every such failure: see service/memory.h. */
#ifndef SERVICE_JSON_VALUES_H
#define SERVICE_JSON_VALUES_H

#include <jansson.h>

#include "service/memory.h"
#include "service/wording/text.h"

/* Each adds a value and takes its reference. A NULL value or container is a failure. */
void json_put(json_t *object, const char *key, json_t *value);
void json_add(json_t *array, json_t *value);

/* Each returns a new reference. */
json_t *json_text(const char *text); /* null for NULL; broken UTF-8 is mended */
json_t *json_score(tg_score score);
json_t *json_seconds(tg_milliseconds time);
json_t *json_colour(tg_colour colour);
json_t *json_point(const tg_graph *graph, tg_point point);
json_t *json_points(const tg_graph *graph, const tg_point *points, int32_t count);
json_t *
json_size(const tg_graph *graph); /* [width, height]; null but for a grid, cylinder or torus */
json_t *json_preset(const tg_preset *preset);
json_t *json_warnings(const tg_record *record);

/* Estimates: points to a tenth, a rate to a thousandth, and an object with Black's "lead" and
 * "win_rate" and the "visits" that they rest on. */
json_t *json_estimate(double points);
json_t *json_rate(double rate);
json_t *json_outlook(double lead, double win_rate, int64_t visits);

/* A buffer's text as a string, or as an array of its lines. Each releases the buffer. */
json_t *json_text_of(tg_buffer *text);
json_t *json_lines_of(tg_buffer *text);

/* For JSON that the service made itself. A member that is absent or null, or of a NULL object, is
 * "" or 0. True is 1. */
const char *text_at(const json_t *object, const char *key);
int64_t number_at(const json_t *object, const char *key);

/* As number_at(), and releases the object. */
int64_t take_number(json_t *object, const char *key);

/* A new reference to a text, or null in place of "". */
json_t *text_or_null(const char *text);

/* Returns a value that jansson has just made, and notes NULL as a lack of memory. */
json_t *json_made(json_t *value);

/* Appends a value as JSON, with flags as for json_dumps(), and releases it. */
void json_write(tg_buffer *out, json_t *value, size_t flags);

/* The same, compact, as a new string value; and as text for tg_free(). Each may be NULL. */
json_t *json_encoded(json_t *value);
char *encode_json(json_t *value);

#endif
