/* The judge's part in the count at the terminal. */
#ifndef APP_TERMINAL_JUDGING_H
#define APP_TERMINAL_JUDGING_H

#include "terminal/sitting.h"

/* When play has stopped: marks the dead stones, and says what is still open. */
void propose_dead(sitting *s);

/* Gives the reason for the group at a point; or with TG_PASS, for each that is not plainly alive.
 */
void explain_marks(sitting *s, tg_point stone);

#endif
