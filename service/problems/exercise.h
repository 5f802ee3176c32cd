/* An exercise as the API shows it: the question, or the grade of an answer. */
#ifndef SERVICE_PROBLEMS_EXERCISE_H
#define SERVICE_PROBLEMS_EXERCISE_H

#include "service/requests/job.h"

/* Plays the field "moves" in a game, and answers the job with the question; or if there is a field
 * "answer", with its grade. A legal answer also gives the result {grade, line}, where the line is a
 * hash of all the moves. */
void answer_exercise(job *j, tg_game *game, const char *goal, const tg_exercise_options *options);

#endif
