/* The count at the end of a game, with its dead stones from the best source there is: the caller,
 * a record's marks, the rules or the judge. */
#ifndef TENGEN_FINAL_COUNT_H
#define TENGEN_FINAL_COUNT_H

#include <tengen/judge.h>
#include <tengen/replay.h>

typedef enum tg_dead_source {
    TG_DEAD_GIVEN = 0,     /* by the caller */
    TG_DEAD_MARKED = 1,    /* by the record */
    TG_DEAD_BY_RULES = 2,  /* none, since the rules count the board as it stands */
    TG_DEAD_ESTIMATED = 3, /* by the judge */
    TG_DEAD_PROVED = 4     /* likewise */
} tg_dead_source;

typedef struct tg_final_count {
    tg_count *count;
    tg_verdict *verdict; /* NULL unless the judge was asked */
    tg_dead_source source;
} tg_final_count;

#define TG_DEAD_UNKNOWN (-1)

/* Counts with the given dead stones. If dead_count is TG_DEAD_UNKNOWN, the judge finds them, unless
 * the rules let all stones stay. With judge NULL that is as tg_game_find_dead() without options. */
TG_API tg_status tg_game_final_count(tg_final_count **out, const tg_game *game,
                                     const tg_point *dead, int32_t dead_count,
                                     const tg_judge *judge, tg_error *err);

/* The same where a replay ends, with the record's marks if it has any there. */
TG_API tg_status tg_replay_final_count(tg_final_count **out, const tg_replay *replay,
                                       const tg_record *record, const tg_judge *judge,
                                       tg_error *err);

/* Frees the count and the verdict too, unless the caller has taken one and left NULL. */
TG_API void tg_final_count_free(tg_final_count *counted);

/* "given", "record", "rules", "estimate" or "proof". */
TG_API const char *tg_dead_source_name(tg_dead_source source);

/* Whether a record's rules are a guess. If so, the other way of counting is worth a check. */
TG_API bool tg_rules_are_assumed(tg_rules_source source);

/* The likeliest rules by area for a game that is counted by territory, and the reverse. */
TG_API tg_rules tg_game_other_rules(const tg_game *game, tg_rules_source source);

/* Count a game, or a record's line to a node, under other rules with the dead stones of `count`.
 * *out is that result if it names another winner than `count`; else its outcome is unknown. */
TG_API tg_status tg_game_other_winner(tg_result *out, const tg_game *game, const tg_count *count,
                                      const tg_rules *rules, tg_error *err);
TG_API tg_status tg_record_other_winner(tg_result *out, const tg_record *record,
                                        const tg_node *node, const tg_count *count,
                                        const tg_rules *rules, tg_error *err);

/* Whether a computer player insists on a group's status: the player gains by it, and the judge is
 * sure of it. */
TG_API bool tg_verdict_insists_on(const tg_verdict *verdict, const tg_judged_group *group,
                                  tg_colour player);

/* A stone whose mark in `count` goes against such a status, or TG_NO_POINT. */
TG_API tg_point tg_verdict_disputed_stone(const tg_verdict *verdict, const tg_count *count,
                                          tg_colour player);

#endif
