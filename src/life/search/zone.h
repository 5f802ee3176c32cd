/* Relevance zones, after Shih et al. (arXiv 2112.02563), here for either winner.
 *
 * The zone of a result is a set of sites such that the same side wins every board that is the same
 * on those sites. So a losing move that changes nothing in its own zone refutes at once every other
 * move outside it. For that to hold, what happens in a zone must not depend on the outside: each
 * chain in it is there whole and with a liberty, and each capture with all that surrounds it.
 *
 *     X X X X X O .     Black lives by b, with White to have played anywhere. The zone is Black's
 *     X a b c X O .     stones and a, b and c, so only those three plays of White's need a search.
 */
#ifndef TG_LIFE_SEARCH_ZONE_H
#define TG_LIFE_SEARCH_ZONE_H

#include "life/search/board.h"

/* Adds the rest of each chain, and a liberty for any that is not safe without. A proof
 * leaves out the unknown sites. */
tg_sites tg_zone_close(const tg_area_board *board, const tg_objective *objective, int winner,
                       tg_sites zone);

/* From the zone after a move to the zone before it, which is still to be closed. */
static inline tg_sites tg_zone_before(const tg_search_area *area, tg_sites zone, tg_sites captured,
                                      int move)
{
    if (tg_any(zone & captured))
        zone |= captured | tg_around(area, captured) | area->adjacent[move];
    return zone;
}

/* The sites that make a play at this one capture nothing and, if it is suicide, keep it so. */
tg_sites tg_zone_of_barred(const tg_area_board *board, const tg_objective *objective, int site);

#endif
