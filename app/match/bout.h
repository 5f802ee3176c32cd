/* One game of a match, as the referee plays it and the score sheet writes it down. */
#ifndef APP_MATCH_BOUT_H
#define APP_MATCH_BOUT_H

#include "match/player.h"

/* Arrays of two hold Black's, then White's. */
typedef struct bout {
    const plan *match;
    fixture fixture;
    player *players[2];
    tg_table *table;
    tg_milliseconds thought[2]; /* their sum is the table's time, so no delay of ours is charged */

    tg_result result;
    const char *reason;
    const player *culprit;               /* whose fault ended the game, or NULL */
    const char *dead_from;               /* NULL without a count */
    char claims[2][TG_RESULT_TEXT_SIZE]; /* each engine's own count, or "" */
    bool is_disputed;                    /* one of them names another winner */
} bout;

/* Plays the fixture to its result. The players may be empty seats, or hold its engines already. */
void referee(bout *b);

/* Saves the record of a finished game, and returns its line for the log. */
json_t *write_score_sheet(const bout *b);

#endif
