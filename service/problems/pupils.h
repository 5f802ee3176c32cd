/* The pupils of a set of problems, and what each has done. */
#ifndef SERVICE_PROBLEMS_PUPILS_H
#define SERVICE_PROBLEMS_PUPILS_H

#include "service/state.h"

/* Gives the pupil whom the request names a row in its set, or refuses the request. */
bool enrol_pupil(request *r);

/* Notes an answer of that pupil's. `line` stands for its moves: one wrong line is one mistake,
 * however often it is sent. */
void note_answer(request *r, int64_t problem, tg_grade grade, uint32_t line);

/* Gathers the pupil after the request's cursor. Returns false if there is none. */
bool gather_next_pupil(request *r);

#endif
