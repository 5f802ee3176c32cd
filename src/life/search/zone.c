#include "life/search/zone.h"

/* Adds one of the liberties unless the zone has one. */
static tg_sites with_liberty(tg_sites zone, tg_sites liberties)
{
    return tg_any(zone & liberties) ? zone : zone | (liberties ^ tg_but_lowest(liberties));
}

tg_sites tg_zone_close(const tg_area_board *board, const tg_objective *objective, int winner,
                       tg_sites zone)
{
    if (winner == objective->prover)
        zone &= ~tg_unknown_sites(objective, &board->state);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < board->count[side]; i++) {
            const tg_solver_chain *chain = &board->chains[side][i];
            if (!tg_any(chain->stones & zone))
                continue;
            zone |= chain->stones;
            if (!tg_is_safe(objective, side, chain))
                zone = with_liberty(zone, chain->border & board->empty);
        }
    }
    return zone;
}

tg_sites tg_zone_of_barred(const tg_area_board *board, const tg_objective *objective, int site)
{
    int mover = board->state.mover;
    tg_sites stone = tg_site(site), zone = stone | objective->area->adjacent[site];
    for (int i = 0; i < board->count[mover]; i++)
        if (tg_has(board->chains[mover][i].border, site))
            zone |= board->chains[mover][i].stones | board->chains[mover][i].border;
    for (int i = 0; i < board->count[!mover]; i++) {
        const tg_solver_chain *chain = &board->chains[!mover][i];
        if (tg_has(chain->border, site) && !tg_is_safe(objective, !mover, chain))
            zone = with_liberty(zone & ~stone, chain->border & board->empty & ~stone) | stone;
    }
    return zone;
}
