/* The commands that put a question to the computer. */
#ifndef APP_TERMINAL_ASKING_H
#define APP_TERMINAL_ASKING_H

#include "terminal/sitting.h"

void do_hint(sitting *s, const char *argument);
void do_life(sitting *s, const char *name);
void do_why(sitting *s, const char *name);

#endif
