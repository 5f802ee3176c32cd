/* Counting a record's game: where its dead stones come from, and what the user should be told. */
#ifndef APP_OPTIONS_DEAD_STONES_H
#define APP_OPTIONS_DEAD_STONES_H

#include "options/options.h"

extern const option DEAD_OPTIONS[];

typedef enum dead_source {
    DEAD_GIVEN,     /* by --dead */
    DEAD_MARKED,    /* by the record */
    DEAD_BY_RULES,  /* none, since the rules count the board as it stands */
    DEAD_ESTIMATED, /* by the judge */
    DEAD_PROVED     /* likewise */
} dead_source;

typedef struct game_count {
    tg_count *count;
    tg_verdict *verdict; /* NULL unless the judge was asked */
    dead_source source;
    const char *hint; /* about --coords, or NULL */
    /* Where the rules were assumed, and the other way of counting names another winner; else NULL.
     */
    const char *other_rules;
    tg_result other_result;
    char *other_note; /* a sentence that says so */
} game_count;

/* Counts with the stones that the judge finds dead. Where the rules let all stay, the verdict is
 * NULL. */
tg_status count_by_judge(game_count *out, const tg_game *game, tg_judge_options judging,
                         tg_error *err);

/* The network is that of network_from(). */
tg_status count_record(game_count *out, const arguments *args, const tg_record *record,
                       const tg_replay *replay, const tg_network *network, tg_error *err);
void game_count_release(game_count *counted);

bool are_rules_assumed(tg_rules_source source);

/* Whether a flag says how to count, so that nothing is assumed. */
bool chooses_counting(const arguments *args);

/* For a game whose rules were assumed, the note of a game_count; NULL if there is none. Free it. */
char *other_count_note(const tg_game *game, const tg_count *count, tg_rules_source source);

/* "given", "record", "rules", "estimate" or "proof". */
const char *dead_source_name(dead_source source);

/* What a user should know of these dead stones, as a sentence; NULL if nothing. */
const char *dead_source_note(const game_count *counted);

#endif
