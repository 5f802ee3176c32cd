/* Placing a free handicap: on the customary points while they last, then as far as can be from the
 * stones so far and from the edge. */
#include "engine/engine.h"

enum {
    BEST_LINE = 2, /* counted from 0: nearer the edge than this, a stone does little */
    COST_OF_A_LINE = 4
};

static bool is_available(tg_engine *engine, tg_point point)
{
    return engine->is_wanted[point] &&
           tg_game_try(engine->game, TG_BLACK, point).reason == TG_LEGAL;
}

static tg_point customary_point(tg_engine *engine)
{
    const tg_game *game = engine->game;
    int32_t limit = tg_fixed_handicap_limit(engine->graph);
    int32_t count = TG_MIN(game->handicap, limit);
    tg_point points[TG_MAX_FIXED_HANDICAP];
    if (tg_fixed_handicap(points, engine->graph, count, game->rules.handicap_order, NULL))
        return TG_NO_POINT;
    for (int32_t i = 0; i < count; i++)
        if (is_available(engine, points[i]))
            return points[i];
    return TG_NO_POINT;
}

static bool holds_stone(const tg_position *position, tg_point point)
{
    return position->colour[point] != TG_EMPTY;
}

static bool is_on_edge(const tg_position *position, tg_point point)
{
    return tg_graph_degree(position->graph, point) < position->graph->max_degree;
}

/* The distance of each point from the nearest start; the size of the board if there is none. */
static void find_distances(int32_t *distance, tg_point *queue, const tg_position *position,
                           bool (*is_start)(const tg_position *, tg_point))
{
    int32_t size = position->graph->size, count = 0;
    for (tg_point p = 0; p < size; p++) {
        distance[p] = is_start(position, p) ? 0 : size;
        if (distance[p] == 0)
            queue[count++] = p;
    }
    for (int32_t i = 0; i < count; i++)
        TG_EACH_NEIGHBOUR (q, position->graph, queue[i])
            if (distance[q] == size) {
                distance[q] = distance[queue[i]] + 1;
                queue[count++] = q;
            }
}

static tg_point widest_point(tg_engine *engine, int32_t *from_stone, int32_t *from_edge)
{
    find_distances(from_stone, engine->points, engine->game->position, holds_stone);
    find_distances(from_edge, engine->points, engine->game->position, is_on_edge);
    tg_point best = TG_PASS;
    int32_t most = INT32_MIN;
    for (tg_point p = 0; p < engine->graph->size; p++) {
        int32_t too_low = from_edge[p] < BEST_LINE ? BEST_LINE - from_edge[p] : 0;
        int32_t merit = from_stone[p] - COST_OF_A_LINE * too_low;
        if (merit > most && is_available(engine, p)) {
            most = merit;
            best = p;
        }
    }
    return best;
}

bool tg_handicap_next(tg_point *out, tg_engine *engine)
{
    *out = customary_point(engine);
    if (*out != TG_NO_POINT)
        return true;
    int32_t *distances = TG_NEW(int32_t, 2 * engine->graph->size);
    if (!distances)
        return false;
    *out = widest_point(engine, distances, distances + engine->graph->size);
    tg_free(distances);
    return true;
}
