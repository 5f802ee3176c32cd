/* The review of a finished game or of a record, with its mistakes shown on the board. */
#ifndef APP_TERMINAL_REVIEWING_H
#define APP_TERMINAL_REVIEWING_H

#include "terminal/sitting.h"

/* Lists the largest mistakes, and leaves the game on show as a record with the review in it. */
void do_review(sitting *s, const char *argument);

/* Goes to the next of those mistakes. */
void do_mistake(sitting *s, const char *argument);

#endif
