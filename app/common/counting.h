/* Counting a record's game: where its dead stones come from, and what the user should be told. */
#ifndef APP_COMMON_COUNTING_H
#define APP_COMMON_COUNTING_H

#include "common/options.h"

extern const option DEAD_OPTIONS[];

typedef enum dead_source {
    DEAD_GIVEN,    /* by --dead */
    DEAD_MARKED,   /* by the record */
    DEAD_BY_RULES, /* none, since the rules count the board as it stands */
    DEAD_ESTIMATED /* by the judge */
} dead_source;

typedef struct record_count {
    tg_count *count;
    tg_verdict *verdict; /* NULL unless the judge was asked */
    dead_source source;
    const char *hint; /* about --coords, or NULL */
} record_count;

/* Counts with the stones that the judge finds dead. Where the rules let all stay, the verdict is
 * NULL. Here and below, the network may be NULL. */
tg_status count_by_judge(tg_count **count, tg_verdict **verdict, const tg_game *game,
                         const tg_network *network, tg_error *err);

tg_status count_record(record_count *out, const arguments *args, const tg_record *record,
                       const tg_replay *replay, const tg_network *network, tg_error *err);
void record_count_release(record_count *counted);

/* "given", "record", "rules" or "estimate". */
const char *dead_source_name(dead_source source);

/* What a user should know of these dead stones, as a sentence; NULL if nothing. */
const char *dead_source_note(const record_count *counted);

#endif
