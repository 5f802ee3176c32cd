/* The words that can be typed during a game. */
#ifndef APP_TERMINAL_COMMANDS_H
#define APP_TERMINAL_COMMANDS_H

#include "terminal/game_session.h"

typedef struct typed_command {
    const char *name, *short_name; /* the short one may be NULL */
    const char *usage, *help;      /* NULL for one that another's help covers */
    void (*run)(game_session *s, const char *argument);
    bool interrupts; /* without an argument, it does not wait for the computer's move */
} typed_command;

/* By its name or its short one, in any letter case; or NULL. */
const typed_command *find_command(const char *word);

/* Lists them, one to a line. */
void say_commands(tg_buffer *out);

#endif
