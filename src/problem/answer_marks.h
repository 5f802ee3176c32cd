/* How a problem's record marks a line as right or wrong. */
#ifndef TG_PROBLEM_ANSWER_MARKS_H
#define TG_PROBLEM_ANSWER_MARKS_H

#include <tengen/problem.h>

/* What one node says of the line of `player`, who solves the problem: TG_GRADE_RIGHT,
 * TG_GRADE_WRONG, or TG_GRADE_UNKNOWN if it has no mark. */
tg_grade tg_answer_mark(const tg_node *node, tg_colour player);

#endif
