/* Death without search: the target has no space for two eyes, nor for a seki. */
#ifndef TG_LIFE_SEARCH_DEAD_SHAPE_H
#define TG_LIFE_SEARCH_DEAD_SHAPE_H

#include "life/search/leaves.h"

/* Sets the assessment's enclosure, eyes and pairs from its safe stones. Returns the zone in which
 * an attacker who has all the time needed is sure to capture, or nothing. */
tg_sites tg_dead_shape(tg_assessment *assessment, const tg_area_board *board,
                       const tg_objective *objective);

#endif
