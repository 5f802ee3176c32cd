/* What the refutations found so far leave to be tried on a board, and the zone of its loss once
 * they leave nothing. A null move is a refuted one that changed nothing in the zone of its
 * refutation, so that this also refutes every other play outside that zone. */
#ifndef TG_LIFE_SEARCH_REFUTATION_H
#define TG_LIFE_SEARCH_REFUTATION_H

#include "life/search/moves.h"

/* Where a play may still matter: in the zone of every null move. */
tg_sites tg_sites_that_matter(const tg_candidates *candidates, const tg_search_area *area,
                              bool *has_null);

/* Returns whether the mover has lost, and then fills in *loss, but for its work. If that is the
 * prover's win, it is recorded. */
bool tg_is_refuted(tg_knowledge *loss, tg_proof_store *store, const tg_candidates *candidates,
                   const tg_area_board *board, const tg_objective *objective,
                   const tg_assessment *assessment);

/* The zone that is recorded for a result. One that rests on a repetition needs the whole board. */
static inline tg_sites tg_recorded_zone(const tg_knowledge *result, const tg_objective *objective,
                                        const tg_state *state)
{
    if (!(result->flags & TG_BY_CYCLE))
        return result->zone;
    bool is_proof = tg_winner_of(result, state) == objective->prover;
    return objective->area->all & ~(is_proof ? tg_unknown_sites(objective, state) : TG_NO_SITES);
}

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
