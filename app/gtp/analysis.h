/* The stream of "info" lines that lz-analyze and kata-analyze send. */
#ifndef APP_GTP_ANALYSIS_H
#define APP_GTP_ANALYSIS_H

#include "gtp/gtp.h"

typedef struct move_list {
    tg_point *points;
    size_t count, capacity;
} move_list;

/* Set the first two, and leave the rest 0. */
typedef struct analysis {
    gtp *g;
    bool is_kata;

    tg_colour colour;
    tg_milliseconds interval; /* an interval of 0 asks for no lines along the way */
    int32_t most_moves;
    bool shows_ownership, shows_root, has_printed;
    move_list avoid, allow;
} analysis;

/* Reads "[COLOUR] [INTERVAL] [KEY VALUE]...", or fails the command. */
bool analysis_read_arguments(analysis *stream);

/* Searches, and prints a line at each interval. A request to analyse goes on until the next
 * command. */
tg_answer analysis_search(analysis *stream, tg_request request);

void analysis_print(analysis *stream, const tg_analysis *found);
void analysis_release(analysis *stream);

#endif
