/* The --model option: a network from a file, the built-in one, or none. */
#ifndef APP_OPTIONS_MODEL_H
#define APP_OPTIONS_MODEL_H

#include "options/options.h"

extern const option MODEL_OPTIONS[];

/* The network that --model names, or NULL for none and without the option. A file that cannot be
 * used ends the program. Release it with tg_network_free(). */
tg_network *network_from(const arguments *args);

/* A judge with that network, for any number of games and threads. */
tg_judge *judge_from(const arguments *args, const tg_network *network);

/* Whether it is --model none. */
bool declines_network(const arguments *args);

/* Prints say_if_network_is_unused() on standard error. */
void warn_if_network_is_unused(const tg_network *network, const tg_game *game);

#endif
