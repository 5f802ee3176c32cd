/* Finding the fewest plays that make a chain unconditionally alive, if the opponent passes. */
#ifndef TG_PROBLEM_TWO_EYES_H
#define TG_PROBLEM_TWO_EYES_H

#include "tactics/tactics.h"

enum {
    TG_LONGEST_EYE_PLAN = 6 /* plays */
};

/* Working space for one graph. */
typedef struct tg_eye_planner {
    tg_unconditional *unconditional;
    tg_position *positions[TG_LONGEST_EYE_PLAN + 1];
    int64_t work_left; /* for all plans, in points looked at */
} tg_eye_planner;

/* Returns false without memory. Release it either way. */
bool tg_eye_planner_start(tg_eye_planner *planner, const tg_graph *graph);
void tg_eye_planner_release(tg_eye_planner *planner);

/* The tg_hold of each point for the owner of a stone, which lasts until the planner's next use. */
const uint8_t *tg_holds_around(tg_eye_planner *planner, const tg_position *position,
                               tg_point stone);

/* Writes plays among the candidates, and returns how many: 0 if it finds none. */
int32_t tg_plan_two_eyes(tg_eye_planner *planner, const tg_position *position, tg_point stone,
                         const tg_point *candidates, int32_t count,
                         tg_point plan[TG_LONGEST_EYE_PLAN]);

#endif
