/* What the computer does for a game by itself: it moves, and it proposes the dead stones. Each is a
 * job on a snapshot, and its result is dropped if the game has moved on. */
#ifndef SERVICE_GAMES_COMPUTER_H
#define SERVICE_GAMES_COMPUTER_H

#include "service/games/changes.h"

/* Whether the game waits for a search that has not been started. */
bool lacks_search(const service *s, const hosted_game *g);

/* Starts the search that the game waits for, and stops one that it no longer needs. If its client
 * has its share of the pool, the game waits for a later call. */
void update_search(service *s, hosted_game *g);
void cancel_search(hosted_game *g);

#endif
