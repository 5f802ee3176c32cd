/* What can be told of a board without search: who has won, or else where the eyes can be. */
#ifndef TG_LIFE_SEARCH_LEAVES_H
#define TG_LIFE_SEARCH_LEAVES_H

#include "life/search/proof_store.h"

enum {
    TG_MOST_PAIRS = 8
};

typedef struct tg_assessment {
    int winner;       /* TG_NO_SIDE if it takes a search */
    int move;         /* with which the mover wins at once, or TG_NO_SITE */
    tg_sites zone;    /* of a win */
    bool by_boundary; /* the target loses, but reaches the boundary */

    /* For a dead shape: the pairs of sites that connect the attacker's stones, and the most moves
     * that the defender gets before the capture. */
    int pair_count, free_moves;
    tg_proof_edge pairs[TG_MOST_PAIRS];

    int put_back; /* the mover's target, if it was one stone and is off the board; or TG_NO_SITE */
    const tg_solver_chain *target; /* the defender's, or NULL if it is off the board */
    tg_sites safe[2];              /* stones of safe chains */
    tg_sites connections[2];       /* see tg_board_connections() */
    tg_sites enclosure;            /* all that the target reaches without crossing safe stones */
    tg_sites eyes;                 /* the sites in it that the attacker cannot simply fill */
} tg_assessment;

void tg_assess(tg_assessment *assessment, const tg_area_board *board,
               const tg_objective *objective);

#endif
