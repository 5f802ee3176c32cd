/* The one rule by which a move in a fight is graded. */
#ifndef TG_PROBLEM_GRADE_H
#define TG_PROBLEM_GRADE_H

#include <tengen/problem.h>

/* The ends of tg_fate_rank()'s scale. */
enum {
    TG_WORST_FATE_RANK = 0,
    TG_BEST_FATE_RANK = 3
};

/* Takes the tg_fate_rank() of a move's result and of the best result. Either may be unknown. */
tg_grade tg_grade_rank(int32_t rank, int32_t best_rank);

#endif
