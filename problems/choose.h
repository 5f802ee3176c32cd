/* Choosing the collection among the problems that were found. */
#ifndef PROBLEMS_CHOOSE_H
#define PROBLEMS_CHOOSE_H

#include <stdio.h>

#include "grade.h"

/* The grade nearest to its own whose limits a problem is within; its own if there is none. */
int32_t nearest_suitable_grade(const problem *p, const grading *g);

/* Reads graded problems, and writes up to `most` of them in the same form. */
void choose(FILE *to, FILE *from, long most);

#endif
