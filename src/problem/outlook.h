/* Asking the solver about an exercise's fight as a grading's game now stands, and wording what it
 * finds. After a failure every outlook is unknown. */
#ifndef TG_PROBLEM_OUTLOOK_H
#define TG_PROBLEM_OUTLOOK_H

#include "problem/exercise.h"

/* A question with the limits of the options. */
tg_question tg_question_within(const tg_exercise_options *options, tg_topic topic, tg_point stone);

/* For the player to move. The last move may have captured a stone of the goal. */
tg_outlook tg_outlook_now(tg_grading *g);

/* The same after a move, which is taken back. It is unknown if the move is illegal. */
tg_outlook tg_outlook_after(tg_grading *g, tg_point move);

/* For each side in turn, Black first. Returns the status. */
tg_fate tg_outlooks_of_both(tg_grading *g, tg_outlook out[2]);

/* Whether the checker has accepted it, or the referee has shown it. */
bool tg_outlook_is_sure(const tg_outlook *outlook);

/* tg_fate_rank() for the pupil. */
int32_t tg_rank_for_pupil(const tg_exercise *x, tg_fate fate);

/* The colour of a stone of the goal that is no longer on the board, or TG_EMPTY. */
tg_colour tg_lost_colour(const tg_grading *g);

/* What a result rests on, to follow a clause: ", if the chain at A3 is safe". It is empty for a
 * proof. Returns the text. */
const char *tg_outlook_caveat(const tg_grading *g, const tg_outlook *outlook,
                              char text[TG_MESSAGE_SIZE]);

#endif
