/* Which plays are searched. A proof leaves out only those that another stands for. A skim leaves
 * out all that look poor too, so it reaches much further, but its result is an estimate. */
#ifndef TG_LIFE_SHORTLIST_H
#define TG_LIFE_SHORTLIST_H

#include "life/glance.h"
#include "life/nook.h"

enum {
    TG_MOST_NOOKS = 8,
    TG_MOST_KIN = TG_MOST_NOOKS + 3
};

/* What a skim knows of a field. */
typedef struct tg_skim {
    int racers[2]; /* by side: a site of the chain that looks to be in a race, or TG_NO_SITE */
    int nook_count;
    tg_nook nooks[TG_MOST_NOOKS];
} tg_skim;

/* Sets of sites for each of which a few plays, or none, stand. */
typedef struct tg_kin {
    int count;
    tg_sites sets[TG_MOST_KIN];
    bool can_fill; /* one of them is of outside liberties for the mover to fill */
} tg_kin;

/* Returns false when memory runs out. */
bool tg_skim_prepare(tg_skim *skim, const tg_field *field, tg_scene *scratch);

tg_sites tg_shortlist(tg_kin *kin, const tg_scene *scene, const tg_contest *contest,
                      const tg_glance *glance);

/* The plays that are tried before any other is looked at. */
tg_sites tg_near_plays(const tg_scene *scene, const tg_contest *contest, const tg_glance *glance);

#endif
