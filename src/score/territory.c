/* Whose each point is, under a rule set. */

#include "score/scoring_map.h"

static bool build_map(tg_scoring_map *map, const tg_counted_point *points)
{
    map->points = TG_ARENA_NEW(&map->arena, tg_map_point, map->graph->size);
    if (!map->points)
        return false;
    for (tg_point p = 0; p < map->graph->size; p++) {
        map->points[p].stone = map->position->colour[p];
        map->points[p].live = points[p].dead ? TG_EMPTY : map->points[p].stone;
    }
    /* Eye values need the false eyes; which of those must be filled needs the values. */
    return tg_map_find_groups(map) && tg_map_find_false_eyes(map) && tg_map_value_eyes(map) &&
           tg_map_find_false_eyes(map) && tg_map_find_seki(map);
}

/* A dead stone thrown in on such an eye costs the owner the point beside it too, to take it. */
static bool must_fill(const tg_scoring_map *map, tg_point point)
{
    TG_EACH_NEIGHBOUR (q, map->graph, point)
        if (map->points[q].must_fill &&
            map->points[q].stone == tg_opponent(map->points[point].owner))
            return true;
    return map->points[point].must_fill;
}

static tg_withheld why_withheld(const tg_scoring_map *map, const tg_rules *rules, tg_point point)
{
    const tg_map_point *group = &map->points[map->group[point]];
    if (!rules->seki_points && group->in_seki)
        return TG_WITHHELD_SEKI;
    if (!rules->strict_territory)
        return TG_WITHHELD_NOT;
    if (!rules->seki_points && group->eyes < 2)
        return TG_WITHHELD_ONE_EYE;
    return must_fill(map, point) ? TG_WITHHELD_MUST_FILL : TG_WITHHELD_NOT;
}

bool tg_find_territory(tg_counted_point *points, const tg_position *position, const tg_rules *rules)
{
    tg_scoring_map map = {.position = position, .graph = position->graph};
    bool has_memory = build_map(&map, points);
    for (tg_point p = 0; has_memory && p < map.graph->size; p++) {
        tg_map_point here = map.points[p];
        if (here.live) {
            points[p].seki = map.points[map.group[p]].in_seki;
        } else if (here.owner && here.borders == here.owner) {
            points[p].withheld = why_withheld(&map, rules, p);
            points[p].territory = points[p].withheld ? TG_EMPTY : here.owner;
        }
    }
    tg_arena_release(&map.arena);
    return has_memory;
}
