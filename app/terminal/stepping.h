/* The commands that go back and forward, in a game or through a record. */
#ifndef APP_TERMINAL_STEPPING_H
#define APP_TERMINAL_STEPPING_H

#include "terminal/sitting.h"

void do_back(sitting *s, const char *argument);
void do_next(sitting *s, const char *argument);
void do_first(sitting *s, const char *argument);
void do_last(sitting *s, const char *argument);
void do_goto(sitting *s, const char *argument);
void do_variation(sitting *s, const char *argument);
void do_comment(sitting *s, const char *argument);

#endif
