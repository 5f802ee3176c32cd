/* The commands that put a question to the computer. */
#ifndef APP_TERMINAL_QUERY_COMMANDS_H
#define APP_TERMINAL_QUERY_COMMANDS_H

#include "terminal/game_session.h"

void do_hint(game_session *s, const char *argument);
void do_life(game_session *s, const char *name);
void do_why(game_session *s, const char *name);

#endif
