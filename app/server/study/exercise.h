/* An exercise: a position, a goal, and perhaps an answer to be judged. */
#ifndef APP_SERVER_STUDY_EXERCISE_H
#define APP_SERVER_STUDY_EXERCISE_H

#include "server/study/goals.h"

/* For an exercise that has its fields and its game. Plays the field "moves", and judges the field
 * "answer" if there is one. Returns the question or the judgement, or NULL after a fault. */
json_t *work_out(exercise *x, const char *goal_text);

/* Reads a goal for the player to move. */
bool read_goal(exercise *x, const char *text);

#endif
