#include "life/zone.h"

/* Adds one of the liberties unless the zone has one. */
static tg_sites with_liberty(tg_sites zone, tg_sites liberties)
{
    return tg_any(zone & liberties) ? zone : zone | (liberties ^ tg_but_lowest(liberties));
}

tg_sites tg_zone_close(const tg_scene *scene, const tg_contest *contest, tg_sites zone)
{
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < scene->count[side]; i++) {
            const tg_solver_chain *chain = &scene->chains[side][i];
            if (!tg_any(chain->stones & zone))
                continue;
            zone |= chain->stones;
            if (!tg_is_anchored(contest, side, chain))
                zone = with_liberty(zone, chain->border & scene->empty);
        }
    }
    return zone;
}

tg_sites tg_zone_of_barred(const tg_scene *scene, const tg_contest *contest, int site)
{
    int mover = scene->state.mover;
    tg_sites stone = tg_site(site), zone = stone | contest->field->adjacent[site];
    for (int i = 0; i < scene->count[mover]; i++)
        if (tg_has(scene->chains[mover][i].border, site))
            zone |= scene->chains[mover][i].stones | scene->chains[mover][i].border;
    for (int i = 0; i < scene->count[!mover]; i++) {
        const tg_solver_chain *chain = &scene->chains[!mover][i];
        if (tg_has(chain->border, site) && !tg_is_anchored(contest, !mover, chain))
            zone = with_liberty(zone & ~stone, chain->border & scene->empty & ~stone) | stone;
    }
    return zone;
}
