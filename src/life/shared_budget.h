/* Several questions on one budget. */
#ifndef TG_LIFE_SHARED_BUDGET_H
#define TG_LIFE_SHARED_BUDGET_H

#include <tengen/life.h>

/* As tg_solve(), within one of `parts` equal parts of `budget`, and with its memory, stop and
 * network. What is spent is taken from the budget. */
tg_status tg_solve_within(tg_solution **out, const tg_position *position, tg_question question,
                          tg_question *budget, int parts, tg_error *err);

#endif
