/* A count in words. */
#ifndef SERVICE_WORDING_COUNT_H
#define SERVICE_WORDING_COUNT_H

#include "service/wording/text.h"

/* The items of both sides as a table, with their totals. */
void say_count_table(tg_buffer *out, const tg_count *count);

/* A line each for dead stones, seki and points that do not count, where there are any. */
void say_count_details(tg_buffer *out, const tg_graph *graph, const tg_count *count,
                       tg_labels labels);

#endif
