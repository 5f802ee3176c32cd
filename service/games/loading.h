/* Bringing games from the store into memory. Replaying one can take seconds, so a job does it,
 * while the requests that need the game wait. */
#ifndef SERVICE_GAMES_LOADING_H
#define SERVICE_GAMES_LOADING_H

#include "service/games/changes.h"

/* Finds a game, and brings its clock up to now. It returns NULL if the request has been deferred,
 * to be run again; and if there is no such game or it cannot be read. */
hosted_game *look_for_game(request *r, const char *id);

/* The same, but for those last two it refuses the request. */
hosted_game *find_game(request *r, const char *id);

/* The state of what look_for_game() finds, or that it is gone; NULL if the request is deferred. */
json_t *game_state(request *r, const char *id);

/* Replaces a game in memory by what is stored of it, at once. Returns that, or NULL. */
hosted_game *reload_game(service *s, hosted_game *g);

#endif
