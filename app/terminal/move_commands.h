/* The commands that change a game: moves, marks, and the ways to end it. */
#ifndef APP_TERMINAL_MOVE_COMMANDS_H
#define APP_TERMINAL_MOVE_COMMANDS_H

#include "terminal/game_session.h"

/* Plays at a point, or while counting marks the chain there dead or alive. */
void act_on_point(game_session *s, tg_point point);

void resign_for(game_session *s, tg_colour loser);

void do_dead(game_session *s, const char *name);
void do_alive(game_session *s, const char *name);
void do_pass(game_session *s, const char *argument);
void do_resign(game_session *s, const char *argument);
void do_accept(game_session *s, const char *argument);
void do_force_accept(game_session *s, const char *argument);
void do_resume(game_session *s, const char *argument);

#endif
