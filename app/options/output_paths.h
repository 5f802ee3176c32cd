/* Keeping a command's outputs apart from its inputs. */
#ifndef APP_OPTIONS_OUTPUT_PATHS_H
#define APP_OPTIONS_OUTPUT_PATHS_H

#include "options/options.h"

/* Dies if --output, --sgf, --svg or --save names this input. Even --overwrite does not replace
 * one, since it may hold more than what is made from it. A game that is continued may be
 * saved where it was, so `play --continue` has a check of its own. */
void protect_input(const arguments *args, const char *input);

/* The same for each operand, --graph and --model: for use before any work is done. */
void protect_named_inputs(const arguments *args);

/* Whether the shell sends standard output into this file. If so, says that it is not read. */
bool is_passed_over_as_standard_output(const char *input);

#endif
