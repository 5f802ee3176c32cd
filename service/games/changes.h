/* Changing a game that is in memory: each change is applied, stored and published. */
#ifndef SERVICE_GAMES_CHANGES_H
#define SERVICE_GAMES_CHANGES_H

#include "service/games/cache.h"

/* Applies an event, at the present time unless it has one, and stores it. */
tg_status try_event(service *s, hosted_game *g, game_event e, tg_ruling *ruling, tg_error *err);

/* The same for an event that is known to be allowed. */
void add_event(service *s, hosted_game *g, game_event e);

void store_seats(service *s, hosted_game *g);

/* Deletes a game that exists, in memory or not. */
void remove_game(service *s, const char *id);

/* Has the game published at the end of the round, or read back if the round is taken back. */
void mark_changed(service *s, hosted_game *g);

/* Sets the alarm for the moment when the time on show runs out. */
void set_alarm(service *s, hosted_game *g);

/* The same, after pausing or restarting the clocks as needed. It ends the game if the player's time
 * is gone. */
void check_clock(service *s, hosted_game *g);

#endif
