/* The count of a record's game and all that is said about it, for `tengen score` and the bindings.
 */
#ifndef SERVICE_ANSWERS_SCORED_GAME_H
#define SERVICE_ANSWERS_SCORED_GAME_H

#include "service/json/values.h"

typedef struct scored_game {
    const tg_record *record;
    const tg_replay *replay;
    const tg_final_count *final;
    /* Where the rules are assumed, and these others name another winner; else with no outcome. */
    tg_rules other_rules;
    tg_result other_result;
    bool names_rules, names_komi, wants_groups; /* the user does */

    /* From describe_scored_game(). */
    const tg_game *game;
    const tg_count *count;
    const tg_verdict *verdict; /* or NULL */
    char rules[TG_RULES_TEXT_SIZE];
    const char *reason; /* for those rules */
    tg_buffer notes;    /* a sentence a line; to be released */
    bool differs;       /* from a result that the record gives in points */
} scored_game;

void describe_scored_game(scored_game *scored);

/* Adds a game that has been described, and releases its notes. */
void json_put_scored_game(json_t *object, scored_game *scored);

/* Whether play has stopped so early that it is pointless to count by other rules too. */
bool is_midway(const tg_final_count *final);

/* What a user should know of these dead stones, as a sentence; NULL if nothing. */
const char *dead_source_note(tg_dead_source source);

#endif
