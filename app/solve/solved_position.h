/* One position that `tengen solve` works on. solved_position.c goes from a record and the options
 * to the solutions; text.c, recorded_text.c and sgf.c write them out. */
#ifndef APP_SOLVE_SOLVED_POSITION_H
#define APP_SOLVE_SOLVED_POSITION_H

#include "options/options.h"
#include "service/answers/solved_position.h"

/* What the options ask of every position. */
typedef struct solve_options {
    const arguments *args;
    tg_labels labels;
    tg_question question; /* but for its points */
    const char *stones;   /* as typed, or NULL to pick the group at stake */
} solve_options;

/* Dies if an option is wrong. */
solve_options solve_options_from(const arguments *args);

/* Release it even after a failure. */
tg_status solve_as_asked(solved_position *solved, const solve_options *options,
                         const tg_record *record, tg_error *err);

void say_recorded_checks(tg_buffer *out, const solved_position *solved);
void say_solved_position(tg_buffer *out, const solved_position *solved);

/* The position and the solution tree as SGF. */
void append_solution_sgf(tg_buffer *out, const solved_position *solved);

#endif
