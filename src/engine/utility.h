/* The utility that the search maximises: the chance of winning, and a little of the lead. */
#ifndef TG_ENGINE_UTILITY_H
#define TG_ENGINE_UTILITY_H

#include <math.h>

#include "eval/evaluator.h"

/* How a visit came out for one player. */
typedef struct tg_search_value {
    float wins, lead;
    float utility; /* from 0 to 1 */
} tg_search_value;

/* How the lead enters a utility. */
typedef struct tg_utility_params {
    bool is_decided;     /* nearly every game is won, or lost, so that wins say little */
    float expected_lead; /* Black's */
    float lead_scale;    /* the gain over that, in points, which earns half of what a gain can */
    float lead_share;
} tg_utility_params;

static inline tg_search_value tg_value_for_opponent(tg_search_value value)
{
    return (tg_search_value){1 - value.wins, -value.lead, 1 - value.utility};
}

/* For the player with these wins and this lead. */
static inline float tg_utility(const tg_utility_params *params, tg_colour colour, float wins,
                               float lead)
{
    float gain = lead - tg_sign(colour) * params->expected_lead;
    float squashed = 0.5F + 0.5F * gain / (params->lead_scale + fabsf(gain));
    return (1 - params->lead_share) * wins + params->lead_share * squashed;
}

#endif
