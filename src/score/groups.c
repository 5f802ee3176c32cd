/* Step 1: the owner of each point, and which points belong to one group, unit or eye space.
 *
 * Players leave gaps in a wall that the opponent cannot get through, such as a bamboo joint.
 * Such a gap is a connection. What lies behind it is not territory, but it does give the group
 * eyes. */
#include "base/union_find.h"
#include "board/symmetry.h"
#include "score/scoring_map.h"

enum {
    SHAPE_SIDE = 3
};

/* The gap is the centre. O: a live stone of the player. -: no live stone of the opponent.
 * #: off the board. ?: anything. */
static const char CONNECTION_SHAPES[][SHAPE_SIDE][SHAPE_SIDE + 1] = {
    {"?OO", "?.-", "?O-"}, {"-O?", "-.-", "-O?"}, {"O--", "-.O", "O--"},
    {"?-?", "O.O", "###"}, {"?OO", "?.-", "###"}, {"-O?", "-.-", "###"},
};

static bool fits(const tg_scoring_map *map, char wanted, tg_point point, tg_colour player)
{
    if (wanted == '?' || wanted == '.')
        return true;
    if (wanted == '#' || point == TG_NO_POINT)
        return wanted == '#' && point == TG_NO_POINT;
    tg_map_point here = map->points[point];
    if (wanted == 'O')
        return here.live == player;
    return here.live == player || (!here.live && here.stone != player);
}

static bool matches(const tg_scoring_map *map, const tg_point *around, int shape, int symmetry,
                    tg_colour player)
{
    for (int i = 0; i < SHAPE_SIDE * SHAPE_SIDE; i++) {
        tg_point there = around[tg_symmetry_point((tg_cell){SHAPE_SIDE, SHAPE_SIDE}, i, symmetry)];
        if (!fits(map, CONNECTION_SHAPES[shape][i / SHAPE_SIDE][i % SHAPE_SIDE], there, player))
            return false;
    }
    return true;
}

/* Every shape has two of the player's stones, which most points of an open board lack. */
static tg_colour connection_at(const tg_scoring_map *map, tg_point point)
{
    tg_point around[SHAPE_SIDE * SHAPE_SIDE];
    int stones[3] = {0};
    for (int i = 0; i < TG_COUNT_OF(around); i++) {
        around[i] = tg_graph_offset(map->graph, point, i % SHAPE_SIDE - 1, i / SHAPE_SIDE - 1);
        stones[around[i] == TG_NO_POINT ? TG_EMPTY : map->points[around[i]].live]++;
    }
    for (int player = TG_BLACK; player <= TG_WHITE; player++)
        for (int shape = 0; stones[player] >= 2 && shape < TG_COUNT_OF(CONNECTION_SHAPES); shape++)
            for (int symmetry = 0; symmetry < TG_SYMMETRIES; symmetry++)
                if (matches(map, around, shape, symmetry, (tg_colour)player))
                    return (tg_colour)player;
    return TG_EMPTY;
}

/* Sets a player's bit in reached[] wherever a path leads from a live stone of theirs without
 * meeting one of the opponent's. It may enter an opposing connection but not leave it. */
static void spread(const tg_scoring_map *map, tg_colour player, uint8_t *reached, tg_point *queue)
{
    int32_t count = 0;
    for (tg_point p = 0; p < map->graph->size; p++)
        if (map->points[p].live == player) {
            reached[p] |= (uint8_t)player;
            queue[count++] = p;
        }
    for (int32_t i = 0; i < count; i++)
        TG_EACH_NEIGHBOUR (q, map->graph, queue[i]) {
            if (map->points[q].live || (reached[q] & player))
                continue;
            reached[q] |= (uint8_t)player;
            if (map->points[q].connection != tg_opponent(player))
                queue[count++] = q;
        }
}

static bool mark_owners(tg_scoring_map *map)
{
    int32_t size = map->graph->size;
    uint8_t *open = TG_ARENA_NEW(&map->arena, uint8_t, size);
    uint8_t *with_connections = TG_ARENA_NEW(&map->arena, uint8_t, size);
    tg_point *queue = TG_ARENA_NEW(&map->arena, tg_point, size);
    if (!open || !with_connections || !queue)
        return false;
    spread(map, TG_BLACK, open, queue);
    spread(map, TG_WHITE, open, queue);
    for (tg_point p = 0; p < size && tg_graph_is_rectangle(map->graph); p++)
        if (!map->points[p].stone)
            map->points[p].connection = (uint8_t)connection_at(map, p);
    spread(map, TG_BLACK, with_connections, queue);
    spread(map, TG_WHITE, with_connections, queue);
    for (tg_point p = 0; p < size; p++) {
        map->points[p].borders = open[p];
        map->points[p].owner = with_connections[p] > TG_WHITE ? TG_EMPTY : with_connections[p];
    }
    return true;
}

typedef bool membership(tg_map_point here, tg_colour player);

static bool in_group(tg_map_point here, tg_colour player)
{
    return here.live != tg_opponent(player) && here.connection != tg_opponent(player);
}

static bool in_unit(tg_map_point here, tg_colour player)
{
    return here.live == player || (!here.owner && here.connection != tg_opponent(player));
}

static bool in_space(tg_map_point here, tg_colour player)
{
    return here.owner == player && !here.live;
}

/* Labels each point that has an owner with the lowest such point of its connected set. */
static tg_point *label_sets(tg_scoring_map *map, membership *belongs)
{
    int32_t size = map->graph->size;
    tg_point *labels = TG_ARENA_NEW(&map->arena, tg_point, 3 * (size_t)size);
    if (!labels)
        return NULL;
    tg_point *sets = labels + size, *lowest = sets + size;
    for (tg_colour player = TG_BLACK; player <= TG_WHITE; player++) {
        tg_sets_init(sets, size);
        for (tg_point p = 0; p < size; p++)
            TG_EACH_NEIGHBOUR (q, map->graph, p)
                if (q < p && belongs(map->points[p], player) && belongs(map->points[q], player))
                    tg_sets_join(sets, p, q);
        tg_sets_flatten(sets, size);
        for (tg_point p = size - 1; p >= 0; p--)
            if (map->points[p].owner == player)
                lowest[sets[p]] = p;
        for (tg_point p = 0; p < size; p++)
            if (map->points[p].owner == player)
                labels[p] = lowest[sets[p]];
    }
    return labels;
}

bool tg_map_find_groups(tg_scoring_map *map)
{
    if (!mark_owners(map))
        return false;
    map->group = label_sets(map, in_group);
    map->unit = label_sets(map, in_unit);
    map->space = label_sets(map, in_space);
    return map->group && map->unit && map->space;
}
