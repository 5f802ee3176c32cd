/* Benson's algorithm. A region is vital to a chain if the opponent cannot play in it without taking
 * one of the chain's liberties. A chain with fewer than two vital regions falls, a region next to a
 * fallen chain is vital to none, and what stands when nothing more falls is alive. */
#include "tactics/unconditional.h"

#include <string.h>

#include "board/position.h"

enum {
    NO_REGION = -1
};

typedef struct region {
    int32_t first_served, end_served; /* in `served`: the heads of the chains it is vital to */
    int32_t inner_points;             /* those that touch none of the player's stones */
    bool has_wall, is_breached;
} region;

/* By head. */
typedef struct wall {
    int32_t eyes;    /* vital regions that are not breached */
    int32_t touches; /* points of the region in hand that lie next to the chain */
    tg_point last_toucher;
} wall;

struct tg_unconditional {
    region *regions;
    wall *walls;
    int32_t *region_of;
    tg_point *queue, *served;
    uint8_t *hold;
    tg_arena arena;

    /* The question in hand. */
    const tg_position *position;
    tg_colour colour;
    bool suicide;
    int32_t region_count, served_count;
};

tg_unconditional *tg_unconditional_new(const tg_graph *graph)
{
    tg_unconditional *space = TG_NEW(tg_unconditional, 1);
    if (space && (space->regions = TG_ARENA_NEW(&space->arena, region, graph->size)) &&
        (space->walls = TG_ARENA_NEW(&space->arena, wall, graph->size)) &&
        (space->region_of = TG_ARENA_NEW(&space->arena, int32_t, graph->size)) &&
        (space->queue = TG_ARENA_NEW(&space->arena, tg_point, graph->size)) &&
        (space->served = TG_ARENA_NEW(&space->arena, tg_point, graph->first[graph->size])) &&
        (space->hold = TG_ARENA_NEW(&space->arena, uint8_t, graph->size)))
        return space;
    tg_unconditional_free(space);
    return NULL;
}

void tg_unconditional_free(tg_unconditional *space)
{
    if (space)
        tg_arena_release(&space->arena);
    tg_free(space);
}

/* Lists each chain in `served` the first time that the region touches it. */
static void touch(tg_unconditional *space, tg_point head, tg_point from)
{
    wall *chain = &space->walls[head];
    if (!chain->touches)
        space->served[space->served_count++] = head;
    else if (chain->last_toucher == from)
        return;
    chain->touches++;
    chain->last_toucher = from;
}

/* Of the chains that a region has touched, keeps those that all its playable points did. */
static void keep_served(tg_unconditional *space, region *found, int32_t playable)
{
    found->end_served = found->first_served;
    for (int32_t i = found->first_served; i < space->served_count; i++) {
        wall *chain = &space->walls[space->served[i]];
        if (chain->touches == playable) {
            chain->eyes++;
            space->served[found->end_served++] = space->served[i];
        }
        chain->touches = 0;
    }
    space->served_count = found->end_served;
}

static void trace_region(tg_unconditional *space, tg_point start)
{
    const tg_position *position = space->position;
    int32_t index = space->region_count++, size = 1, playable = 0;
    region *found = &space->regions[index];
    *found = (region){.first_served = space->served_count};
    space->queue[0] = start;
    space->region_of[start] = index;
    for (int32_t i = 0; i < size; i++) {
        tg_point p = space->queue[i];
        bool is_playable = space->suicide || position->colour[p] == TG_EMPTY, is_inner = true;
        TG_EACH_NEIGHBOUR (q, position->graph, p) {
            if (position->colour[q] == space->colour) {
                is_inner = false;
                if (is_playable)
                    touch(space, position->head[q], p);
            } else if (space->region_of[q] == NO_REGION) {
                space->region_of[q] = index;
                space->queue[size++] = q;
            }
        }
        playable += is_playable;
        found->inner_points += is_inner;
    }
    found->has_wall = found->inner_points < size;
    keep_served(space, found, playable);
}

/* Queues the chains that are left with one eye by it, and returns the new length of the queue. */
static int32_t breach(tg_unconditional *space, region *opened, int32_t fallen)
{
    opened->is_breached = true;
    for (int32_t i = opened->first_served; i < opened->end_served; i++)
        if (--space->walls[space->served[i]].eyes == 1)
            space->queue[fallen++] = space->served[i];
    return fallen;
}

/* Returns whether any chain stands. */
static bool fell_chains(tg_unconditional *space)
{
    const tg_position *position = space->position;
    int32_t chains = 0, fallen = 0;
    for (tg_point p = 0; p < position->graph->size; p++)
        if (position->colour[p] == space->colour && position->head[p] == p) {
            chains++;
            if (space->walls[p].eyes < 2)
                space->queue[fallen++] = p;
        }
    for (int32_t i = 0; i < fallen && fallen < chains; i++) {
        tg_point stone = space->queue[i];
        do {
            TG_EACH_NEIGHBOUR (q, position->graph, stone) {
                int32_t index = space->region_of[q];
                if (index != NO_REGION && !space->regions[index].is_breached)
                    fallen = breach(space, &space->regions[index], fallen);
            }
            stone = position->next[stone];
        } while (stone != space->queue[i]);
    }
    return fallen < chains;
}

static tg_hold hold_at(const tg_unconditional *space, tg_point point)
{
    if (space->position->colour[point] == space->colour)
        return space->walls[space->position->head[point]].eyes >= 2 ? TG_HOLD_STONE : TG_HOLD_NONE;
    if (space->region_of[point] == NO_REGION) /* among stones that a setup left no liberty */
        return TG_HOLD_NONE;
    const region *found = &space->regions[space->region_of[point]];
    if (!found->has_wall || found->is_breached)
        return TG_HOLD_NONE;
    return found->inner_points < 2 ? TG_HOLD_TERRITORY : TG_HOLD_ENCLOSED;
}

const uint8_t *tg_unconditional_find(tg_unconditional *space, const tg_position *position,
                                     tg_colour colour, bool suicide)
{
    int32_t size = position->graph->size;
    space->position = position;
    space->colour = colour;
    space->suicide = suicide;
    space->region_count = space->served_count = 0;
    for (tg_point p = 0; p < size; p++) {
        space->region_of[p] = NO_REGION;
        space->walls[p].eyes = 0;
    }
    for (tg_point p = 0; p < size; p++)
        if (position->colour[p] == TG_EMPTY && space->region_of[p] == NO_REGION)
            trace_region(space, p);
    memset(space->hold, TG_HOLD_NONE, (size_t)size);
    if (fell_chains(space))
        for (tg_point p = 0; p < size; p++)
            space->hold[p] = (uint8_t)hold_at(space, p);
    return space->hold;
}
