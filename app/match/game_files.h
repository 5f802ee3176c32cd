/* The records of a match's games, which never take the place of a file from anywhere else. */
#ifndef APP_MATCH_GAME_FILES_H
#define APP_MATCH_GAME_FILES_H

#include "match/plan.h"

/* For a folder without a log: dies if it holds a file with the name of one of this shard's games.
 */
void refuse_unlogged_games(const plan *match);

/* Writes a game's record, and returns its name within the folder, to free. */
char *save_game(const plan *match, long long number, const tg_record *record);

#endif
