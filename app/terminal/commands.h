/* The words that can be typed during a game. */
#ifndef APP_TERMINAL_COMMANDS_H
#define APP_TERMINAL_COMMANDS_H

#include "terminal/sitting.h"

typedef struct typed_command {
    const char *name, *short_name; /* the short one may be NULL */
    const char *usage, *help;      /* NULL for one that another's help covers */
    void (*run)(sitting *s, const char *argument);
} typed_command;

/* Ends with a NULL name. */
extern const typed_command TYPED_COMMANDS[];

/* Plays at a point, or while counting marks the chain there dead or alive. */
void act_on_point(sitting *s, tg_point point);

void resign_for(sitting *s, tg_colour loser);

#endif
