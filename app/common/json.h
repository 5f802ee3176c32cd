/* The library's values as JSON. Points always have their standard names. */
#ifndef APP_COMMON_JSON_H
#define APP_COMMON_JSON_H

#include <jansson.h>

#include "common/report.h"

/* Each returns a new reference. */
json_t *json_text(const char *text); /* null for NULL; broken UTF-8 is mended */
json_t *json_score(tg_score score);
json_t *json_colour(tg_colour colour);
json_t *json_point(const tg_graph *graph, tg_point point);
json_t *json_points(const tg_graph *graph, const tg_point *points, int32_t count);
json_t *json_size(const tg_graph *graph); /* [width, height], or null unless it is one sheet */
json_t *json_warnings(const tg_record *record);

/* Adds a value to an object, and takes the reference. */
void json_put(json_t *object, const char *key, json_t *value);

/* Adds the result, the points and both sides' items. */
void json_put_count(json_t *object, const tg_graph *graph, const tg_count *count);

/* Prints the object as one line, and releases it. */
void json_print(FILE *out, json_t *object);

#endif
