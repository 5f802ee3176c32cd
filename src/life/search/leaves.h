/* What can be told of a board without search: who has won, or else where the eyes can be. */
#ifndef TG_LIFE_SEARCH_LEAVES_H
#define TG_LIFE_SEARCH_LEAVES_H

#include "life/search/board.h"

typedef struct tg_assessment {
    int winner;     /* -1 if it takes a search */
    int move;       /* with which the mover wins at once, or TG_NO_SITE */
    tg_sites zone;  /* of a win */
    bool by_boundary; /* it rests on the boundary, though that may not be in the zone */

    const tg_solver_chain *defender; /* NULL if it was one stone, and can be put back */
    tg_sites safe[2];            /* stones of safe chains */
    tg_sites connections[2];         /* see tg_board_connections() */
    tg_sites enclosure;               /* all that the defender reaches without crossing safe stones */
    tg_sites eyes;               /* the sites in it that the attacker cannot simply fill */
} tg_assessment;

void tg_assess(tg_assessment *assessment, const tg_area_board *board, const tg_objective *objective);

#endif
