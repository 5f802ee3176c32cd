/* Showing results: a game as one line, and the match as a table or as JSON. */
#ifndef APP_MATCH_STANDINGS_H
#define APP_MATCH_STANDINGS_H

#include "match/results.h"

void say_game(tg_buffer *out, const json_t *line);

/* The summary at the end of a run or a report, on standard output. */
void print_summary(const match_results *results, bool as_json);

/* The standings on standard error while a match runs: redrawn in place below the games on a
 * terminal, and printed now and then anywhere else. */
typedef struct live_standings {
    bool is_terminal;
    int lines_shown;
    tg_milliseconds printed_at;
} live_standings;

live_standings live_begin(void);
void live_show(live_standings *live, const match_results *results);
void live_hide(live_standings *live); /* before printing anything else */

#endif
