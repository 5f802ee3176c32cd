/* The --model option: a network from a file, the built-in one, or none. */
#ifndef APP_OPTIONS_MODEL_H
#define APP_OPTIONS_MODEL_H

#include "options/options.h"

extern const option MODEL_OPTIONS[];

/* The network that --model names, or NULL for none and without the option. A file that cannot be
 * used ends the program. Release it, and the built-in one, with tg_network_free(). */
tg_network *network_from(const arguments *args);
tg_network *builtin_network(void);

/* As tg_game_find_dead(), but all calls share one copy of the built-in network. */
tg_status judge_game(tg_verdict **out, const tg_game *game, tg_judge_options options,
                     tg_error *err);

/* The judge's options for the network that an engine has, or declines. */
tg_judge_options judging_like(const tg_engine_options *engine);

/* Whether it is --model none. */
bool declines_network(const arguments *args);

/* Where there is a network and it is of no use for a game, says so, and that playouts are used:
 * in a buffer, or with NULL on standard error. */
void warn_if_network_is_idle(tg_buffer *to, const tg_network *network, const tg_game *game);

#endif
