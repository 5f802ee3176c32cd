/* Showing results: a game as one line, and the match as a table or as JSON. */
#ifndef APP_MATCH_STANDINGS_H
#define APP_MATCH_STANDINGS_H

#include "match/results.h"

void say_game(tg_buffer *out, const json_t *line);

/* With more than two engines each has a row against the field; `in_full` adds every pairing. */
void say_standings(tg_buffer *out, const match_results *results, bool in_full);

/* The summary at the end of a run or a report, on standard output. */
void print_summary(const match_results *results, bool as_json);

#endif
