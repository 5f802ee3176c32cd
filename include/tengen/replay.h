/* Between records and games: a record's terms (rules, komi, handicap and result), its moves with
 * their rulings, and a game written as a record. */
#ifndef TENGEN_REPLAY_H
#define TENGEN_REPLAY_H

#include <tengen/clock.h>
#include <tengen/count.h>
#include <tengen/record.h>

/* Why a record gets the rules that it does. */
typedef enum tg_rules_source {
    TG_RULES_DEFAULT = 0,   /* it names none and has no result */
    TG_RULES_ELSEWHERE = 1, /* it names none, but has a result: it was played elsewhere */
    TG_RULES_NAMED = 2,     /* by RU */
    TG_RULES_EXACT = 3,     /* tengen wrote its options into it */
    TG_RULES_BY_KOMI = 4    /* it names none, but has a komi that only counts by area use */
} tg_rules_source;

typedef struct tg_terms {
    tg_rules rules; /* with the record's komi, or 0 if it has none */
    tg_rules_source source;
    bool has_komi;
    int32_t handicap; /* as stated, or 0. A replay's game has that of the stones */
    tg_result result; /* as recorded */
} tg_terms;

typedef struct tg_replay {
    tg_game *game;       /* at the end of the line. The record's result is not applied */
    const tg_node *node; /* the last one replayed */
    tg_terms terms;      /* the record's own */
    int32_t illegal_count, cycle_count;
    const tg_ruling *illegal; /* every move that broke the rules; each was played all the same */
    const tg_ruling *cycles;  /* every board play that brought back an earlier position */
} tg_replay;

TG_API tg_terms tg_record_terms(const tg_record *record);

/* The record's time control; TG_TIME_NONE if it has none that can be understood. */
TG_API tg_time_control tg_record_time_control(const tg_record *record);

/* Plays the line from the root to a node, or with NULL the whole main line.
 * With rules NULL, the record's own apply. */
TG_API tg_status tg_record_replay(tg_replay **out, const tg_record *record, const tg_node *node,
                                  const tg_rules *rules, tg_error *err);

/* Frees the game too, unless the caller has taken it and set the field to NULL. */
TG_API void tg_replay_free(tg_replay *replay);

/* Gets the replay of the line to one node, `depth` below the root, and must not change it.
 * The game's steps from `first_step` on are that node's. It returns false to end the walk. */
typedef bool (*tg_visitor)(void *context, const tg_replay *line, int32_t depth, int32_t first_step);

/* Visits every node in the order of the file, and plays each move only once. */
TG_API tg_status tg_record_walk(const tg_record *record, const tg_rules *rules, tg_visitor visit,
                                void *context, tg_error *err);

/* The stones that the record's own marks of territory, TB and TW, call dead where a replay ends.
 * Returns how many, or -1 if there are no marks. out needs room for every point of the board. */
TG_API int32_t tg_replay_dead_stones(const tg_replay *replay, const tg_record *record,
                                     tg_point *out);

/* Writes a game down with its board, exact rules and result, so that it reads back as it was
 * played. A count, if given, becomes the marks of the last node. */
TG_API tg_status tg_record_of_game(tg_record **out, const tg_game *game, const tg_count *count,
                                   tg_error *err);

#endif
