/* The answer of a search, for a person and as JSON. */
#ifndef APP_SEARCH_REPORT_H
#define APP_SEARCH_REPORT_H

#include "base/allocation.h"

typedef struct search_report {
    const tg_index *index;
    const tg_pattern *pattern;
    const tg_graph *board; /* the pattern's */
    const tg_search_result *result;
    tg_labels labels;
    int32_t most_games; /* to list */
    int32_t copies;     /* of other games, among the hits */
    int unreadable;
} search_report;

void say_search(tg_buffer *out, const search_report *report);
void print_search_json(const search_report *report);

#endif
