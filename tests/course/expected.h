/* The grades that answers deserve, worked out without the grader: from the referee, and from
 * results of the solver that its checker has accepted. Where neither says, the grade is unknown. */
#ifndef TEST_COURSE_EXPECTED_H
#define TEST_COURSE_EXPECTED_H

#include "support.h"

enum {
    MOST_POINTS = 81
};

/* A goal, and the position in which it is set. */
typedef struct task {
    tg_game *game;
    const char *goal;
    const tg_prompt *prompt;
    int32_t depth; /* the pupil's moves so far, each with its reply */

    /* In a fight: the results of the best move and of a pass, and the area searched for the pass.
     */
    tg_fate best, idle;
    bool is_in_area[MOST_POINTS];
} task;

bool has_goal(const task *t, const char *name);
bool is_fight(const task *t);

/* Fills in the results of a fight. Returns whether both are checked, and a move is needed. */
bool read_fight(task *t);

/* TG_GRADE_RIGHT stands for "so far" too. In a fight *fate is the result that the grader has given,
 * and becomes the checked one. */
tg_grade grade_due_to_move(const task *t, tg_point move, tg_fate *fate);

/* Of a stone's group, or TG_FATE_UNKNOWN. */
tg_fate checked_status(tg_game *game, tg_point stone);

/* Whether the chain at a stone can be captured, or made to fight a ko, if the opponent begins. */
bool can_be_captured(tg_game *game, tg_point stone);

#endif
