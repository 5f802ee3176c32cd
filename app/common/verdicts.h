/* The judge's verdict, in words and as JSON. */
#ifndef APP_COMMON_VERDICTS_H
#define APP_COMMON_VERDICTS_H

#include "common/json.h"

/* A line: "White's 3 stones at A2: dead (proved); one eye only." */
void say_group(FILE *out, const tg_graph *graph, const tg_judged_group *group, tg_labels labels);

/* Whether a group's status is in a player's favour: it is their own and lives, or dead and not. */
static inline bool suits_player(const tg_judged_group *group, tg_colour player)
{
    return group->is_dead != (group->colour == player);
}

/* A line each for open borders, unsettled groups and defences, where there are any. */
void say_loose_ends(FILE *out, const tg_graph *graph, const tg_verdict *verdict, tg_labels labels);

/* Adds the stage, the lead, the loose ends and the groups. The verdict may be NULL. */
void json_put_verdict(json_t *object, const tg_graph *graph, const tg_verdict *verdict,
                      tg_labels labels);

#endif
