/* Death without search: the prey's room has no space for two eyes, nor for a seki. */
#ifndef TG_LIFE_DOOM_H
#define TG_LIFE_DOOM_H

#include "life/glance.h"

/* Sets the glance's room and eyes from its safe stones. Returns the zone in which a hunter who has
 * all the time needed is sure to capture, or nothing. */
tg_sites tg_doom(tg_glance *glance, const tg_scene *scene, const tg_contest *contest);

#endif
