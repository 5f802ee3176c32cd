/* One game of a match, which referee.c plays and game_report.c saves. */
#ifndef APP_MATCH_MATCH_GAME_H
#define APP_MATCH_MATCH_GAME_H

#include "match/player.h"

/* Arrays of two hold Black's, then White's. */
typedef struct match_game {
    const plan *match;
    scheduled_game schedule;
    player *players[2];
    tg_table *table;
    tg_milliseconds
        time_used[2]; /* their sum is the table's time, so no delay of ours is charged */

    tg_result result;
    const char *reason;
    const player *at_fault;                    /* whose fault ended the game, or NULL */
    const char *dead_from;                     /* NULL without a count */
    char final_scores[2][TG_RESULT_TEXT_SIZE]; /* each engine's own count, or "" */
    bool is_disputed;                          /* one of them names another winner */
} match_game;

/* Plays the game to its result. Each player may be empty, or be running its engine already. */
void referee_game(match_game *g);

/* Saves the record of a finished game, and returns its line for the log. */
json_t *report_game(const match_game *g);

/* For a folder without a log: dies if it holds a file with the name of one of this shard's games.
 */
void refuse_unlogged_games(const plan *match);

#endif
