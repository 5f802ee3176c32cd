/* What can be told of a scene without search: who has won, or else where the eyes can be. */
#ifndef TG_LIFE_GLANCE_H
#define TG_LIFE_GLANCE_H

#include "life/scene.h"

typedef struct tg_glance {
    int winner;     /* -1 if it takes a search */
    int move;       /* with which the mover wins at once, or TG_NO_SITE */
    tg_sites zone;  /* of a win */
    bool by_fringe; /* it rests on the fringe, though that may not be in the zone */

    const tg_solver_chain *prey; /* NULL if it was one stone, and can be put back */
    tg_sites safe[2];            /* stones of anchored chains */
    tg_sites shelter[2];         /* see tg_scene_shelter() */
    tg_sites room;               /* all that the prey reaches without crossing safe stones */
    tg_sites eyes;               /* the sites in it that the hunter cannot simply fill */
} tg_glance;

void tg_glance_at(tg_glance *glance, const tg_scene *scene, const tg_contest *contest);

#endif
