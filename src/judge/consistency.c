/* Making the statuses of neighbouring chains agree with one another. */
#include "judge/judge.h"
#include "judge/judging.h"

/* The ownership below which a chain may have been given up. */
static const float WEAK = 0.1F;

/* The ownership above which stones beside a chain that looks like a seki are inside it. */
static const float INSIDE_SEKI = -0.35F;

/* Of two opposing chains that touch, the capture of one saves the other. The firmer is spared. */
static void spare_captors(tg_judging *j)
{
    for (tg_point p = 0; p < j->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, j->graph, p) {
            tg_judged_chain *black = tg_judged_chain_at(j, p), *white = tg_judged_chain_at(j, q);
            if (j->position->colour[p] == TG_BLACK && j->position->colour[q] == TG_WHITE &&
                black->is_dead && white->is_dead)
                tg_spare_chain(black->ownership > white->ownership ? black : white);
        }
}

static const tg_chain_evidence *evidence_of(const tg_judging *j, const tg_judged_chain *c)
{
    return &j->evidence[c - j->chains];
}

/* The solver may not finish a large seki. Then it is enough that the captor looks like one, that no
 * checked reading says otherwise of either chain, and that the stones often stay. */
static bool is_inside_seki(const tg_judging *j, const tg_judged_chain *c,
                           const tg_judged_chain *captor)
{
    if (captor->solver_fate == TG_FATE_SEKI)
        return true;
    return evidence_of(j, captor)->looks_like_seki && !captor->is_dead &&
           captor->basis < TG_BASIS_CONDITIONAL && c->basis < TG_BASIS_CONDITIONAL &&
           c->ownership > INSIDE_SEKI;
}

/* Stones inside a seki could be captured, but only at the cost of the seki; so they stay. A
 * checked reading finds only that they could be, so it is followed only if the playouts agree. */
static void spare_stones_in_seki(tg_judging *j)
{
    for (tg_point p = 0; p < j->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, j->graph, p) {
            tg_judged_chain *c = tg_judged_chain_at(j, p), *captor = tg_judged_chain_at(j, q);
            bool is_confirmed = c->basis >= TG_BASIS_CONDITIONAL &&
                                evidence_of(j, c)->playout_ownership < TG_DEAD_BELOW;
            if (c->is_dead && !is_confirmed && c->ownership > TG_SURELY_DEAD &&
                is_inside_seki(j, c, captor) && captor->status != TG_FATE_UNSTABLE)
                tg_spare_chain(c);
        }
}

static bool is_weak(const tg_judged_chain *c)
{
    return c->is_dead || (c->ownership < WEAK && !c->solver_fate);
}

/* The players have stopped, which is evidence too. Weak chains that no firm stone of their own can
 * reach, and that lie in what would otherwise be the opponent's territory, have been given up. */
static void give_up_area(tg_judging *j, tg_point start, uint8_t *seen_by)
{
    tg_point *queue = j->queue;
    tg_colour colour = (tg_colour)j->position->colour[start];
    int32_t size = 1;
    bool is_enclosed = true, has_wall = false;
    queue[0] = start;
    seen_by[start] = (uint8_t)colour;
    for (int32_t i = 0; i < size; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, queue[i]) {
            const tg_judged_chain *c = tg_judged_chain_at(j, q);
            tg_colour there = (tg_colour)j->position->colour[q];
            if (there == tg_opponent(colour)) {
                has_wall = true;
                is_enclosed &= !c->is_dead && !is_inside_seki(j, tg_judged_chain_at(j, start), c);
            } else if (there == colour && !is_weak(c)) {
                is_enclosed = false;
            } else if (seen_by[q] != colour) {
                seen_by[q] = (uint8_t)colour;
                queue[size++] = q;
            }
        }
    for (int32_t i = 0; is_enclosed && has_wall && i < size; i++)
        if (j->position->colour[queue[i]] == colour)
            tg_judged_chain_at(j, queue[i])->is_dead = true;
}

static bool give_up_weak_chains(tg_judging *j)
{
    uint8_t *seen_by = TG_BY_POINT(j, uint8_t);
    for (tg_point p = 0; seen_by && !j->is_midway && p < j->graph->size; p++) {
        const tg_judged_chain *c = tg_judged_chain_at(j, p);
        if (j->position->colour[p] && seen_by[p] != j->position->colour[p] && !c->is_dead &&
            evidence_of(j, c)->was_read && is_weak(c))
            give_up_area(j, p, seen_by);
    }
    return seen_by;
}

/* Where a position is its own image, chance or a budget must not tell its two halves apart. */
void tg_judging_keep_symmetry(tg_judging *j)
{
    for (int symmetry = 1; symmetry < TG_SYMMETRIES; symmetry++)
        for (tg_point p = 0; j->symmetries >> symmetry & 1 && p < j->graph->size; p++)
            if (tg_judged_chain_at(j, p)->is_dead &&
                !tg_judged_chain_at(j, tg_symmetry_point(j->graph->extent, p, symmetry))->is_dead)
                tg_spare_chain(tg_judged_chain_at(j, p));
}

bool tg_judging_make_consistent(tg_judging *j)
{
    spare_stones_in_seki(j);
    spare_captors(j);
    return give_up_weak_chains(j);
}
