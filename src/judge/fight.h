/* A fight: chains whose fate is still in doubt after the reading, and the points where it will be
 * decided.
 *
 *   fight_area.c    which chains and points belong to one
 *   fight_search.c  the network plays it to its end
 *   fight_status.c  which fights are played, and what follows for their chains */
#ifndef TG_JUDGE_FIGHT_H
#define TG_JUDGE_FIGHT_H

#include "judge/judging.h"

typedef struct tg_fight {
    int32_t stone_count; /* at stake */
    bool *is_inside;     /* by point: where the players may play, those stones included */

    /* In a round each player begins one line. By that player - 1 and by point, this is the mean
     * ownership at the ends of those lines. */
    int32_t rounds;
    float *ownership[2];
} tg_fight;

/* Makes the fight of a chain, which takes in the others near it that `is_waiting` marks, by block.
 * Clears their marks, and enters it in their evidence. NULL without memory. */
tg_fight *tg_judging_new_fight(tg_judging *j, int32_t chain, bool *is_waiting);

/* The network's evaluations that go with a budget of so many of the solver's nodes; 0 where no
 * fight can be played. */
int64_t tg_judging_evaluations_for(const tg_judging *j, int64_t nodes);

/* Adds a round, unless the evaluations run out first or the stop is raised. */
bool tg_judging_play_round(tg_judging *j, tg_fight *fight);

/* Plays the fights that are new, overturns statuses by them, and marks the doubtful chains. The
 * count must be that of the statuses so far. */
bool tg_judging_settle_fights(tg_judging *j);

/* Where a fight has overturned a status, its ownership replaces the first estimate. */
void tg_judging_take_ownership_from_fights(tg_judging *j);

#endif
