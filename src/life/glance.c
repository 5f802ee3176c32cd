#include "life/glance.h"

#include "life/doom.h"
#include "life/zone.h"

/* Keeps the regions that border only on living stones. Returns how many are left. */
static int keep_regions(tg_solver_chain *regions, int count, tg_sites living)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!tg_any(regions[i].border & ~living))
            regions[kept++] = regions[i];
    return kept;
}

/* Two regions all of whose empty sites are liberties of the chain, with their borders; or none. */
static tg_sites two_eyes(const tg_solver_chain *chain, const tg_solver_chain *regions, int count,
                         tg_sites empty)
{
    tg_sites eyes = TG_NO_SITES;
    for (int i = 0, found = 0; i < count; i++) {
        if (tg_any(regions[i].stones & empty & ~chain->border))
            continue;
        eyes |= regions[i].stones | regions[i].border;
        if (++found == 2)
            return eyes;
    }
    return TG_NO_SITES;
}

/* The regions that the prey's stones enclose, and in which every empty site is a liberty. */
static int find_small_regions(tg_solver_chain *regions, const tg_scene *scene,
                              const tg_contest *contest)
{
    const tg_field *field = contest->field;
    tg_sites own = scene->state.stones[contest->prey], rest = field->all & ~own;
    tg_sites leaks = (scene->empty & ~tg_around(field, own)) |
                     (rest & (field->fringe | field->walled[contest->hunter]));
    rest &= ~(leaks | tg_around(field, leaks));
    if (!tg_several(rest & scene->empty))
        return 0;
    int count = 0;
    while (tg_any(rest)) {
        tg_sites region = tg_flood(field, tg_site(tg_lowest(rest)), rest);
        tg_sites border = tg_around(field, region) & ~region;
        if (!tg_any(border & ~own))
            regions[count++] = (tg_solver_chain){region, border};
        rest &= ~region;
    }
    return count;
}

/* Benson's test, as in tactics/unconditional.c but on sets, and with anchored chains alive.
 * Returns the chains and eyes that the prey's life rests on, or nothing. */
static tg_sites unconditional_life(const tg_glance *glance, const tg_scene *scene,
                                   const tg_contest *contest)
{
    tg_solver_chain regions[TG_MAX_SITES];
    int count = find_small_regions(regions, scene, contest), side = contest->prey;
    const tg_solver_chain *chains = scene->chains[side];
    tg_sites unsafe = ~glance->safe[side];
    for (int before = -1; count != before;) {
        if (!tg_any(two_eyes(glance->prey, regions, count, scene->empty)))
            return TG_NO_SITES;
        tg_sites living = glance->safe[side];
        for (int i = 0; i < scene->count[side]; i++)
            if (tg_any(two_eyes(&chains[i], regions, count, scene->empty)))
                living |= chains[i].stones;
        before = count;
        count = keep_regions(regions, count, living);
    }
    tg_sites zone = glance->prey->stones, done = TG_NO_SITES;
    while (tg_any(zone & unsafe & scene->state.stones[side] & ~done)) {
        int site = tg_lowest(zone & unsafe & scene->state.stones[side] & ~done);
        const tg_solver_chain *chain = tg_scene_chain(scene, side, site);
        zone |= two_eyes(chain, regions, count, scene->empty);
        done |= chain->stones;
    }
    return zone;
}

static void settle(tg_glance *glance, int winner, tg_sites zone)
{
    glance->winner = winner;
    glance->zone = zone;
}

/* The prey is off the board. That is final, unless it was one stone and its owner can take back. */
static void judge_capture(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    int site = contest->field->subject[contest->prey];
    tg_sites zone = tg_site(site);
    if (contest->field->is_lone[contest->prey] && scene->state.mover == contest->prey) {
        if (!tg_any(contest->field->adjacent[site] & ~scene->state.stones[contest->hunter]) &&
            tg_any(tg_scene_captures(scene, contest, site)))
            return;
        zone = tg_zone_of_barred(scene, contest, site);
    }
    settle(glance, contest->hunter, zone);
}

/* Looks for a play that gives the prey enough liberties, or safety, at once. */
static void find_run(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    const tg_solver_chain *chains = scene->chains[contest->prey];
    tg_sites rest = glance->prey->border & scene->empty;
    for (int site; (site = tg_take_site(&rest)) >= 0;) {
        tg_solver_chain joined = {tg_site(site), contest->field->adjacent[site]};
        for (const tg_solver_chain *chain = chains; chain < chains + scene->count[contest->prey];
             chain++) {
            if (tg_has(chain->border, site)) {
                joined.stones |= chain->stones;
                joined.border |= chain->border;
            }
        }
        tg_sites liberties = joined.border & scene->empty & ~joined.stones;
        bool is_safe = tg_is_anchored(contest, contest->prey, &joined);
        if (is_safe || tg_size(liberties) >= contest->enough_liberties) {
            glance->move = site;
            settle(glance, contest->prey, is_safe ? joined.stones : joined.stones | liberties);
            return;
        }
    }
}

static void judge_liberties(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    const tg_solver_chain *prey = glance->prey;
    tg_sites liberties = prey->border & scene->empty;
    bool may_return = contest->field->is_lone[contest->prey] && !tg_several(prey->stones);
    if (!tg_several(liberties) && scene->state.mover == contest->hunter && !may_return &&
        tg_lowest(liberties) != scene->state.ko) {
        glance->move = tg_lowest(liberties);
        settle(glance, contest->hunter, prey->stones | prey->border);
    } else if (contest->enough_liberties && tg_size(liberties) >= contest->enough_liberties) {
        settle(glance, contest->prey, prey->stones | liberties);
    } else if (contest->enough_liberties && scene->state.mover == contest->prey) {
        find_run(glance, scene, contest);
    }
}

static void judge_eyes(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    const tg_field *field = contest->field;
    int hunter = contest->hunter, rival = field->subject[hunter];
    tg_sites doom = tg_doom(glance, scene, contest);
    bool has_time =
        !contest->enough_liberties && (rival == TG_NO_SITE || tg_has(glance->safe[hunter], rival));
    if (has_time && tg_any(doom)) {
        settle(glance, hunter, doom);
        glance->by_fringe = tg_any((glance->room | tg_around(field, glance->room)) & field->fringe);
    } else if (tg_several(glance->eyes)) {
        tg_sites zone = unconditional_life(glance, scene, contest);
        if (tg_any(zone))
            settle(glance, contest->prey, zone);
    }
}

void tg_glance_at(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    int prey = contest->prey, rival = contest->field->subject[contest->hunter];
    *glance = (tg_glance){.winner = -1, .move = TG_NO_SITE};
    glance->prey = tg_scene_chain(scene, prey, contest->field->subject[prey]);
    for (int side = 0; side < 2; side++)
        glance->shelter[side] = tg_scene_shelter(scene, contest, side, &glance->safe[side]);

    if (!glance->prey)
        judge_capture(glance, scene, contest);
    else if (rival != TG_NO_SITE && !tg_has(scene->state.stones[contest->hunter], rival))
        settle(glance, prey, TG_NO_SITES);
    else if (tg_is_anchored(contest, prey, glance->prey))
        settle(glance, prey, glance->prey->stones);
    else
        judge_liberties(glance, scene, contest);
    if (glance->winner < 0 && glance->prey)
        judge_eyes(glance, scene, contest);
    if (glance->winner >= 0)
        glance->zone = tg_zone_close(scene, contest, glance->zone | contest->stakes);
}
