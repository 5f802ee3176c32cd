/* Making the statuses of neighbouring chains agree with one another. */
#include "judge/hearing.h"

/* The hold below which a chain may have been given up. */
static const float WEAK = 0.3F;

static void spare(tg_case *c)
{
    *c = (tg_case){c->hold, .reading = TG_FATE_ALIVE, .was_read = true,
                   .moves = {TG_NO_POINT, TG_NO_POINT}};
}

/* Of two opposing chains that touch, the capture of one saves the other. The firmer is spared. */
static void spare_captors(tg_hearing *h)
{
    for (tg_point p = 0; p < h->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, h->graph, p) {
            tg_case *black = tg_case_at(h, p), *white = tg_case_at(h, q);
            if (h->position->colour[p] == TG_BLACK && h->position->colour[q] == TG_WHITE &&
                black->is_dead && white->is_dead)
                spare(black->hold > white->hold ? black : white);
        }
}

/* Stones inside a seki could be captured, but only at the cost of the seki; so they stay. */
static void spare_stones_in_seki(tg_hearing *h)
{
    for (tg_point p = 0; p < h->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, h->graph, p) {
            tg_case *c = tg_case_at(h, p), *captor = tg_case_at(h, q);
            if (c->is_dead && !c->is_proved && c->hold > TG_SURELY_DEAD &&
                captor->reading == TG_FATE_SEKI && captor->status != TG_FATE_UNSTABLE)
                spare(c);
        }
}

static bool is_weak(const tg_case *c)
{
    return c->is_dead || (c->hold < WEAK && !c->reading);
}

/* The players have stopped, which is evidence too. Weak chains that no firm stone of their own can
 * reach, and that lie in what would otherwise be the opponent's territory, have been given up. */
static void give_up_area(tg_hearing *h, tg_point start, tg_point *queue, uint8_t *seen_by)
{
    tg_colour colour = (tg_colour)h->position->colour[start];
    int32_t size = 1;
    bool is_enclosed = true, has_wall = false;
    queue[0] = start;
    seen_by[start] = (uint8_t)colour;
    for (int32_t i = 0; i < size; i++)
        TG_EACH_NEIGHBOUR (q, h->graph, queue[i]) {
            const tg_case *c = tg_case_at(h, q);
            tg_colour there = (tg_colour)h->position->colour[q];
            if (there == tg_opponent(colour)) {
                has_wall = true;
                is_enclosed &= !c->is_dead && c->reading != TG_FATE_SEKI;
            } else if (there == colour && !is_weak(c)) {
                is_enclosed = false;
            } else if (seen_by[q] != colour) {
                seen_by[q] = (uint8_t)colour;
                queue[size++] = q;
            }
        }
    for (int32_t i = 0; is_enclosed && has_wall && i < size; i++)
        if (h->position->colour[queue[i]] == colour)
            tg_case_at(h, queue[i])->is_dead = true;
}

static bool give_up_weak_chains(tg_hearing *h)
{
    tg_point *queue = TG_NEW(tg_point, h->graph->size);
    uint8_t *seen_by = TG_NEW(uint8_t, h->graph->size);
    bool has_memory = queue && seen_by;
    for (tg_point p = 0; has_memory && !h->is_midway && p < h->graph->size; p++) {
        const tg_case *c = tg_case_at(h, p);
        if (h->position->colour[p] && seen_by[p] != h->position->colour[p] && !c->is_dead &&
            c->was_read && is_weak(c))
            give_up_area(h, p, queue, seen_by);
    }
    tg_free(seen_by);
    tg_free(queue);
    return has_memory;
}

/* Where a position is its own image, chance or a budget must not tell its two halves apart. */
static void keep_symmetry(tg_hearing *h)
{
    for (int symmetry = 1; symmetry < TG_SYMMETRIES; symmetry++)
        for (tg_point p = 0; h->symmetries >> symmetry & 1 && p < h->graph->size; p++)
            if (tg_case_at(h, p)->is_dead &&
                !tg_case_at(h, tg_symmetry_point(h->graph->extent, p, symmetry))->is_dead)
                spare(tg_case_at(h, p));
}

bool tg_hear_neighbours(tg_hearing *h)
{
    spare_stones_in_seki(h);
    spare_captors(h);
    if (!give_up_weak_chains(h))
        return false;
    keep_symmetry(h);
    return true;
}
