/* A game as plain data, for a job: its terms, and the steps of its history since its start. */
#ifndef SERVICE_GAMES_SNAPSHOT_H
#define SERVICE_GAMES_SNAPSHOT_H

#include "service/games/game.h"

/* {terms, steps, stamp, moved_at, id}, to which the caller may add. */
json_t *snapshot_of(const hosted_game *g);

/* Plays the snapshot in a job's input through. Returns NULL if it has refused the job. The terms'
 * graph lasts as long as the game. A result by resignation, time or count is not applied. */
tg_game *replay_snapshot(job *j, game_terms *terms);

#endif
