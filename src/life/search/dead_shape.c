/* Death for lack of a second eye, on sets of sites. verify/dead_stones.c states the rule, with the
 * argument and a diagram for each part. An estimate also takes two shapes that are nearly always
 * dead, and that a proof reads out. */
#include "life/search/dead_shape.h"

#include <stdlib.h>

enum {
    MOST_EYE_SITES = 9, /* with more than this, too few are likely to be false */
    LARGEST_NAKADE = 6
};

typedef struct facts {
    const tg_search_area *area;
    const tg_area_board *board;
    tg_assessment *assessment;
    tg_sites connected;   /* the attacker's stones that are safe, or are by a pair */
    tg_sites connections; /* the sites beside those */
    tg_sites paired;
    bool is_proof;
} facts;

/* Takes two free and empty connections of a set as a pair, if there are two. */
static bool pair_up(facts *f, tg_sites set)
{
    set &= f->board->empty & f->connections & ~f->paired;
    if (!tg_several(set) || f->assessment->pair_count == TG_MOST_PAIRS)
        return false;
    int first = tg_lowest(set), second = tg_lowest(tg_but_lowest(set));
    f->paired |= tg_site(first) | tg_site(second);
    f->assessment->pairs[f->assessment->pair_count++] = (tg_proof_edge){first, second};
    return true;
}

/* Connects the chains in the enclosure that have a pair. Returns whether there are any. */
static bool connect_chains(facts *f, int attacker, tg_sites enclosure)
{
    for (bool is_growing = tg_any(f->board->state.stones[attacker] & enclosure); is_growing;) {
        is_growing = false;
        for (int i = 0; i < f->board->count[attacker]; i++) {
            const tg_solver_chain *chain = &f->board->chains[attacker][i];
            if (tg_any(chain->stones & enclosure & ~f->connected) && pair_up(f, chain->border)) {
                f->connected |= chain->stones;
                f->connections |= chain->border;
                is_growing = true;
            }
        }
    }
    return tg_any(f->paired);
}

/* An estimate lets two of the cut-off sites be other than connections, and lets the eye touch other
 * chains than the target. */
static bool is_false_eye(const facts *f, int eye)
{
    const tg_assessment *assessment = f->assessment;
    tg_sites rest = assessment->enclosure & ~tg_site(eye), adjacent = f->area->adjacent[eye];
    tg_sites cut_off = rest & ~tg_flood(f->area, assessment->target->stones, rest);
    if (!tg_any(cut_off & f->connections & adjacent))
        return false;
    if (f->is_proof)
        return tg_has(f->board->empty, eye) && !tg_any(cut_off & ~f->connections) &&
               !tg_any(adjacent & ~cut_off & ~assessment->target->stones);
    return !tg_any(cut_off & assessment->eyes) && tg_size(cut_off & ~f->connections) <= 2;
}

/* An estimate does not ask that the target alone encloses the eye. */
static bool is_nakade(const facts *f, tg_sites eyes, int centre)
{
    const tg_sites *adjacent = f->area->adjacent;
    const tg_solver_chain *target = f->assessment->target;
    tg_sites others = eyes & ~tg_site(centre), empty = f->board->empty;
    tg_sites far = others & ~adjacent[centre];
    if (f->is_proof && (tg_any(tg_around(f->area, eyes) & ~eyes & ~target->stones) ||
                        tg_any(others & ~target->border)))
        return false;
    if (!tg_any(far))
        return true;
    if (tg_several(far) || !tg_any(far & empty))
        return false;
    tg_sites links = adjacent[tg_lowest(far)] & eyes;
    return tg_several(links) || tg_any(links & ~empty);
}

static bool is_one_eye(const facts *f, tg_sites eyes)
{
    int size = tg_size(eyes);
    tg_sites inside = eyes & ~f->board->empty;
    if (size <= 2 && !(f->is_proof && tg_any(inside)))
        return size < 2 || tg_any(f->area->adjacent[tg_lowest(eyes)] & eyes);
    if (size > LARGEST_NAKADE || tg_any(tg_around(f->area, eyes) & f->paired))
        return false;
    for (int centre; (centre = tg_take_site(&inside)) >= 0;)
        if (is_nakade(f, eyes, centre))
            return true;
    return false;
}

/* The attacker needs a move for each pair and each empty site, if that is all there is to do. */
static tg_sites zone_in_time(const facts *f, tg_sites zone, int attacker)
{
    tg_assessment *assessment = f->assessment;
    const tg_area_board *board = f->board;
    assessment->free_moves = assessment->pair_count +
                             tg_size(assessment->enclosure & board->empty) -
                             (board->state.mover == attacker);
    return assessment->free_moves <= board->state.free_moves ? zone | assessment->enclosure
                                                             : TG_NO_SITES;
}

tg_sites tg_dead_shape(tg_assessment *assessment, const tg_area_board *board,
                       const tg_objective *objective)
{
    const tg_search_area *area = objective->area;
    const tg_solver_chain *target = assessment->target;
    int attacker = objective->attacker, defender = objective->defender;
    facts f = {area,
               board,
               assessment,
               assessment->safe[attacker],
               assessment->connections[attacker],
               .is_proof = objective->prover == attacker};
    assessment->enclosure = tg_flood(area, target->stones, ~f.connected);
    if (connect_chains(&f, attacker, assessment->enclosure))
        assessment->enclosure = tg_flood(area, target->stones, ~f.connected);
    tg_sites enclosure = assessment->enclosure;
    tg_sites eyes = enclosure & ~board->state.stones[defender] & ~f.connections, all_eyes = eyes;
    assessment->eyes = eyes;
    if (tg_any(enclosure & objective->safe_sites[defender]) || tg_size(eyes) > MOST_EYE_SITES)
        return TG_NO_SITES;

    /* One stone may come back by taking the stones that took it, unless they are safe. */
    if (area->is_lone[defender] && !tg_several(target->stones) && tg_any(target->border & eyes))
        return TG_NO_SITES;

    tg_sites rest = eyes & ~tg_around(area, eyes);
    for (int eye; tg_several(eyes) && (eye = tg_take_site(&rest)) >= 0;)
        if (is_false_eye(&f, eye))
            eyes &= ~tg_site(eye);
    assessment->eyes = eyes;
    if (!is_one_eye(&f, eyes))
        return TG_NO_SITES;
    /* It makes no difference what stands on the connections. */
    tg_sites zone = (enclosure & ~f.connections) | f.paired |
                    (tg_around(area, enclosure | f.paired) & f.connected) | objective->targets;
    if (!f.is_proof || !objective->counts_free_moves)
        return zone;
    bool is_plain = !tg_any(all_eyes & ~(eyes & board->empty));
    return is_plain ? zone_in_time(&f, zone, attacker) : TG_NO_SITES;
}
