#include "life/region/surroundings.h"

#include "tactics/tactics.h"

enum {
    STRONG_STEPS = 3,
    STRONG_FREE_POINTS = 11, /* within those steps, given two ways out */
    ROOMY_FREE_POINTS = 18,  /* and without them */
    OPEN_FREE_POINTS = 8,    /* within two steps of a way out */
    MOST_CRAMPED_POINTS = 24
};

static bool find_unconditional(tg_surroundings *surroundings)
{
    tg_unconditional *space = tg_unconditional_new(surroundings->graph);
    for (tg_colour colour = TG_BLACK; space && colour <= TG_WHITE; colour++) {
        const uint8_t *holds = tg_unconditional_find(space, surroundings->position, colour, false);
        for (tg_point point = 0; point < surroundings->graph->size; point++)
            if (holds[point] == TG_HOLD_STONE)
                surroundings->is_unconditional[surroundings->survey->block_of[point]] = true;
            else if (holds[point] != TG_HOLD_NONE)
                surroundings->eye_owner[point] = colour;
    }
    bool is_done = space != NULL;
    tg_unconditional_free(space);
    return is_done;
}

bool tg_surroundings_survey(tg_surroundings *surroundings, const tg_position *position)
{
    *surroundings = (tg_surroundings){.position = position, .graph = position->graph};
    if (tg_position_survey(&surroundings->survey, position, NULL))
        return false;
    int32_t points = surroundings->graph->size, blocks = surroundings->survey->block_count;
    surroundings->is_unconditional = TG_ARENA_NEW(&surroundings->arena, bool, blocks);
    surroundings->is_strong = TG_ARENA_NEW(&surroundings->arena, int8_t, blocks);
    surroundings->eye_owner = TG_ARENA_NEW(&surroundings->arena, uint8_t, points);
    surroundings->queue = TG_ARENA_NEW(&surroundings->arena, tg_point, points);
    surroundings->seen = TG_ARENA_NEW(&surroundings->arena, uint32_t, points);
    return surroundings->is_unconditional && surroundings->is_strong && surroundings->eye_owner &&
           surroundings->queue && surroundings->seen && find_unconditional(surroundings);
}

void tg_surroundings_release(tg_surroundings *surroundings)
{
    tg_survey_free(surroundings->survey);
    tg_arena_release(&surroundings->arena);
}

static void begin_walk(tg_surroundings *surroundings)
{
    surroundings->stamp++;
    surroundings->queued = 0;
}

static void visit(tg_surroundings *surroundings, tg_point point)
{
    if (surroundings->seen[point] != surroundings->stamp) {
        surroundings->seen[point] = surroundings->stamp;
        surroundings->queue[surroundings->queued++] = point;
    }
}

static bool touches(const tg_surroundings *surroundings, tg_point point, tg_colour colour)
{
    TG_EACH_NEIGHBOUR (next, surroundings->graph, point)
        if (tg_surroundings_colour(surroundings, next) == colour)
            return true;
    return false;
}

/* Adds the empty points within some steps of those queued. */
static void spread(tg_surroundings *surroundings, int steps)
{
    for (int32_t head = 0; steps > 0; steps--)
        for (int32_t end = surroundings->queued; head < end; head++)
            TG_EACH_NEIGHBOUR (next, surroundings->graph, surroundings->queue[head])
                if (tg_surroundings_colour(surroundings, next) == TG_EMPTY)
                    visit(surroundings, next);
}

void tg_surroundings_ball(tg_surroundings *surroundings, tg_point centre, int steps)
{
    begin_walk(surroundings);
    visit(surroundings, centre);
    spread(surroundings, steps);
}

static int32_t free_points_queued(const tg_surroundings *surroundings, tg_colour owner)
{
    int32_t count = 0;
    for (int32_t i = 0; i < surroundings->queued; i++)
        count += !touches(surroundings, surroundings->queue[i], tg_opponent(owner));
    return count;
}

bool tg_surroundings_is_strong(tg_surroundings *surroundings, int32_t chain)
{
    if (!surroundings->is_strong[chain]) {
        const tg_block *block = tg_surroundings_block(surroundings, chain);
        int32_t ways_out = 0;
        for (int32_t i = 0; i < block->liberty_count && ways_out < 2; i++) {
            tg_surroundings_ball(surroundings, block->liberties[i], 2);
            ways_out += free_points_queued(surroundings, block->colour) >= OPEN_FREE_POINTS;
        }
        begin_walk(surroundings);
        for (int32_t i = 0; i < block->liberty_count; i++)
            visit(surroundings, block->liberties[i]);
        spread(surroundings, STRONG_STEPS - 1);
        int32_t free_points = free_points_queued(surroundings, block->colour);
        bool is_strong = surroundings->is_unconditional[chain] ||
                         free_points >= ROOMY_FREE_POINTS ||
                         (free_points >= STRONG_FREE_POINTS && ways_out >= 2);
        surroundings->is_strong[chain] = is_strong ? 1 : -1;
    }
    return surroundings->is_strong[chain] > 0;
}

bool tg_surroundings_is_cramped(tg_surroundings *surroundings, int32_t chain, int32_t most_free)
{
    const tg_block *block = tg_surroundings_block(surroundings, chain);
    tg_colour own = block->colour, other = tg_opponent(own);
    int32_t free_points = 0, empty_points = 0;
    begin_walk(surroundings);
    visit(surroundings, block->points[0]);
    for (int32_t head = 0; head < surroundings->queued; head++) {
        tg_point point = surroundings->queue[head];
        bool is_stone = tg_surroundings_colour(surroundings, point) == own;
        bool is_free = !is_stone && !touches(surroundings, point, other);
        free_points += is_free;
        empty_points += !is_stone;
        if (free_points > most_free || empty_points > MOST_CRAMPED_POINTS ||
            (is_stone && surroundings->is_unconditional[surroundings->survey->block_of[point]]))
            return false;
        TG_EACH_NEIGHBOUR (next, surroundings->graph, point) {
            tg_colour colour = tg_surroundings_colour(surroundings, next);
            if (colour == own || (colour == TG_EMPTY && (is_stone || is_free)))
                visit(surroundings, next);
        }
    }
    return true;
}

void tg_surroundings_measure(tg_surroundings *surroundings, uint8_t *distance, int limit)
{
    begin_walk(surroundings);
    for (tg_point point = 0; point < surroundings->graph->size; point++)
        if (distance[point] == 0)
            visit(surroundings, point);
    for (int32_t head = 0; head < surroundings->queued; head++) {
        tg_point point = surroundings->queue[head];
        if (distance[point] >= limit)
            break;
        TG_EACH_NEIGHBOUR (next, surroundings->graph, point) {
            if (tg_surroundings_colour(surroundings, next) == TG_EMPTY &&
                distance[next] == TG_FAR) {
                distance[next] = distance[point] + 1;
                visit(surroundings, next);
            }
        }
    }
}
