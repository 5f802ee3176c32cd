/* One position that `tengen solve` works on. solved_position.c goes from a record and the options
 * to the solutions; text.c, recorded_text.c, json.c and sgf.c write them out. */
#ifndef APP_SOLVE_SOLVED_POSITION_H
#define APP_SOLVE_SOLVED_POSITION_H

#include "options/options.h"
#include "service/json/values.h"
#include "service/wording/life_and_death.h"

enum {
    MOST_TRIED = 32,
    MOST_RECORDED = 16
};

/* What the options ask of every position. */
typedef struct solve_options {
    const arguments *args;
    tg_labels labels;
    tg_question question; /* but for its points */
    const char *stones;   /* as typed, or NULL to pick the group at stake */
} solve_options;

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

/* Dies if an option is wrong. */
solve_options solve_options_from(const arguments *args);

/* Release it even after a failure. */
tg_status solve_position(solved_position *solved, const solve_options *options,
                         const tg_record *record, tg_error *err);
void solved_position_release(solved_position *solved);

/* As tg_grade_fate(), for a position with one side to move. */
tg_grade grade_of_fate(const solved_position *solved, tg_fate fate);

/* With --all: a first move's grade. The record's moves and the best have had a closer reading than
 * their trials, and go by that. */
tg_grade grade_of_trial(const solved_position *solved, const tg_trial *trial);

/* With --all: wrong if any of the record's moves is, and right if it has some and all are. */
tg_grade grade_of_record(const solved_position *solved);

void say_recorded_checks(tg_buffer *out, const solved_position *solved);
void say_solved_position(tg_buffer *out, const solved_position *solved);
void json_put_solved_position(json_t *object, const solved_position *solved);

/* The position and the solution tree as SGF. */
void append_solution_sgf(tg_buffer *out, const solved_position *solved);

#endif
