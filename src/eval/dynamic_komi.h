/* Dynamic komi. In a lopsided game a network understates the lead, cares little what is played, and
 * expects the winner to let groups live that could be killed. So it is shown a private copy of the
 * game, with a komi that makes it close. */
#ifndef TG_EVAL_DYNAMIC_KOMI_H
#define TG_EVAL_DYNAMIC_KOMI_H

#include "eval/evaluator.h"

/* Networks have met few games with a komi of over this share of the board. Given more, they infer a
 * lead to match it, which would call for more komi still, without end. */
#define TG_LARGEST_KOMI 0.25F

typedef struct tg_komi_goal {
    float (*estimate_lead)(void *context, tg_game *copy); /* Black's */
    void *context;
    int32_t most_steps;
    /* In points: a lead that is close enough, the one that each step aims to leave, and the komi,
     * of either sign, beyond which no step goes. */
    float close_lead, target_lead, largest_komi;
} tg_komi_goal;

/* Moves the komi step by step, from where Black has `lead`. Adds what it gives White to *shift, and
 * returns Black's lead under the last komi. */
float tg_even_komi(tg_game *copy, const tg_komi_goal *goal, float lead, int64_t *shift);

/* How the game that an analysis searches differs from the one that was asked about. */
typedef struct tg_dynamic_komi {
    int64_t shift;       /* the points that White is given besides the komi; mostly 0 */
    double odds_a_point; /* what a point of lead adds to the logarithm of the odds of winning */
} tg_dynamic_komi;

/* Evens the komi for an analysis. The last search's shift is kept if it still serves, since a new
 * komi costs the tree. */
tg_dynamic_komi tg_dynamic_komi_apply(tg_game *copy, tg_evaluator *evaluator, int64_t last_shift);

/* Turns one player's figures in the game that is searched into those of the real one. */
void tg_dynamic_komi_undo(const tg_dynamic_komi *komi, tg_colour colour, double *lead,
                          double *win_rate);

#endif
