#include "life/terrain.h"

#include "tactics/tactics.h"

enum {
    STRONG_STEPS = 3,
    STRONG_FREE_POINTS = 11, /* within those steps, given two ways out */
    ROOMY_FREE_POINTS = 18,  /* and without them */
    OPEN_FREE_POINTS = 8,    /* within two steps of a way out */
    MOST_CRAMPED_POINTS = 24
};

static bool find_unconditional(tg_terrain *terrain)
{
    tg_unconditional *space = tg_unconditional_new(terrain->graph);
    for (tg_colour colour = TG_BLACK; space && colour <= TG_WHITE; colour++) {
        const uint8_t *holds = tg_unconditional_find(space, terrain->position, colour, false);
        for (tg_point point = 0; point < terrain->graph->size; point++)
            if (holds[point] == TG_HOLD_STONE)
                terrain->is_unconditional[terrain->survey->block_of[point]] = true;
            else if (holds[point] != TG_HOLD_NONE)
                terrain->keeper[point] = colour;
    }
    bool is_done = space != NULL;
    tg_unconditional_free(space);
    return is_done;
}

bool tg_terrain_survey(tg_terrain *terrain, const tg_position *position)
{
    *terrain = (tg_terrain){.position = position, .graph = position->graph};
    if (tg_position_survey(&terrain->survey, position, NULL))
        return false;
    int32_t points = terrain->graph->size, blocks = terrain->survey->block_count;
    terrain->is_unconditional = TG_ARENA_NEW(&terrain->arena, bool, blocks);
    terrain->is_strong = TG_ARENA_NEW(&terrain->arena, int8_t, blocks);
    terrain->keeper = TG_ARENA_NEW(&terrain->arena, uint8_t, points);
    terrain->queue = TG_ARENA_NEW(&terrain->arena, tg_point, points);
    terrain->seen = TG_ARENA_NEW(&terrain->arena, uint32_t, points);
    return terrain->is_unconditional && terrain->is_strong && terrain->keeper && terrain->queue &&
           terrain->seen && find_unconditional(terrain);
}

void tg_terrain_release(tg_terrain *terrain)
{
    tg_survey_free(terrain->survey);
    tg_arena_release(&terrain->arena);
}

static void begin_walk(tg_terrain *terrain)
{
    terrain->stamp++;
    terrain->queued = 0;
}

static void visit(tg_terrain *terrain, tg_point point)
{
    if (terrain->seen[point] != terrain->stamp) {
        terrain->seen[point] = terrain->stamp;
        terrain->queue[terrain->queued++] = point;
    }
}

static bool touches(const tg_terrain *terrain, tg_point point, tg_colour colour)
{
    TG_EACH_NEIGHBOUR (next, terrain->graph, point)
        if (tg_terrain_colour(terrain, next) == colour)
            return true;
    return false;
}

/* Adds the empty points within some steps of those queued. */
static void spread(tg_terrain *terrain, int steps)
{
    for (int32_t head = 0; steps > 0; steps--)
        for (int32_t end = terrain->queued; head < end; head++)
            TG_EACH_NEIGHBOUR (next, terrain->graph, terrain->queue[head])
                if (tg_terrain_colour(terrain, next) == TG_EMPTY)
                    visit(terrain, next);
}

void tg_terrain_ball(tg_terrain *terrain, tg_point centre, int steps)
{
    begin_walk(terrain);
    visit(terrain, centre);
    spread(terrain, steps);
}

static int32_t free_points_queued(const tg_terrain *terrain, tg_colour owner)
{
    int32_t count = 0;
    for (int32_t i = 0; i < terrain->queued; i++)
        count += !touches(terrain, terrain->queue[i], tg_opponent(owner));
    return count;
}

bool tg_terrain_is_strong(tg_terrain *terrain, int32_t chain)
{
    if (!terrain->is_strong[chain]) {
        const tg_block *block = tg_terrain_block(terrain, chain);
        int32_t ways_out = 0;
        for (int32_t i = 0; i < block->liberty_count && ways_out < 2; i++) {
            tg_terrain_ball(terrain, block->liberties[i], 2);
            ways_out += free_points_queued(terrain, block->colour) >= OPEN_FREE_POINTS;
        }
        begin_walk(terrain);
        for (int32_t i = 0; i < block->liberty_count; i++)
            visit(terrain, block->liberties[i]);
        spread(terrain, STRONG_STEPS - 1);
        int32_t free_points = free_points_queued(terrain, block->colour);
        bool is_strong = terrain->is_unconditional[chain] || free_points >= ROOMY_FREE_POINTS ||
                         (free_points >= STRONG_FREE_POINTS && ways_out >= 2);
        terrain->is_strong[chain] = is_strong ? 1 : -1;
    }
    return terrain->is_strong[chain] > 0;
}

bool tg_terrain_is_cramped(tg_terrain *terrain, int32_t chain, int32_t most_free)
{
    const tg_block *block = tg_terrain_block(terrain, chain);
    tg_colour own = block->colour, other = tg_opponent(own);
    int32_t free_points = 0, empty_points = 0;
    begin_walk(terrain);
    visit(terrain, block->points[0]);
    for (int32_t head = 0; head < terrain->queued; head++) {
        tg_point point = terrain->queue[head];
        bool is_stone = tg_terrain_colour(terrain, point) == own;
        bool is_free = !is_stone && !touches(terrain, point, other);
        free_points += is_free;
        empty_points += !is_stone;
        if (free_points > most_free || empty_points > MOST_CRAMPED_POINTS ||
            (is_stone && terrain->is_unconditional[terrain->survey->block_of[point]]))
            return false;
        TG_EACH_NEIGHBOUR (next, terrain->graph, point) {
            tg_colour colour = tg_terrain_colour(terrain, next);
            if (colour == own || (colour == TG_EMPTY && (is_stone || is_free)))
                visit(terrain, next);
        }
    }
    return true;
}

void tg_terrain_measure(tg_terrain *terrain, uint8_t *distance, int limit)
{
    begin_walk(terrain);
    for (tg_point point = 0; point < terrain->graph->size; point++)
        if (distance[point] == 0)
            visit(terrain, point);
    for (int32_t head = 0; head < terrain->queued; head++) {
        tg_point point = terrain->queue[head];
        if (distance[point] >= limit)
            break;
        TG_EACH_NEIGHBOUR (next, terrain->graph, point) {
            if (tg_terrain_colour(terrain, next) == TG_EMPTY && distance[next] == TG_FAR) {
                distance[next] = distance[point] + 1;
                visit(terrain, next);
            }
        }
    }
}
