/* The review of a finished game or of a record, with its mistakes shown on the board. */
#ifndef APP_TERMINAL_REVIEW_COMMANDS_H
#define APP_TERMINAL_REVIEW_COMMANDS_H

#include "terminal/game_session.h"

/* Lists the largest mistakes, and leaves the game on show as a record with the review in it. */
void do_review(game_session *s, const char *argument);

/* Goes to the next of those mistakes. */
void do_mistake(game_session *s, const char *argument);

#endif
