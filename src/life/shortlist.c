#include "life/shortlist.h"

enum {
    LEAST_RACER = 6 /* stones */
};

/* Studies the small parts that a chain cuts the field into. */
static bool add_nooks(tg_skim *skim, const tg_contest *contest, const tg_scene *scene, int side,
                      tg_sites chain, tg_sites *taken)
{
    const tg_field *field = contest->field;
    tg_sites safe, own_safe, shelter = tg_scene_shelter(scene, contest, !side, &safe);
    tg_sites barred = tg_scene_shelter(scene, contest, side, &own_safe) | contest->stakes;
    tg_sites open = field->all & ~chain & ~safe, rest = tg_around(field, chain) & open;
    while (tg_any(rest) && skim->nook_count < TG_MOST_NOOKS) {
        tg_sites part = tg_flood(field, tg_site(tg_lowest(rest)), open);
        bool is_plain = !tg_any(part & ~(shelter & scene->empty & tg_around(field, chain)));
        rest &= ~part;
        if (tg_size(part) > TG_LARGEST_NOOK || tg_size(part) < 3 || is_plain ||
            tg_any(part & (barred | *taken)))
            continue;
        tg_nook *nook = &skim->nooks[skim->nook_count++];
        nook->side = side;
        nook->chain = chain;
        nook->sites = part;
        *taken |= part | chain;
        if (!tg_nook_study(nook, field, shelter))
            return false;
    }
    return true;
}

/* The largest unsafe chain that has none of the given sites; a subject counts as largest. */
static const tg_solver_chain *largest_chain(const tg_scene *scene, const tg_contest *contest,
                                            tg_sites done)
{
    const tg_solver_chain *largest = NULL;
    int most = LEAST_RACER - 1;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < scene->count[side]; i++) {
            const tg_solver_chain *chain = &scene->chains[side][i];
            int size =
                tg_any(chain->stones & contest->stakes) ? TG_MAX_SITES : tg_size(chain->stones);
            if (size > most && !tg_any(chain->stones & done) &&
                !tg_is_anchored(contest, side, chain)) {
                most = size;
                largest = chain;
            }
        }
    }
    return largest;
}

bool tg_skim_prepare(tg_skim *skim, const tg_field *field, tg_scene *scratch)
{
    tg_contest contest = tg_contest_on(field, TG_AIM_CAPTURE, 0, 0);
    tg_state state = tg_state_at_start(field, 0);
    tg_sites taken = TG_NO_SITES, done = TG_NO_SITES;
    tg_scene_set(scratch, field, &state);
    skim->nook_count = 0;
    skim->racers[0] = skim->racers[1] = TG_NO_SITE;
    for (const tg_solver_chain *chain; (chain = largest_chain(scratch, &contest, done | taken));) {
        int site = tg_lowest(chain->stones), side = tg_has(state.stones[1], site);
        done |= chain->stones;
        if (skim->racers[side] == TG_NO_SITE)
            skim->racers[side] = site;
        if (!add_nooks(skim, &contest, scratch, side, chain->stones, &taken))
            return false;
    }
    return true;
}

/* The largest part of a set of empty sites that touches no other empty site; or for a skim, which
 * asks less, the sites that touch none outside the set. */
static tg_sites sealed_part(const tg_contest *contest, const tg_scene *scene, tg_sites set)
{
    if (!tg_several(set))
        return TG_NO_SITES;
    tg_sites open = tg_around(contest->field, scene->empty & ~set) & set;
    set &= ~(contest->skim ? open : tg_flood(contest->field, open, set));
    return tg_several(set) ? set : TG_NO_SITES;
}

/* Finds the plain outside liberties of each racer, and the plain shared ones. It makes no
 * difference which of them is filled, and a racer's owner has no reason to fill an outside one.
 * Returns the sites that need no option. */
static tg_sites find_twins(tg_kin *kin, const tg_scene *scene, const tg_contest *contest,
                           const tg_glance *glance, const int racers[2])
{
    const tg_field *field = contest->field;
    tg_sites stones = scene->state.stones[0] | scene->state.stones[1], spare = TG_NO_SITES;
    tg_sites racing = TG_NO_SITES, shared = scene->empty;
    for (int side = 0; side < 2; side++) {
        const tg_solver_chain *chain = tg_scene_chain(scene, side, racers[side]);
        if (!chain || tg_is_anchored(contest, side, chain)) {
            shared = TG_NO_SITES;
            continue;
        }
        tg_sites plain = chain->border & scene->empty & ~contest->anchors[side];
        tg_sites others = stones & ~chain->stones & ~glance->safe[!side];
        tg_sites outside =
            sealed_part(contest, scene, plain & glance->shelter[!side] & ~tg_around(field, others));
        if (tg_any(outside))
            kin->sets[kin->count++] = outside;
        spare |= side == scene->state.mover ? outside : tg_but_lowest(outside);
        kin->can_fill |= side != scene->state.mover && tg_any(outside);
        shared &= plain;
        racing |= chain->stones;
    }
    if (tg_several(shared)) {
        shared = sealed_part(contest, scene, shared & ~tg_around(field, stones & ~racing));
        if (tg_any(shared))
            kin->sets[kin->count++] = shared;
        spare |= contest->skim && kin->can_fill ? shared : tg_but_lowest(shared);
    }
    return spare;
}

static tg_sites follow_advice(tg_kin *kin, const tg_skim *skim, const tg_scene *scene,
                              const tg_contest *contest, tg_sites plays)
{
    tg_sites twins = TG_NO_SITES;
    for (int i = 0; i < kin->count; i++)
        twins |= kin->sets[i];
    for (const tg_nook *nook = skim->nooks; nook < skim->nooks + skim->nook_count; nook++) {
        tg_sites best;
        if (tg_any(nook->chain & ~scene->state.stones[nook->side]))
            continue;
        bool may_put_off = kin->can_fill && nook->side != scene->state.mover &&
                           tg_has(nook->chain, skim->racers[nook->side]);
        if (tg_nook_advise(nook, &scene->state, may_put_off, &best)) {
            plays &= ~nook->sites | best | twins;
            kin->sets[kin->count++] = nook->sites;
        } else if (contest->aim == TG_AIM_CAPTURE && nook->is_eye && nook->side == contest->prey &&
                   tg_any(nook->chain & contest->stakes)) {
            *kin = (tg_kin){1, {contest->field->all}};
            return TG_NO_SITES; /* the prey cannot be taken, so nothing more matters */
        }
    }
    return plays;
}

/* The liberties of the chains beside a set that have at most so many. Adds those chains to it. */
static tg_sites weak_beside(const tg_scene *scene, const tg_contest *contest, tg_sites *set,
                            int most)
{
    tg_sites liberties = TG_NO_SITES, near = *set;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < scene->count[side]; i++) {
            const tg_solver_chain *chain = &scene->chains[side][i];
            if (tg_any(chain->border & near) && tg_size(chain->border & scene->empty) <= most &&
                !tg_is_anchored(contest, side, chain)) {
                liberties |= chain->border & scene->empty;
                *set |= chain->stones;
            }
        }
    }
    return liberties;
}

/* Chasing one chain: its liberties, the points of nets and jumps, and the weak chains about it. */
static tg_sites tactical_plays(const tg_scene *scene, const tg_contest *contest,
                               const tg_solver_chain *prey)
{
    tg_sites liberties = prey->border & scene->empty, near = prey->stones | liberties;
    int count = tg_size(liberties);
    bool is_pressed =
        scene->state.mover == contest->hunter && count + 1 >= contest->enough_liberties;
    tg_sites plays = liberties | weak_beside(scene, contest, &near,
                                             is_pressed  ? 2
                                             : count < 2 ? 2
                                                         : count);
    plays |= weak_beside(scene, contest, &near, is_pressed ? 1 : 2);
    return is_pressed ? plays : plays | (tg_around(contest->field, liberties) & scene->empty);
}

/* In and beside the space for eyes that is close to the group, and at the weak chains there. */
static tg_sites eye_plays(const tg_scene *scene, const tg_contest *contest, const tg_glance *glance)
{
    const tg_field *field = contest->field;
    tg_sites room = glance->room;
    tg_sites close = tg_around(field, scene->state.stones[contest->prey] & room);
    close |= tg_around(field, close);
    return ((glance->eyes | tg_around(field, glance->eyes)) & close) |
           weak_beside(scene, contest, &room, 3);
}

tg_sites tg_near_plays(const tg_scene *scene, const tg_contest *contest, const tg_glance *glance)
{
    if (contest->enough_liberties)
        return tactical_plays(scene, contest, glance->prey);
    const tg_skim *skim = contest->advice;
    bool is_race = contest->field->subject[contest->hunter] != TG_NO_SITE;
    tg_sites near = is_race ? scene->empty : eye_plays(scene, contest, glance);
    for (int side = 0; skim && side < 2; side++) {
        const tg_solver_chain *racer = tg_scene_chain(scene, side, skim->racers[side]);
        near |= racer ? racer->border : TG_NO_SITES;
    }
    for (int i = 0; skim && i < skim->nook_count; i++)
        near |= skim->nooks[i].sites;
    return skim && !contest->skim ? follow_advice(&(tg_kin){0}, skim, scene, contest, near) : near;
}

tg_sites tg_shortlist(tg_kin *kin, const tg_scene *scene, const tg_contest *contest,
                      const tg_glance *glance)
{
    const tg_skim *skim = contest->skim;
    if (skim && contest->enough_liberties)
        return scene->state.mover == contest->prey ? scene->empty
                                                   : tactical_plays(scene, contest, glance->prey);
    tg_sites plays = scene->empty & ~find_twins(kin, scene, contest, glance,
                                                skim ? skim->racers : contest->field->subject);
    if (!skim)
        return plays;
    plays = follow_advice(kin, skim, scene, contest, plays);
    /* What is put off is stood for by the outside liberties. */
    for (int i = 1; i < kin->count && kin->can_fill; i++)
        kin->sets[0] |= kin->sets[i];
    return plays;
}
