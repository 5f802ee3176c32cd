/* The state of one call of tg_solve(). solve.c sets it up and hands over the answer; widening.c
 * spends the budget. */
#ifndef TG_LIFE_SOLVER_H
#define TG_LIFE_SOLVER_H

#include "life/budget.h"
#include "life/lines.h"
#include "life/question.h"
#include "life/region/area_choice.h"

/* The work on one finding. */
typedef struct tg_attempt {
    tg_finding *finding;
    tg_reading reading;         /* behind the finding */
    int width;                  /* of that reading's area, or -1 */
    int same_fates, same_moves; /* on how many areas in a row, up to that one */
    bool is_closed;             /* nothing more will be tried */
    tg_point line[TG_LONGEST_LINE];
    tg_point *area, *assumed; /* each with room for the whole board */
} tg_attempt;

typedef struct tg_solver {
    const tg_question *question;
    tg_attempt *attempts; /* two, of which the second may be closed from the start */
    tg_opening opening;
    tg_area_chooser chooser;
    tg_dfpn dfpn;
    tg_reader reader;
    tg_position *scratch;
    int width; /* of the scout's area, or -1 */
    tg_pruning *pruning;
    bool has_pruning;  /* it has been prepared for this area */
    tg_effort end;  /* of the budget */
    tg_effort goal; /* where reading ends, to leave something for showing the answer */
} tg_solver;

/* Fills in the finding of each attempt that is not closed. */
void tg_find_answers(tg_solver *s);

/* Goes back to the area of an attempt's reading, or without one to the widest, to show more of it.
 * Returns false if there is none. */
bool tg_return_to(tg_solver *s, const tg_attempt *a);

tg_exhibit tg_exhibit_of(const tg_solver *s, const tg_attempt *a);

#endif
