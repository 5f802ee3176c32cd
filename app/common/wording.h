/* Sentences that more than one front end says. */
#ifndef APP_COMMON_WORDING_H
#define APP_COMMON_WORDING_H

#include "common/report.h"

/* What a record calls the computer, by its level. */
#define COMPUTER_NAME "tengen level %d"

/* Prints the names of points with spaces between. */
void say_points(FILE *out, const tg_graph *graph, const tg_point *points, int32_t count,
                tg_labels labels);

/* Prints a cycle as a sentence without a full stop: its length, its passes and its ko chains. */
void say_cycle(FILE *out, const tg_game *game, const tg_ruling *ruling, tg_labels labels);

/* The cycle that a ruling closed, or NULL if it is too long for its chains to be worth listing. */
tg_cycle *cycle_of(const tg_game *game, const tg_ruling *ruling);

/* Prints an estimate of Black's lead without a full stop: "White leads by about 12 points". */
void say_lead(FILE *out, double lead);

/* Prints the items of both sides as a table. */
void say_sum(FILE *out, const tg_count *count);

/* Prints a line each for dead stones, seki and points that do not count, where there are any. */
void say_count_details(FILE *out, const tg_graph *graph, const tg_count *count, tg_labels labels);

/* Why a record gets its rules, as a phrase to follow "because". */
const char *rules_reason(tg_rules_source source);

/* Writes "Honinbo Shusaku (Black)", or just "Black" without a name, and returns text. */
const char *player_title(char *text, size_t size, const char *name, tg_colour colour);

#endif
