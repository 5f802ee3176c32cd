/* What the search is after. */
#ifndef TG_ENGINE_WORTH_H
#define TG_ENGINE_WORTH_H

#include <math.h>

#include "eval/evaluator.h"

/* How a visit came out for one player. */
typedef struct tg_worth {
    float wins, lead;
    float utility; /* what the search maximises, from 0 to 1: the win, and a little of the lead */
} tg_worth;

/* How the lead enters a utility. */
typedef struct tg_aim {
    bool is_decided; /* nearly every game is won, or lost, so that wins say little */
    float par;       /* Black's expected lead */
    float spread;
    float share;
} tg_aim;

static inline tg_worth tg_worth_reversed(tg_worth worth)
{
    return (tg_worth){1 - worth.wins, -worth.lead, 1 - worth.utility};
}

/* For the player with these wins and this lead. */
static inline float tg_aim_utility(const tg_aim *aim, tg_colour colour, float wins, float lead)
{
    float gain = lead - tg_sign(colour) * aim->par;
    float squashed = 0.5F + 0.5F * gain / (aim->spread + fabsf(gain));
    return (1 - aim->share) * wins + aim->share * squashed;
}

#endif
