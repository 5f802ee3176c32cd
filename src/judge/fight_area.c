/* Which doubtful chains belong to one fight, and the points where it is played. */
#include "judge/fight.h"

enum {
    REACH = 4,          /* steps from a doubtful stone, over points that no living stone holds */
    FEW_LIBERTIES = 5,  /* with which a living neighbour may be captured first */
    NEIGHBOUR_REACH = 2 /* from such a neighbour: its liberties, and the moves that approach them */
};

typedef struct area_scan {
    tg_judging *j;
    bool *is_waiting;
    tg_fight *fight;
    uint8_t *reach; /* by point: 1 more than the steps that are left there, or 0 outside */
    bool has_grown;
} area_scan;

static void reach_point(area_scan *s, tg_point point, int32_t steps)
{
    if (s->reach[point] <= steps) {
        s->reach[point] = (uint8_t)(steps + 1);
        s->has_grown = true;
    }
}

static void reach_chain(area_scan *s, const tg_block *block, int32_t steps)
{
    if (s->reach[block->points[0]] > steps)
        return;
    for (int32_t i = 0; i < block->size; i++)
        reach_point(s, block->points[i], steps);
}

static void put_at_stake(area_scan *s, int32_t index)
{
    const tg_block *block = &s->j->survey->blocks[index];
    s->is_waiting[index] = false;
    s->fight->stone_count += block->size;
    s->j->evidence[index].fight = s->fight;
    reach_chain(s, block, REACH);
}

static void step(area_scan *s, tg_point from, tg_point to)
{
    int32_t index = s->j->survey->block_of[to], steps = s->reach[from] - 2;
    const tg_block *block = &s->j->survey->blocks[index];
    const tg_judged_chain *c = &s->j->chains[index];
    if (!block->colour)
        reach_point(s, to, steps);
    else if (s->is_waiting[index])
        put_at_stake(s, index);
    else if (c->is_dead)
        reach_chain(s, block, TG_MAX(steps, 1));
    else if (s->j->evidence[s->j->survey->block_of[from]].fight == s->fight &&
             block->liberty_count <= FEW_LIBERTIES && c->grounds != TG_GROUNDS_UNCONDITIONAL)
        reach_chain(s, block, NEIGHBOUR_REACH);
}

tg_fight *tg_judging_new_fight(tg_judging *j, int32_t chain, bool *is_waiting)
{
    tg_fight *fight = TG_ARENA_NEW(&j->arena, tg_fight, 1);
    area_scan s = {j, .fight = fight, .reach = TG_BY_POINT(j, uint8_t)};
    s.is_waiting = is_waiting;
    if (!fight || !s.reach || !(fight->is_inside = TG_BY_POINT(j, bool)) ||
        !(fight->ownership[0] = TG_BY_POINT(j, float)) ||
        !(fight->ownership[1] = TG_BY_POINT(j, float)))
        return NULL;
    put_at_stake(&s, chain);
    while (s.has_grown) {
        s.has_grown = false;
        for (tg_point p = 0; p < j->graph->size; p++)
            if (s.reach[p] > 1)
                TG_EACH_NEIGHBOUR (q, j->graph, p)
                    step(&s, p, q);
    }
    for (tg_point p = 0; p < j->graph->size; p++)
        fight->is_inside[p] = s.reach[p];
    return fight;
}
