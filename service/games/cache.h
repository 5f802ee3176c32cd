/* The games that are in memory. One that leaves loses nothing, since all its events are stored. */
#ifndef SERVICE_GAMES_CACHE_H
#define SERVICE_GAMES_CACHE_H

#include "service/games/game.h"
#include "service/state.h"

/* A game that is in memory and not deleted, or NULL. */
hosted_game *cached_game(service *s, const char *id);

/* Whether there is one, or was until it was deleted in this round. */
bool cache_knows(service *s, const char *id);

/* Takes a game over, and counts it towards its client's share of the memory. */
void cache_add(service *s, hosted_game *g);
void cache_remove(service *s, hosted_game *g);

/* Counts the game at its present size. */
void cache_resize(service *s, hosted_game *g);

/* The game after this one, or with NULL the first; in no particular order. */
hosted_game *next_cached_game(const service *s, const hosted_game *g);

/* When the game may leave, unless it is used again; INT64_MAX while a job works for it. */
tg_milliseconds cache_expiry(const service *s, const hosted_game *g);
void cache_remove_if_idle(service *s, hosted_game *g);

#endif
