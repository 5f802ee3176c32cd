/* A network as a guide: its policy orders the moves of the boards on which most work is spent. It
 * changes how soon a result is found, and never which results are true. */
#ifndef TG_LIFE_ESTIMATE_CUT_OUT_H
#define TG_LIFE_ESTIMATE_CUT_OUT_H

#include <tengen/network.h>

#include "life/search/board.h"

typedef struct tg_guide tg_guide;

/* The network must suit the position's board. NULL without memory. */
tg_guide *tg_guide_new(const tg_network *network, const tg_position *position);
void tg_guide_free(tg_guide *guide);

/* How much better than the rest each site looks, on the scale of tg_move_model's weights. It lasts
 * until the next call. NULL without memory. */
const float *tg_guide_ask(tg_guide *guide, const tg_search_area *area, const tg_state *state);

#endif
