/* The --model option: a network by its name or from a file, the built-in one, or none.
 *
 * Without it, moves, hints and reviews come from the user's default. Counts and the solver do not,
 * so that a game gets the same result from everybody. */
#ifndef APP_OPTIONS_MODEL_H
#define APP_OPTIONS_MODEL_H

#include "options/options.h"

/* For a command that uses the default, and for one that only counts. */
extern const option MODEL_OPTIONS[], COUNTING_MODEL_OPTIONS[];

/* In the next three, a network that cannot be used ends the program. Release one with
 * tg_network_free(). */

/* The network that --model names, or NULL for none and without the option. */
tg_network *named_network_from(const arguments *args);

/* The user's default, or NULL if that is the built-in one or there is a --model. Unless it is
 * NULL, a line that names it goes to the note, or without one to standard error. */
tg_network *default_network_from(const arguments *args, tg_buffer *note);

/* Whichever of the two there is. */
tg_network *network_from(const arguments *args);

/* A judge with the named network, for any number of games and threads. */
tg_judge *judge_from(const arguments *args, const tg_network *network);

/* Whether it is --model none. */
bool declines_network(const arguments *args);

/* Prints say_if_network_is_unused() on standard error. */
void warn_if_network_is_unused(const tg_network *network, const tg_game *game);

#endif
