/* Step 5: seki.
 *
 * A group that is left standing without two eyes may be in seki, or the players may just have
 * stopped early. It is in seki if it has no room to make more, and faces an opposing group that has
 * no room either. Room is an empty point that no live stone touches, joined to the group by empty
 * points: the liberties in a seki are all hemmed in by stones. */
#include "base/union_find.h"
#include "score/scoring_map.h"

/* Dame are the neutral points: both colours reach them, and they count for nobody. */
static bool is_dame(const tg_scoring_map *map, tg_point point)
{
    return map->points[point].borders == (TG_BLACK | TG_WHITE);
}

static bool is_clear_of_stones(const tg_scoring_map *map, tg_point point)
{
    TG_EACH_NEIGHBOUR (q, map->graph, point)
        if (map->points[q].live)
            return false;
    return !map->points[point].stone;
}

/* Sets has_room[] at the label of each group that has some. */
static bool find_room(tg_scoring_map *map, bool *has_room)
{
    int32_t size = map->graph->size;
    tg_point *regions = TG_ARENA_NEW(&map->arena, tg_point, size);
    bool *is_open = TG_ARENA_NEW(&map->arena, bool, size);
    if (!regions || !is_open)
        return false;
    tg_sets_init(regions, size);
    for (tg_point p = 0; p < size; p++)
        TG_EACH_NEIGHBOUR (q, map->graph, p)
            if (is_dame(map, p) && is_dame(map, q))
                tg_sets_join(regions, p, q);
    tg_sets_flatten(regions, size);
    for (tg_point p = 0; p < size; p++)
        is_open[regions[p]] |= is_dame(map, p) && is_clear_of_stones(map, p);
    for (tg_point p = 0; p < size; p++)
        TG_EACH_NEIGHBOUR (q, map->graph, p)
            if (is_open[regions[p]] && map->points[q].live)
                has_room[map->group[q]] = true;
    return true;
}

/* The group of the live stone here if it has neither two eyes nor room, else NULL. */
static tg_map_point *seki_candidate(const tg_scoring_map *map, const bool *has_room, tg_point point)
{
    if (!map->points[point].live || has_room[map->group[point]])
        return NULL;
    tg_map_point *group = &map->points[map->group[point]];
    return group->eyes < 2 ? group : NULL;
}

static bool is_lone_in_atari(const tg_position *position, tg_point stone)
{
    tg_chain chain = position->chains[position->head[stone]];
    return chain.size == 1 && chain.open_lines == 1;
}

bool tg_map_find_seki(tg_scoring_map *map)
{
    bool *has_room = TG_ARENA_NEW(&map->arena, bool, map->graph->size);
    if (!has_room || !find_room(map, has_room))
        return false;
    /* Groups face each other across a shared liberty, or, as in a double ko, across a stone that is
     * left in atari. */
    for (tg_point p = 0; p < map->graph->size; p++) {
        tg_map_point *own = seki_candidate(map, has_room, p);
        if (map->points[p].live && !(own && is_lone_in_atari(map->position, p)))
            continue;
        unsigned pressed = own ? own->owner : 0;
        TG_EACH_NEIGHBOUR (q, map->graph, p)
            pressed |= seki_candidate(map, has_room, q) ? map->points[q].live : 0;
        if (pressed != (TG_BLACK | TG_WHITE))
            continue;
        if (own)
            own->in_seki = true;
        TG_EACH_NEIGHBOUR (q, map->graph, p) {
            tg_map_point *group = seki_candidate(map, has_room, q);
            if (group)
                group->in_seki = true;
        }
    }
    return true;
}
