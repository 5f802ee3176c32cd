/* Benson's algorithm. A region is vital to a chain if the opponent cannot play in it without taking
 * one of the chain's liberties. Chains with fewer than two vital regions are removed, and then the
 * regions next to them, until nothing changes. The chains that remain are alive. */
#include "tactics/tactics.h"

#include <string.h>

#include "board/position.h"

enum {
    NO_REGION = -1
};

typedef struct region {
    int32_t first_vital, end_vital; /* in `vital_to`: the heads of the chains it is vital to */
    int32_t inner_points;           /* those that touch none of the player's stones */
    bool has_border, is_removed;
} region;

/* Indexed by the chain's head. */
typedef struct chain_state {
    int32_t vital_regions; /* those that are not removed */
    int32_t touches;       /* points of the current region that lie next to the chain */
    tg_point last_point;
} chain_state;

struct tg_unconditional {
    region *regions;
    chain_state *chains;
    int32_t *region_of;
    tg_point *queue, *vital_to;
    uint8_t *hold;
    tg_arena arena;

    /* Of the current call. */
    const tg_position *position;
    tg_colour colour;
    bool suicide;
    int32_t region_count, vital_count;
};

tg_unconditional *tg_unconditional_new(const tg_graph *graph)
{
    tg_unconditional *space = TG_NEW(tg_unconditional, 1);
    if (space && (space->regions = TG_ARENA_NEW(&space->arena, region, graph->size)) &&
        (space->chains = TG_ARENA_NEW(&space->arena, chain_state, graph->size)) &&
        (space->region_of = TG_ARENA_NEW(&space->arena, int32_t, graph->size)) &&
        (space->queue = TG_ARENA_NEW(&space->arena, tg_point, graph->size)) &&
        (space->vital_to = TG_ARENA_NEW(&space->arena, tg_point, graph->first[graph->size])) &&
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

/* Lists each chain in `vital_to` the first time that the region touches it. */
static void touch(tg_unconditional *space, tg_point head, tg_point from)
{
    chain_state *chain = &space->chains[head];
    if (!chain->touches)
        space->vital_to[space->vital_count++] = head;
    else if (chain->last_point == from)
        return;
    chain->touches++;
    chain->last_point = from;
}

/* Of the chains that a region has touched, keeps those that all its playable points did. */
static void keep_vital(tg_unconditional *space, region *found, int32_t playable)
{
    found->end_vital = found->first_vital;
    for (int32_t i = found->first_vital; i < space->vital_count; i++) {
        chain_state *chain = &space->chains[space->vital_to[i]];
        if (chain->touches == playable) {
            chain->vital_regions++;
            space->vital_to[found->end_vital++] = space->vital_to[i];
        }
        chain->touches = 0;
    }
    space->vital_count = found->end_vital;
}

static void fill_region(tg_unconditional *space, tg_point start)
{
    const tg_position *position = space->position;
    int32_t index = space->region_count++, size = 1, playable = 0;
    region *found = &space->regions[index];
    *found = (region){.first_vital = space->vital_count};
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
    found->has_border = found->inner_points < size;
    keep_vital(space, found, playable);
}

/* Queues the chains that this leaves with one vital region, and returns the queue's new length. */
static int32_t remove_region(tg_unconditional *space, region *removed, int32_t unsafe)
{
    removed->is_removed = true;
    for (int32_t i = removed->first_vital; i < removed->end_vital; i++)
        if (--space->chains[space->vital_to[i]].vital_regions == 1)
            space->queue[unsafe++] = space->vital_to[i];
    return unsafe;
}

/* Returns whether any chain remains. */
static bool remove_unsafe_chains(tg_unconditional *space)
{
    const tg_position *position = space->position;
    int32_t total = 0, unsafe = 0;
    for (tg_point p = 0; p < position->graph->size; p++)
        if (position->colour[p] == space->colour && position->head[p] == p) {
            total++;
            if (space->chains[p].vital_regions < 2)
                space->queue[unsafe++] = p;
        }
    for (int32_t i = 0; i < unsafe && unsafe < total; i++) {
        tg_point stone = space->queue[i];
        do {
            TG_EACH_NEIGHBOUR (q, position->graph, stone) {
                int32_t index = space->region_of[q];
                if (index != NO_REGION && !space->regions[index].is_removed)
                    unsafe = remove_region(space, &space->regions[index], unsafe);
            }
            stone = position->next[stone];
        } while (stone != space->queue[i]);
    }
    return unsafe < total;
}

static tg_hold hold_at(const tg_unconditional *space, tg_point point)
{
    if (space->position->colour[point] == space->colour)
        return space->chains[space->position->head[point]].vital_regions >= 2 ? TG_HOLD_STONE
                                                                              : TG_HOLD_NONE;
    if (space->region_of[point] == NO_REGION) /* among stones that a setup left no liberty */
        return TG_HOLD_NONE;
    const region *found = &space->regions[space->region_of[point]];
    if (!found->has_border || found->is_removed)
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
    space->region_count = space->vital_count = 0;
    for (tg_point p = 0; p < size; p++) {
        space->region_of[p] = NO_REGION;
        space->chains[p].vital_regions = 0;
    }
    for (tg_point p = 0; p < size; p++)
        if (position->colour[p] == TG_EMPTY && space->region_of[p] == NO_REGION)
            fill_region(space, p);
    memset(space->hold, TG_HOLD_NONE, (size_t)size);
    if (remove_unsafe_chains(space))
        for (tg_point p = 0; p < size; p++)
            space->hold[p] = (uint8_t)hold_at(space, p);
    return space->hold;
}
