/* What the computer does for a room: its moves, hints, and the proposal of dead stones.
 * Each works in a lane on a copy of the game, and is dropped if the game has moved on. */
#ifndef APP_SERVER_THINKING_H
#define APP_SERVER_THINKING_H

#include "server/club.h"

/* Starts whatever the room is waiting for, and stops what it no longer needs. If its client
 * has its share of the lane, the room waits for a later call. */
void thinking_prompt(club *c, room *r);
void thinking_cancel(room *r);

/* Answers the call with a move for the player whose turn it is. */
void thinking_hint(club *c, room *r, call *asker);

#endif
