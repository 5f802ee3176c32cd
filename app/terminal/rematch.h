/* What follows a game: the offer of a next step, and a new game on the same terms. */
#ifndef APP_TERMINAL_REMATCH_H
#define APP_TERMINAL_REMATCH_H

#include "terminal/sitting.h"

void offer_next_steps(sitting *s);

/* Whether there is a computer, and a level for it that many steps higher. */
bool has_level(const sitting *s, int32_t change);

/* Whether the game may be put aside, being finished and saved, or a record. If not, says why. */
bool may_leave_game(sitting *s);

void do_rematch(sitting *s, const char *argument);
void do_harder(sitting *s, const char *argument);
void do_easier(sitting *s, const char *argument);

#endif
