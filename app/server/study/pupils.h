/* The pupils of a set of problems, and what each has done. */
#ifndef APP_SERVER_STUDY_PUPILS_H
#define APP_SERVER_STUDY_PUPILS_H

#include "server/routes.h"
#include "server/study/goals.h"

/* Gives the pupil whom the call names a row in its set, or refuses the call. */
bool enrol_pupil(club *c, call *asker);

/* Notes an answer of that pupil's. `line` stands for its moves: one wrong line is one mistake,
 * however often it is sent. */
void note_answer(database *db, call *asker, int64_t problem, mark given, uint32_t line);

/* Gathers the row after the call's cursor. Returns false if there is none. */
bool gather_next_pupil(database *db, call *asker);

#endif
