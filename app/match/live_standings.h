/* The standings on standard error while a match runs: redrawn in place below the games on a
 * terminal, and printed now and then anywhere else. */
#ifndef APP_MATCH_LIVE_STANDINGS_H
#define APP_MATCH_LIVE_STANDINGS_H

#include "match/results.h"
#include "platform/console.h"

typedef struct live_standings {
    bool is_terminal;
    int lines_shown;
    tg_milliseconds printed_at;
} live_standings;

live_standings live_begin(void);
void live_show(live_standings *live, const match_results *results);

/* Call it before printing anything else. */
void live_hide(live_standings *live);

#endif
