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

#endif
