/* The --dead option, and the count of a record's game as `score` and `show` make it. */
#ifndef APP_OPTIONS_DEAD_STONES_H
#define APP_OPTIONS_DEAD_STONES_H

#include "options/options.h"
#include "service/answers/scored_game.h"

extern const option DEAD_OPTIONS[];

typedef struct record_count {
    tg_final_count *final;
    const char *hint; /* about --coords, or NULL */
    /* Where the rules are assumed, and these others name another winner; else with no outcome. */
    tg_result other_result;
    tg_rules other_rules;
} record_count;

/* Free out->final even after a failure. */
tg_status count_record(record_count *out, const arguments *args, const tg_record *record,
                       const tg_replay *replay, const tg_judge *judge, tg_error *err);

/* Whether the way of counting is a guess, as neither a record's terms nor a flag says it. */
bool is_counting_assumed(const arguments *args, tg_rules_source source);

#endif
