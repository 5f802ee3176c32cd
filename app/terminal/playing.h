/* The commands that change a game: moves, marks, and the ways to end it. */
#ifndef APP_TERMINAL_PLAYING_H
#define APP_TERMINAL_PLAYING_H

#include "terminal/sitting.h"

/* Plays at a point, or while counting marks the chain there dead or alive. */
void act_on_point(sitting *s, tg_point point);

void resign_for(sitting *s, tg_colour loser);

void do_dead(sitting *s, const char *name);
void do_alive(sitting *s, const char *name);
void do_pass(sitting *s, const char *argument);
void do_resign(sitting *s, const char *argument);
void do_accept(sitting *s, const char *argument);
void do_insist(sitting *s, const char *argument);
void do_resume(sitting *s, const char *argument);

#endif
