/* What follows a game: the offer of a next step, and a new game on the same terms. */
#ifndef APP_TERMINAL_REMATCH_H
#define APP_TERMINAL_REMATCH_H

#include "terminal/game_session.h"

void offer_next_steps(game_session *s);

/* The step in the computer's strength that is offered after a game: -1, 1, or 0 for none. */
int32_t offered_change(const game_session *s);

/* Whether the game may be put aside, being finished and saved, or a record. If not, says why. */
bool may_leave_game(game_session *s);

void do_rematch(game_session *s);

#endif
