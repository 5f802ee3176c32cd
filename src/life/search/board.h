/* The stones in an area, whose move it is, and what a search is to decide about them. */
#ifndef TG_LIFE_SEARCH_BOARD_H
#define TG_LIFE_SEARCH_BOARD_H

#include "life/region/area.h"
#include "verify/certificate.h"
#include "verify/threats.h"

/* The fate of the defender's target. Endless play, a standoff, goes to the default winner. */
typedef struct tg_objective {
    const tg_search_area *area;
    const struct tg_pruning *pruning; /* NULL if every play is to be searched */
    const struct tg_pruning *advice;  /* one whose plays only come first, or NULL */
    tg_aim aim;
    int defender, attacker, default_winner;
    int enough_liberties;   /* with which the defender has escaped; 0 if no number is enough */
    tg_sites targets;       /* which belong in every zone */
    tg_sites safe_sites[2]; /* where a stone makes its chain safe */

    /* The side whose wins are recorded as proofs, or TG_NO_SIDE for an estimate. */
    int prover;
    bool counts_free_moves; /* the prover's walls outlast only so many moves elsewhere */
} tg_objective;

typedef struct tg_solver_chain {
    tg_sites stones, border; /* of one chain: the border is all that is adjacent to it */
} tg_solver_chain;

/* All that tells one node of a search from another. */
typedef struct tg_state {
    tg_sites stones[2];
    uint64_t hash; /* of the stones */
    uint8_t mover;
    uint8_t ko;        /* where the mover needs a threat to retake, or TG_NO_SITE */
    uint8_t last;      /* the move before; it only helps to order the next */
    int8_t threats;    /* the advantage in ko threats elsewhere on the board */
    int8_t free_moves; /* that the walls can still stand, if they are counted; -1 is too many */
} tg_state;

typedef struct tg_area_board {
    tg_state state;
    tg_sites empty;
    int count[2];
    tg_solver_chain chains[2][TG_MAX_SITES];
} tg_area_board;

tg_objective tg_objective_on(const tg_search_area *area, tg_aim aim, int defender, int prover);

/* The area's own stones. */
tg_state tg_state_at_start(const tg_search_area *area, int mover);
void tg_board_set(tg_area_board *board, const tg_search_area *area, const tg_state *state);

/* The stones that a play at an empty site would capture. */
tg_sites tg_board_captures(const tg_area_board *board, const tg_objective *objective, int site);

/* The state after a legal move, which may be TG_SITE_PASS. */
tg_state tg_state_after(const tg_state *state, const tg_objective *objective, int move,
                        tg_sites captured);
void tg_board_play(tg_area_board *to, const tg_area_board *from, const tg_objective *objective,
                   int move);

/* In a proof, the stones of the prover's opponent that reach the boundary. Nobody knows whether
 * they will be captured, so a certificate calls their points unknown, and no zone has them. */
static inline tg_sites tg_unknown_sites(const tg_objective *objective, const tg_state *state)
{
    if (objective->prover == TG_NO_SIDE)
        return TG_NO_SITES;
    tg_sites stones = state->stones[!objective->prover];
    tg_sites seeds = stones & objective->area->boundary;
    return tg_any(seeds) ? tg_flood(objective->area, seeds, stones) : seeds;
}

static inline int tg_lead_of_mover(const tg_state *state)
{
    return tg_in_favour_of(state->mover, state->threats);
}

/* Whether a pass gains the mover something that a play on a far site does not: it removes a ko
 * threat, or it stands for a move against the walls. */
static inline bool tg_pass_gains(const tg_objective *objective, const tg_state *state)
{
    int lead = tg_lead_of_mover(state);
    return tg_lead_after_passing(lead, state->mover == objective->attacker) != lead ||
           (objective->counts_free_moves && state->mover != objective->prover);
}

/* The chain with a stone at a site, or NULL. */
static inline const tg_solver_chain *tg_board_chain(const tg_area_board *board, int side, int site)
{
    if (site == TG_NO_SITE || !tg_has(board->state.stones[side], site))
        return NULL;
    const tg_solver_chain *chain = board->chains[side];
    while (!tg_has(chain->stones, site))
        chain++;
    return chain;
}

static inline bool tg_is_safe(const tg_objective *objective, int side, const tg_solver_chain *chain)
{
    return tg_any(chain->stones & objective->safe_sites[side]);
}

/* Where a stone of this side would be safe: on a safe site, or beside a safe chain. */
static inline tg_sites tg_board_connections(const tg_area_board *board,
                                            const tg_objective *objective, int side,
                                            tg_sites *safe_stones)
{
    tg_sites connections = objective->safe_sites[side], safe = TG_NO_SITES;
    for (int i = 0; i < board->count[side]; i++) {
        if (tg_is_safe(objective, side, &board->chains[side][i])) {
            safe |= board->chains[side][i].stones;
            connections |= board->chains[side][i].border;
        }
    }
    *safe_stones = safe;
    return connections;
}

#endif
