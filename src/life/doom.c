/* The hunter's plan is to fill the room from the outside, where every stone is safe, and then the
 * one eye. Some steps of it rest on a pair of empty sites: if the prey takes one, the hunter takes
 * the other. No site is in two pairs, so one move never needs two answers. */
#include "life/doom.h"

enum {
    MOST_EYE_SITES = 9, /* with more than this, too few are likely to be false */
    LARGEST_NAKADE = 6
};

typedef struct siege {
    const tg_field *field;
    const tg_scene *scene;
    tg_sites firm, shelter; /* the hunter's stones that are safe or can be, and sites beside them */
    tg_sites paired;
} siege;

/* Takes two free and sheltered sites of a set as a pair, if there are two. */
static bool pair_up(siege *s, tg_sites set)
{
    set &= s->scene->empty & s->shelter & ~s->paired;
    if (!tg_several(set))
        return false;
    s->paired |= set ^ tg_but_lowest(tg_but_lowest(set));
    return true;
}

/* Makes firm the chains in the room that have two ways to connect. Returns whether there are any.
 */
static bool link_chains(siege *s, int hunter, tg_sites room)
{
    bool has_linked = false;
    for (bool is_growing = tg_any(s->scene->state.stones[hunter] & room); is_growing;) {
        is_growing = false;
        for (int i = 0; i < s->scene->count[hunter]; i++) {
            const tg_solver_chain *chain = &s->scene->chains[hunter][i];
            if (tg_any(chain->stones & room & ~s->firm) && pair_up(s, chain->border)) {
                s->firm |= chain->stones;
                s->shelter |= chain->border;
                has_linked = is_growing = true;
            }
        }
    }
    return has_linked;
}

/* An eye is false if a part of the room hangs on it alone, with no eye of its own and no space to
 * get one under the stones, and the hunter who captures that part can connect through it. */
static bool is_false_eye(const siege *s, const tg_glance *glance, int eye)
{
    tg_sites rest = glance->room & ~tg_site(eye);
    tg_sites cut_off = rest & ~tg_flood(s->field, glance->prey->stones, rest);
    return tg_any(cut_off & s->shelter & s->field->adjacent[eye]) &&
           !tg_any(cut_off & glance->eyes) && tg_size(cut_off & ~s->shelter) <= 2;
}

/* Whether a stone of the hunter's at the centre leaves one eye: all the rest is beside it, but for
 * one empty site that cannot be cut off. The hunter then fills all but one site, again and again.
 */
static bool is_nakade(const siege *s, tg_sites eyes, int centre)
{
    const tg_sites *adjacent = s->field->adjacent;
    tg_sites far = eyes & ~adjacent[centre] & ~tg_site(centre), empty = s->scene->empty;
    if (!tg_any(far))
        return true;
    if (tg_several(far) || !tg_any(far & empty))
        return false;
    tg_sites links = adjacent[tg_lowest(far)] & eyes;
    return tg_several(links) || tg_any(links & ~empty);
}

static bool is_one_eye(const siege *s, tg_sites eyes)
{
    int size = tg_size(eyes);
    if (size <= 2)
        return size < 2 || tg_any(s->field->adjacent[tg_lowest(eyes)] & eyes);
    tg_sites inside = eyes & ~s->scene->empty;
    if (size > LARGEST_NAKADE || !tg_any(inside) || tg_any(tg_around(s->field, eyes) & s->paired))
        return false;
    for (int centre; (centre = tg_take_site(&inside)) >= 0;)
        if (is_nakade(s, eyes, centre))
            return true;
    return false;
}

tg_sites tg_doom(tg_glance *glance, const tg_scene *scene, const tg_contest *contest)
{
    const tg_field *field = contest->field;
    int hunter = contest->hunter;
    siege s = {field, scene, glance->safe[hunter], glance->shelter[hunter]};
    glance->room = tg_flood(field, glance->prey->stones, ~s.firm);
    if (link_chains(&s, hunter, glance->room))
        glance->room = tg_flood(field, glance->prey->stones, ~s.firm);
    tg_sites eyes = glance->eyes = glance->room & ~scene->state.stones[contest->prey] & ~s.shelter;
    if (tg_any(glance->room & contest->anchors[contest->prey]) || tg_size(eyes) > MOST_EYE_SITES)
        return TG_NO_SITES;

    /* One stone may come back by taking the stones that took it, unless they are safe. */
    if (field->is_lone[contest->prey] && !tg_several(glance->prey->stones) &&
        tg_any(glance->prey->border & eyes))
        return TG_NO_SITES;

    tg_sites rest = eyes & ~tg_around(field, eyes);
    for (int eye; tg_several(eyes) && (eye = tg_take_site(&rest)) >= 0;)
        if (is_false_eye(&s, glance, eye))
            eyes &= ~tg_site(eye);
    glance->eyes = eyes;
    if (!is_one_eye(&s, eyes))
        return TG_NO_SITES;
    /* It makes no difference what stands on the sheltered sites. */
    return (glance->room & ~s.shelter) | s.paired |
           (tg_around(field, glance->room | s.paired) & s.firm) | contest->stakes;
}
