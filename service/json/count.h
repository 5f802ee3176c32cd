/* A count as JSON. */
#ifndef SERVICE_JSON_COUNT_H
#define SERVICE_JSON_COUNT_H

#include "service/json/values.h"

/* Adds the result, the points and both sides' items. */
void json_put_count(json_t *object, const tg_graph *graph, const tg_count *count);

#endif
