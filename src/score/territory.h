/* Whose each point is, under a rule set. */
#ifndef TG_SCORE_TERRITORY_H
#define TG_SCORE_TERRITORY_H

#include <tengen/count.h>

/* Fills in the rest of each point's entry from `dead`, which marks whole chains.
 * Returns false when memory runs out. */
bool tg_find_territory(tg_counted_point *points, const tg_position *position,
                       const tg_rules *rules);

#endif
