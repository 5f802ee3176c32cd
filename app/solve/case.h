/* One position that `tengen solve` works on.
 *
 *   case.c    from a record and the options to the answers
 *   audit.c   every first move that works, and whether the record's own solution does
 *   text.c    words and diagrams        data.c   JSON        tree.c   SGF */
#ifndef APP_SOLVE_CASE_H
#define APP_SOLVE_CASE_H

#include <tengen/problem.h>

#include "options/options.h"
#include "service/json/values.h"
#include "service/wording/life_and_death.h"

enum {
    MOST_TRIED = 32,
    MOST_RECORDED = 16
};

/* What the options ask of every position. */
typedef struct order {
    const arguments *args;
    tg_labels labels;
    tg_question question; /* but for its points */
    const char *stones;   /* as typed, or NULL to pick the group at stake */
} order;

typedef struct solved_case {
    tg_replay *replay;
    life_query asked;
    bool is_picked;   /* the group was not named */
    const char *hint; /* about --coords, or NULL */

    /* With --try: the moves, and what comes after them. */
    tg_point tried[MOST_TRIED];
    int32_t tried_count;
    tg_solution *sequel;

    /* The first moves of the record's own solution, if they are by the side asked about. */
    tg_point recorded[MOST_RECORDED];
    int recorded_count;
} solved_case;

/* Dies if an option is wrong. */
order order_from(const arguments *args, const tg_network *network);

/* Release the case even after a failure. */
tg_status case_solve(solved_case *c, const order *wish, const tg_record *record, tg_error *err);
void case_release(solved_case *c);

/* As tg_grade_fate() and tg_grade_moves(), for a position with one side to move. */
tg_grade grade_of_fate(const solved_case *c, tg_fate fate);
tg_grade grade_of_moves(const solved_case *c, const tg_point *moves, int32_t count);

void case_say(tg_buffer *out, const solved_case *c);
void case_put(json_t *object, const solved_case *c);

/* The position and the solution tree as SGF. Release it with tg_free(). */
char *case_sgf(const solved_case *c);

#endif
