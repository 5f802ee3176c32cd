/* The attacker's plan is to fill the room from the outside, where every stone is safe, and then the
 * one eye. Some steps of it rest on a pair of empty sites: if the defender takes one, the attacker takes
 * the other. No site is in two pairs, so one move never needs two answers. */
#include "life/search/dead_shape.h"

enum {
    MOST_EYE_SITES = 9, /* with more than this, too few are likely to be false */
    LARGEST_NAKADE = 6
};

typedef struct enclosure_facts {
    const tg_search_area *area;
    const tg_area_board *board;
    tg_sites connected, connections; /* the attacker's stones that are safe or can be, and sites beside them */
    tg_sites paired;
} enclosure_facts;

/* Takes two free and sheltered sites of a set as a pair, if there are two. */
static bool pair_up(enclosure_facts *s, tg_sites set)
{
    set &= s->board->empty & s->connections & ~s->paired;
    if (!tg_several(set))
        return false;
    s->paired |= set ^ tg_but_lowest(tg_but_lowest(set));
    return true;
}

/* Makes firm the chains in the room that have two ways to connect. Returns whether there are any.
 */
static bool link_chains(enclosure_facts *s, int attacker, tg_sites enclosure)
{
    bool has_linked = false;
    for (bool is_growing = tg_any(s->board->state.stones[attacker] & enclosure); is_growing;) {
        is_growing = false;
        for (int i = 0; i < s->board->count[attacker]; i++) {
            const tg_solver_chain *chain = &s->board->chains[attacker][i];
            if (tg_any(chain->stones & enclosure & ~s->connected) && pair_up(s, chain->border)) {
                s->connected |= chain->stones;
                s->connections |= chain->border;
                has_linked = is_growing = true;
            }
        }
    }
    return has_linked;
}

/* An eye is false if a part of the room hangs on it alone, with no eye of its own and no space to
 * get one under the stones, and the attacker who captures that part can connect through it. */
static bool is_false_eye(const enclosure_facts *s, const tg_assessment *assessment, int eye)
{
    tg_sites rest = assessment->enclosure & ~tg_site(eye);
    tg_sites cut_off = rest & ~tg_flood(s->area, assessment->defender->stones, rest);
    return tg_any(cut_off & s->connections & s->area->adjacent[eye]) &&
           !tg_any(cut_off & assessment->eyes) && tg_size(cut_off & ~s->connections) <= 2;
}

/* Whether a stone of the attacker's at the centre leaves one eye: all the rest is beside it, but for
 * one empty site that cannot be cut off. The attacker then fills all but one site, again and again.
 */
static bool is_nakade(const enclosure_facts *s, tg_sites eyes, int centre)
{
    const tg_sites *adjacent = s->area->adjacent;
    tg_sites far = eyes & ~adjacent[centre] & ~tg_site(centre), empty = s->board->empty;
    if (!tg_any(far))
        return true;
    if (tg_several(far) || !tg_any(far & empty))
        return false;
    tg_sites links = adjacent[tg_lowest(far)] & eyes;
    return tg_several(links) || tg_any(links & ~empty);
}

static bool is_one_eye(const enclosure_facts *s, tg_sites eyes)
{
    int size = tg_size(eyes);
    if (size <= 2)
        return size < 2 || tg_any(s->area->adjacent[tg_lowest(eyes)] & eyes);
    tg_sites inside = eyes & ~s->board->empty;
    if (size > LARGEST_NAKADE || !tg_any(inside) || tg_any(tg_around(s->area, eyes) & s->paired))
        return false;
    for (int centre; (centre = tg_take_site(&inside)) >= 0;)
        if (is_nakade(s, eyes, centre))
            return true;
    return false;
}

tg_sites tg_dead_shape(tg_assessment *assessment, const tg_area_board *board, const tg_objective *objective)
{
    const tg_search_area *area = objective->area;
    int attacker = objective->attacker;
    enclosure_facts s = {area, board, assessment->safe[attacker], assessment->connections[attacker]};
    assessment->enclosure = tg_flood(area, assessment->defender->stones, ~s.connected);
    if (link_chains(&s, attacker, assessment->enclosure))
        assessment->enclosure = tg_flood(area, assessment->defender->stones, ~s.connected);
    tg_sites eyes = assessment->eyes = assessment->enclosure & ~board->state.stones[objective->defender] & ~s.connections;
    if (tg_any(assessment->enclosure & objective->safe_sites[objective->defender]) || tg_size(eyes) > MOST_EYE_SITES)
        return TG_NO_SITES;

    /* One stone may come back by taking the stones that took it, unless they are safe. */
    if (area->is_lone[objective->defender] && !tg_several(assessment->defender->stones) &&
        tg_any(assessment->defender->border & eyes))
        return TG_NO_SITES;

    tg_sites rest = eyes & ~tg_around(area, eyes);
    for (int eye; tg_several(eyes) && (eye = tg_take_site(&rest)) >= 0;)
        if (is_false_eye(&s, assessment, eye))
            eyes &= ~tg_site(eye);
    assessment->eyes = eyes;
    if (!is_one_eye(&s, eyes))
        return TG_NO_SITES;
    /* It makes no difference what stands on the sheltered sites. */
    return (assessment->enclosure & ~s.connections) | s.paired |
           (tg_around(area, assessment->enclosure | s.paired) & s.connected) | objective->targets;
}
