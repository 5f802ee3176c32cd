/* The commands that go back and forward, in a game or through a record. */
#ifndef APP_TERMINAL_NAVIGATION_COMMANDS_H
#define APP_TERMINAL_NAVIGATION_COMMANDS_H

#include "terminal/game_session.h"

void do_back(game_session *s, const char *argument);
void do_next(game_session *s, const char *argument);
void do_first(game_session *s, const char *argument);
void do_last(game_session *s, const char *argument);
void do_goto(game_session *s, const char *argument);
void do_variation(game_session *s, const char *argument);
void do_comment(game_session *s, const char *argument);

#endif
