/* A question of life and death with all that is asked along with it, for `tengen solve` and the
 * bindings. */
#ifndef SERVICE_ANSWERS_SOLVED_POSITION_H
#define SERVICE_ANSWERS_SOLVED_POSITION_H

#include "service/json/values.h"
#include "service/wording/life_and_death.h"

enum {
    MOST_TRIED = 32,
    MOST_RECORDED = 16
};

typedef struct solved_position {
    tg_replay *replay;
    life_query query;
    bool is_picked;   /* the group was not named */
    const char *hint; /* about --coords, or NULL */

    /* With --try: the moves, and what comes after them. */
    tg_point tried[MOST_TRIED];
    int32_t tried_count;
    tg_solution *after_try;

    /* The first moves of the record's own solution, if they are by the side asked about. */
    tg_point recorded[MOST_RECORDED];
    int recorded_count;
    tg_recorded_check checks[MOST_RECORDED]; /* of those, with --all */
} solved_position;

/* Replays the main line up to a move, which it must have. Free *out even after a failure. */
tg_status replay_to_move(tg_replay **out, const tg_record *record, int32_t move,
                         const tg_rules *rules, tg_error *err);

/* The caller has set the question, `is_picked` and the tried moves. With a record, which may be
 * NULL, it has set the replay too, whose game this is. Release it even after a failure. */
tg_status solve_position(solved_position *solved, tg_game *game, const tg_record *record,
                         bool wants_certificate, tg_error *err);
void solved_position_release(solved_position *solved);

/* As tg_grade_fate(), for a position with one side to move. */
tg_grade grade_of_fate(const solved_position *solved, tg_fate fate);

/* With --all: a first move's grade. The record's moves and the best have had a closer reading than
 * their trials, and go by that. */
tg_grade grade_of_trial(const solved_position *solved, const tg_trial *trial);

/* With --all: wrong if any of the record's moves is, and right if it has some and all are. */
tg_grade grade_of_record(const solved_position *solved);

void json_put_solved_position(json_t *object, const solved_position *solved);

#endif
