/* The lead in points, as read from a network's outputs. */
#ifndef TG_EVAL_NETWORK_LEAD_H
#define TG_EVAL_NETWORK_LEAD_H

#include <tengen/network.h>

/* Black's surplus of area, by an ownership that is from this player's side. */
float tg_owned_area(const float *ownership, int32_t size, tg_colour colour);

/* Black's, on a board of so many points. The komi is that of tg_komi_by_area(). */
float tg_network_lead(const tg_prediction *prediction, int32_t size, float komi);

#endif
