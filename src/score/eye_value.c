/* Step 3: how many eyes an eye space is worth: 0, 1 or 2.
 *
 * This is judged by shape, without reading. The players have called the group alive, so the only
 * question is whether it lives by its own eyes or in seki, and doubt goes to the owner. */
#include "score/scoring_map.h"

enum {
    HOPELESS = 1000,  /* moves needed to wall off a point next to an opposing stone that stays */
    LARGE_SPACE = 400 /* more real points than this make two eyes, whatever their shape */
};

/* A set of points is those whose mark has its bit. */
enum {
    REAL = 1,       /* the points of the space that are not false */
    DEAD_SHAPE = 2, /* the shape that capturing the dead stones would leave */
    SEEN = 4
};

typedef struct eye {
    const tg_scoring_map *map;
    tg_colour owner, opponent;
    const tg_point *points; /* the real ones */
    int32_t size;
    int32_t throw_ins; /* opposing stones on its false points */
    uint8_t *marks;    /* by point */
    int32_t *cost;     /* by point: the owner's moves needed to make it an eye */
    tg_point *queue;
} eye;

static tg_colour stone_at(const eye *e, tg_point point)
{
    return e->map->points[point].stone;
}

static int32_t neighbours_in(const eye *e, tg_point point, uint8_t set)
{
    int32_t count = 0;
    TG_EACH_NEIGHBOUR (q, e->map->graph, point)
        count += (e->marks[q] & set) != 0;
    return count;
}

static int32_t false_neighbours(const eye *e, tg_point point, tg_colour stone)
{
    int32_t count = 0;
    TG_EACH_NEIGHBOUR (q, e->map->graph, point)
        count += e->map->points[q].is_false && stone_at(e, q) == stone;
    return count;
}

/* Whether the owner's stone would have a liberty or a friend here, or capture. */
static bool is_playable(const eye *e, tg_point point)
{
    if (stone_at(e, point) != TG_EMPTY)
        return false;
    TG_EACH_NEIGHBOUR (q, e->map->graph, point)
        if (stone_at(e, q) != e->opponent || tg_position_liberties(e->map->position, q, NULL) <= 1)
            return true;
    return false;
}

/* What one neighbour adds to the cost of making a point an eye. */
static int32_t cost_of_neighbour(const eye *e, tg_point q)
{
    bool is_real = e->marks[q] & REAL;
    if (stone_at(e, q) == TG_EMPTY)
        return !is_real || false_neighbours(e, q, e->opponent) > 0;
    if (stone_at(e, q) != e->opponent)
        return 0;
    if (!is_real)
        return e->map->points[q].is_false ? HOPELESS : 0;
    /* A stone inside that has, or cannot be denied, a link to a false point makes the eye false. */
    int32_t open_links = false_neighbours(e, q, TG_EMPTY);
    return open_links >= 2 || false_neighbours(e, q, e->opponent) > 0 ? HOPELESS : open_links;
}

typedef struct pieces {
    int32_t count;
    int32_t with_one, with_two; /* those with that many cheap points, or more */
} pieces;

/* The connected pieces of a set when up to two points are taken out of it. */
static pieces split(const eye *e, uint8_t set, tg_point a, tg_point b, int32_t cheap_cost)
{
    pieces found = {0};
    for (int32_t i = 0; i < e->size; i++) {
        tg_point p = e->points[i];
        e->marks[p] = (uint8_t)((e->marks[p] & ~SEEN) | (p == a || p == b ? SEEN : 0));
    }
    for (int32_t i = 0; i < e->size; i++) {
        if ((e->marks[e->points[i]] & (set | SEEN)) != set)
            continue;
        int32_t count = 1, cheap = 0;
        e->queue[0] = e->points[i];
        e->marks[e->points[i]] |= SEEN;
        for (int32_t next = 0; next < count; next++) {
            cheap += e->cost[e->queue[next]] <= cheap_cost;
            TG_EACH_NEIGHBOUR (q, e->map->graph, e->queue[next])
                if ((e->marks[q] & (set | SEEN)) == set) {
                    e->marks[q] |= SEEN;
                    e->queue[count++] = q;
                }
        }
        found.count++;
        found.with_one += cheap >= 1;
        found.with_two += cheap >= 2;
    }
    return found;
}

/* The eyes that a space has by its size alone. */
static int value_by_size(const eye *e)
{
    int32_t dead = 0, sound = 0, roomy = 0;
    bool can_make_one = false;
    for (int32_t i = 0; i < e->size; i++) {
        tg_point p = e->points[i];
        int32_t inner_lines = neighbours_in(e, p, REAL), cost = e->cost[p];
        bool is_dead = stone_at(e, p) == e->opponent;
        dead += is_dead;
        sound += 1 - (cost >= 1) - (cost >= 2) - (is_dead && inner_lines >= 2);
        if (stone_at(e, p) == TG_EMPTY)
            roomy += (inner_lines >= 3) + (inner_lines >= 4);
        can_make_one |= cost <= 1;
    }
    if (dead >= 8 || sound >= 6 || roomy >= 6)
        return 2;
    return can_make_one || dead >= 5;
}

/* A point with three neighbours in the space, which the owner can make an eye in one move. */
static bool is_hub(const eye *e, tg_point point)
{
    return e->cost[point] <= 1 && neighbours_in(e, point, REAL) >= 3;
}

static int32_t empty_real_neighbours(const eye *e, tg_point point)
{
    int32_t count = 0;
    TG_EACH_NEIGHBOUR (q, e->map->graph, point)
        count += (e->marks[q] & REAL) && stone_at(e, q) == TG_EMPTY;
    return count;
}

/* Whether two neighbouring hubs, as in a rectangular six, cut the space into two eyes. */
static bool splits_at_pair(const eye *e, tg_point first)
{
    const tg_graph *graph = e->map->graph;
    bool on_edge = tg_graph_is_rectangle(graph) && tg_graph_degree(graph, first) < 4;
    if (on_edge || !is_hub(e, first))
        return false;
    TG_EACH_NEIGHBOUR (second, graph, first) {
        bool is_empty = stone_at(e, second) == TG_EMPTY;
        if (!(e->marks[second] & REAL) || !is_hub(e, second) ||
            (!is_empty && empty_real_neighbours(e, second) <= 1))
            continue;
        pieces parts = split(e, REAL, first, second, 0);
        if (parts.with_one >= 2 && parts.with_two >= (is_empty ? 1 : 2))
            return true;
    }
    return false;
}

/* The value that the owner gets by playing at a narrow place. */
static int value_by_splitting(const eye *e)
{
    int value = 0;
    for (int32_t i = 0; i < e->size && value < 2; i++) {
        tg_point p = e->points[i];
        if (!is_playable(e, p))
            continue;
        /* Next to a single throw-in, this very play is the move that its neighbours need. */
        pieces parts = split(e, REAL, p, TG_NO_POINT, false_neighbours(e, p, e->opponent) == 1);
        if (parts.count >= 2 && value < parts.with_one)
            value = parts.with_one;
        if (splits_at_pair(e, p))
            value = 2;
    }
    return value;
}

static bool dead_shape_lives(const eye *e)
{
    int32_t parts = split(e, DEAD_SHAPE, TG_NO_POINT, TG_NO_POINT, 0).count, size = 0, vital = 0;
    for (int32_t i = 0; i < e->size; i++) {
        tg_point p = e->points[i];
        if (!(e->marks[p] & DEAD_SHAPE))
            continue;
        size++;
        vital += neighbours_in(e, p, DEAD_SHAPE) >= 3 ||
                 split(e, DEAD_SHAPE, p, TG_NO_POINT, 0).count > parts;
    }
    /* Two vital points are miai, and from seven points on one is enough. */
    return parts - e->throw_ins + (vital + (size >= 7)) / 2 >= 2;
}

/* Whether taking the dead stones leaves a living shape, and no nakade. The opponent may first add
 * the points where the owner cannot play: all of them, or all but one. */
static bool lives_by_capturing(const eye *e)
{
    bool any_dead = false;
    for (int32_t i = 0; i < e->size; i++) {
        any_dead |= stone_at(e, e->points[i]) == e->opponent;
        if (!is_playable(e, e->points[i]))
            e->marks[e->points[i]] |= DEAD_SHAPE;
    }
    bool lives = any_dead && dead_shape_lives(e);
    for (int32_t i = 0; i < e->size && lives; i++) {
        tg_point p = e->points[i];
        if (!(e->marks[p] & DEAD_SHAPE) || stone_at(e, p) == e->opponent)
            continue;
        e->marks[p] ^= DEAD_SHAPE;
        lives = dead_shape_lives(e);
        e->marks[p] ^= DEAD_SHAPE;
    }
    return lives;
}

static uint8_t value_of(const eye *e)
{
    if (e->size > LARGE_SPACE)
        return 2;
    for (int32_t i = 0; i < e->size; i++)
        e->marks[e->points[i]] = REAL;
    for (int32_t i = 0; i < e->size; i++)
        TG_EACH_NEIGHBOUR (q, e->map->graph, e->points[i])
            e->cost[e->points[i]] += cost_of_neighbour(e, q);
    int value = value_by_size(e);
    if (value < 2) {
        int by_splitting = value_by_splitting(e);
        value = by_splitting >= 2 || lives_by_capturing(e) ? 2 : value | by_splitting;
    }
    for (int32_t i = 0; i < e->size; i++)
        e->marks[e->points[i]] = 0;
    return (uint8_t)value;
}

bool tg_map_value_eyes(tg_scoring_map *map)
{
    int32_t size = map->graph->size;
    tg_arena *arena = &map->arena;
    tg_point *next = TG_ARENA_NEW(arena, tg_point, size); /* in the same space; 0 ends the list */
    tg_point *points = TG_ARENA_NEW(arena, tg_point, size);
    eye e = {.map = map,
             .points = points,
             .marks = TG_ARENA_NEW(arena, uint8_t, size),
             .cost = TG_ARENA_NEW(arena, int32_t, size),
             .queue = TG_ARENA_NEW(arena, tg_point, size)};
    if (!next || !points || !e.marks || !e.cost || !e.queue)
        return false;
    for (tg_point p = size - 1; p >= 0; p--) {
        if (!tg_in_eye_space(map, p))
            continue;
        tg_point label = map->space[p];
        if (p != label) {
            next[p] = next[label];
            next[label] = p;
            continue;
        }
        e.owner = map->points[p].owner;
        e.opponent = tg_opponent(e.owner);
        e.size = e.throw_ins = 0;
        tg_point q = p;
        do {
            if (!map->points[q].is_false)
                points[e.size++] = q;
            else
                e.throw_ins += map->points[q].stone == e.opponent;
        } while ((q = next[q]));
        tg_map_point *group = &map->points[map->group[p]];
        map->points[p].eye_value = value_of(&e);
        group->eyes = TG_MIN(2, group->eyes + map->points[p].eye_value);
    }
    return true;
}
