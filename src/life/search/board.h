/* A board: the stones on an area, and whose move it is. A move makes a new one. */
#ifndef TG_LIFE_SEARCH_BOARD_H
#define TG_LIFE_SEARCH_BOARD_H

#include "life/region/area.h"

typedef enum tg_aim {
    TG_AIM_CAPTURE,  /* the attacker must capture, so a standoff goes to the defender */
    TG_AIM_TWO_EYES, /* the defender must become safe for good, so a standoff goes to the attacker */
} tg_aim;

/* What one search is to decide: the fate of the defender's target. */
typedef struct tg_objective {
    const tg_search_area *area;
    const struct tg_pruning *pruning;   /* NULL if every play is to be searched */
    const struct tg_pruning *advice; /* for a proof, one whose plays come first; or NULL */
    tg_aim aim;
    int defender, attacker;
    int default_winner;           /* the side that wins if nothing more happens */
    int enough_liberties; /* with which the defender has escaped; 0 if no number is enough */
    int bias;             /* the advantage at the boundary: -1, 0 or 1 */
    tg_sites targets;      /* the targets, which belong in every zone */
    tg_sites safe_sites[2];  /* where a stone makes its chain safe */
} tg_objective;

typedef struct tg_solver_chain {
    tg_sites stones, border; /* of one chain: the border is all that is adjacent to it */
} tg_solver_chain;

/* All that tells one node of a search from another. */
typedef struct tg_state {
    tg_sites stones[2];
    uint64_t hash; /* of the stones */
    uint8_t mover;
    uint8_t ko;      /* where the mover needs a threat to retake, or TG_NO_SITE */
    uint8_t last;    /* the move before; it only helps to order the next */
    bool is_awaited; /* the attacker has just passed, see tg_may_wait() */
    int8_t threats;  /* the advantage in ko threats elsewhere on the board */
} tg_state;

typedef struct tg_area_board {
    tg_state state;
    tg_sites empty;
    int count[2];
    tg_solver_chain chains[2][TG_MAX_SITES];
} tg_area_board;

tg_objective tg_objective_on(const tg_search_area *area, tg_aim aim, int defender, int bias);

/* The area's own stones. */
tg_state tg_state_at_start(const tg_search_area *area, int mover);
void tg_board_set(tg_area_board *board, const tg_search_area *area, const tg_state *state);

/* The stones that a play at an empty site would capture. */
tg_sites tg_board_captures(const tg_area_board *board, const tg_objective *objective, int site);

/* The state after a legal move, which may be TG_SITE_PASS. */
tg_state tg_state_after(const tg_state *state, const tg_objective *objective, int move,
                        tg_sites captured);
void tg_board_play(tg_area_board *to, const tg_area_board *from, const tg_objective *objective, int move);

/* Whether the defender has ko threats that the attacker could remove, given time. The attacker may then
 * pass, and a defender that passes in turn loses them. So bent four in the corner is dead.
 */
static inline bool tg_may_wait(const tg_objective *objective, const tg_state *state)
{
    return objective->aim == TG_AIM_CAPTURE && tg_in_favour_of(objective->defender, state->threats) > 0;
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

/* Where a stone of this side would be safe: at an anchor, or beside an safe chain. */
static inline tg_sites tg_board_connections(const tg_area_board *board, const tg_objective *objective, int side,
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
