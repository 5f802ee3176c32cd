/* What the refutations found so far leave to be tried in a board, and the zone of its loss once
 * they leave nothing. */
#ifndef TG_LIFE_SEARCH_REFUTATION_H
#define TG_LIFE_SEARCH_REFUTATION_H

#include "life/search/moves.h"

/* Where a play may still matter: in the zone of every null move. */
tg_sites tg_sites_that_matter(const tg_candidates *candidates, const tg_search_area *area, bool *has_null);

/* Returns whether the mover has lost, and then sets the zone, flags and move of *loss. */
bool tg_is_refuted(tg_knowledge *loss, const tg_candidates *candidates, const tg_area_board *board,
                   const tg_objective *objective, const tg_assessment *assessment);

static inline bool tg_candidate_fails(const tg_candidate *candidate)
{
    return candidate->known.flags & TG_MOVER_WINS;
}

/* The zone of a solved candidate. */
static inline tg_sites tg_candidate_zone(const tg_candidate *candidate, const tg_search_area *area)
{
    return candidate->known.flags & TG_BY_CYCLE ? area->all : candidate->known.zone;
}

#endif
