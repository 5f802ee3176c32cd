/* The options that several commands share: rules, board, labels and JSON. */
#ifndef APP_OPTIONS_SHARED_OPTIONS_H
#define APP_OPTIONS_SHARED_OPTIONS_H

#include "options/options.h"

extern const option BOARD_OPTIONS[], COORDS_OPTIONS[], JSON_OPTIONS[], ENGINE_OPTIONS[];

/* Changes the rules by the rule options. --rules keeps their komi if keep_komi is set. */
tg_rules rules_from(const arguments *args, tg_rules rules, bool keep_komi);

/* A record's rules with the options applied. */
tg_rules rules_for(const arguments *args, const tg_record *record);

bool has_rule_option(const arguments *args);

tg_graph *board_from(const arguments *args, const char *fallback);

/* A new game with the options' rules and --handicap, on their board or one that suits the rules. */
tg_game *game_from(const arguments *args);
tg_time_control clock_from(const arguments *args);

/* The engine's options, with the defaults of this command. */
tg_engine_options engine_options_from(const arguments *args, int32_t level, int32_t threads,
                                      uint64_t seed);

/* Reads "black", "white" or the start of one, in either case; TG_EMPTY for anything else. */
tg_colour read_colour(const char *text);

tg_labels labels_from(const arguments *args);

/* Reads a typed point. The first time that one is written as in books while the standard labels
 * are on show, *hint gets a sentence about --coords; otherwise it is left alone. */
tg_status read_point(tg_point *out, const char **hint, const tg_graph *graph, const char *text,
                     tg_labels labels, tg_error *err);

#endif
