/* The manual pages and shell completions, written from the commands' tables during the build. */
#ifndef APP_MANUAL_MANUAL_H
#define APP_MANUAL_MANUAL_H

#include "base/messages.h"
#include "cli/commands.h"

/* What a shell can offer for an option's value, or for an operand. */
typedef struct choices {
    char *words; /* with a space between each two; the caller frees it */
    bool files, folders;
} choices;

/* `form` is as --help shows it, such as "FILE", "a|b" or "[NAME...]", and `name` is its option's or
 * its command's. */
choices choices_for(const char *name, const char *form);

/* The form of a command's operands. There is a second where the first is a word for what to do,
 * and what follows that word has another form. */
typedef struct operand_forms {
    char first[64];
    const char *second; /* or NULL */
} operand_forms;

operand_forms operand_forms_of(const command *about);

void write_overview_page(FILE *out, const char *date);
void write_command_page(FILE *out, const command *about, const char *date);

void write_bash(FILE *out);
void write_zsh(FILE *out);
void write_fish(FILE *out);

#endif
