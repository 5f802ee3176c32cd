/* What the refutations found so far leave to be tried in a scene, and the zone of its loss once
 * they leave nothing. */
#ifndef TG_LIFE_REFUTE_H
#define TG_LIFE_REFUTE_H

#include "life/moves.h"

/* Where a play may still matter: in the zone of every idle move. */
tg_sites tg_sites_that_matter(const tg_options *options, const tg_field *field, bool *has_idle);

/* Returns whether the mover has lost, and then sets the zone, flags and move of *loss. */
bool tg_is_refuted(tg_knowledge *loss, const tg_options *options, const tg_scene *scene,
                   const tg_contest *contest, const tg_glance *glance);

static inline bool tg_option_fails(const tg_option *option)
{
    return option->known.flags & TG_MOVER_WINS;
}

/* The zone of a solved option. */
static inline tg_sites tg_option_zone(const tg_option *option, const tg_field *field)
{
    return option->known.flags & TG_BY_CYCLE ? field->all : option->known.zone;
}

#endif
