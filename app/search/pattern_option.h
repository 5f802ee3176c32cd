/* The pattern that a command's first operand and its options name. */
#ifndef APP_SEARCH_PATTERN_OPTION_H
#define APP_SEARCH_PATTERN_OPTION_H

#include "options/options.h"

/* --game, --move, --area, --any and --any-board. */
extern const option PATTERN_OPTIONS[];

/* Returns the pattern's board, to free. */
tg_graph *pattern_from(tg_pattern *out, const arguments *args);

#endif
