/* An area is chosen in five steps, each of which takes what still fits.
 *
 *   1. The group: the target, the friends near it, and the weak opposing chains among them.
 *   2. Its space: the points that are not much nearer to the opponent's walls than to it.
 *   3. Pockets that would otherwise pass for the outside.
 *   4. Chains that now have all their liberties in the area, or too few off it.
 *   5. The chains beside it that the plan takes in.
 *
 * A chain is in the area with all its liberties, or not at all. */
#include "life/region/area_parts.h"

#include <string.h>

typedef struct tg_width {
    int depth;          /* the most steps from the group */
    int slack;          /* how many more steps than from the opponent's walls */
    int weak_liberties; /* an opposing chain with no more than this may be captured */
    int cramp;          /* and so may one with no more free points than this */
    int chase;          /* a chain with no more liberties than this has room to be chased in */
    int frail; /* a wall with no more liberties outside the area than this may be no wall */
} tg_width;

static const tg_width WIDTHS[TG_WIDTH_COUNT] = {{2, 0, 2, 3, 0, 0},
                                                {3, 1, 2, 5, 1, 0},
                                                {4, 2, 3, 6, 2, 1},
                                                {5, 3, 3, 8, 2, 2},
                                                {7, 5, 4, WIDEST_CRAMP, 3, 3}};

enum {
    LARGE_CHAIN = 20,
    DOUBTED_STEPS = 4, /* enough to be chased to the edge in */
    LARGEST_DAME = 3,
    LARGEST_POCKET = 10,
    OPEN_POINTS = 10
};

bool tg_chooser_start(tg_area_chooser *chooser, const tg_position *position, tg_topic topic,
                      tg_point stone, tg_point rival)
{
    *chooser = (tg_area_chooser){.topic = topic, .targets = {-1, -1}};
    if (!tg_surroundings_survey(&chooser->surroundings, position))
        return false;
    const tg_survey *survey = chooser->surroundings.survey;
    int side = tg_side_of(position->colour[stone]);
    chooser->targets[side] = survey->block_of[stone];
    if (rival != TG_NO_POINT)
        chooser->targets[!side] = survey->block_of[rival];

    tg_arena *arena = &chooser->surroundings.arena;
    size_t points = position->graph->size;
    chooser->area = tg_arena_take(arena, sizeof(tg_search_area));
    chooser->roles = tg_arena_take(arena, survey->block_count);
    chooser->site_of = tg_arena_take(arena, 4 * points);
    chooser->rank = TG_ARENA_NEW(arena, uint16_t, points);
    chooser->is_living_wall = TG_ARENA_NEW(arena, bool, points);
    if (!chooser->rank || !chooser->is_living_wall || !chooser->area || !chooser->roles ||
        !chooser->site_of)
        return false;
    chooser->from_group = chooser->site_of + points;
    chooser->from_walls[0] = chooser->site_of + 2 * points;
    chooser->from_walls[1] = chooser->site_of + 3 * points;
    return true;
}

void tg_chooser_release(tg_area_chooser *chooser)
{
    tg_surroundings_release(&chooser->surroundings);
}

static void add_point(tg_area_chooser *chooser, tg_point point)
{
    tg_search_area *area = chooser->area;
    if (!is_in_area(chooser, point) && area->size < TG_MAX_SITES) {
        chooser->site_of[point] = area->size;
        area->points[area->size++] = point;
    }
}

static bool add_chain(tg_area_chooser *chooser, int32_t chain, role as)
{
    const tg_block *stones = block(chooser, chain);
    bool is_target = chain == chooser->targets[tg_side_of(stones->colour)];
    int32_t needed = is_target ? 1 : stones->size;
    for (int32_t i = 0; i < stones->liberty_count; i++)
        needed += !is_in_area(chooser, stones->liberties[i]);
    if (chooser->roles[chain] != OUTSIDE || needed > TG_MAX_SITES - chooser->area->size)
        return false;
    for (int32_t i = 0; i < stones->size; i++) {
        if (i > 0 && is_target)
            chooser->site_of[stones->points[i]] = chooser->site_of[stones->points[0]];
        add_point(chooser, stones->points[i]);
    }
    for (int32_t i = 0; i < stones->liberty_count; i++)
        add_point(chooser, stones->liberties[i]);
    chooser->roles[chain] = as;
    chooser->chains[chooser->chain_count++] = chain;
    return true;
}

static void add_queued_space(tg_area_chooser *chooser)
{
    for (int32_t i = 0; i < chooser->surroundings.queued; i++)
        if (colour_at(chooser, chooser->surroundings.queue[i]) == TG_EMPTY)
            add_point(chooser, chooser->surroundings.queue[i]);
}

static void add_enclosure_to_chase(tg_area_chooser *chooser, const tg_block *stones)
{
    for (int32_t i = 0; i < stones->liberty_count && stones->liberty_count <= chooser->width->chase;
         i++) {
        tg_surroundings_ball(&chooser->surroundings, stones->liberties[i], 1);
        add_queued_space(chooser);
    }
}

static void add_weak(tg_area_chooser *chooser, int32_t chain)
{
    if (add_chain(chooser, chain, WEAK))
        add_enclosure_to_chase(chooser, block(chooser, chain));
}

/* Decides about a chain that is some steps, 0 if it touches, from one in the area. */
static void consider(tg_area_chooser *chooser, int32_t chain, int32_t from, int steps)
{
    tg_surroundings *surroundings = &chooser->surroundings;
    const tg_block *stones = block(chooser, chain);
    role source = chooser->roles[from];
    bool is_friend = stones->colour == block(chooser, from)->colour;
    if (chooser->roles[chain] != OUTSIDE || surroundings->is_unconditional[chain])
        return;
    if (source == MEMBER && is_friend) {
        if (!tg_surroundings_is_strong(surroundings, chain))
            add_chain(chooser, chain, MEMBER);
        else if (stones->liberty_count <= 2)
            add_weak(chooser, chain);
    } else if ((source == MEMBER || steps <= is_friend) &&
               tg_surroundings_is_cramped(surroundings, chain, chooser->width->cramp)) {
        if (add_chain(chooser, chain, CRAMPED)) {
            add_queued_space(chooser);
            add_enclosure_to_chase(chooser, stones);
        }
    } else if (stones->liberty_count <= chooser->width->weak_liberties - steps - (source == WEAK)) {
        add_weak(chooser, chain);
    }
}

static void consider_beside(tg_area_chooser *chooser, tg_point point, int32_t from, int steps)
{
    TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, point)
        if (colour_at(chooser, next) != TG_EMPTY)
            consider(chooser, chain_at(chooser, next), from, steps);
}

static void gather_group(tg_area_chooser *chooser)
{
    for (int32_t done = 0; done < chooser->chain_count; done++) {
        int32_t chain = chooser->chains[done];
        const tg_block *stones = block(chooser, chain);
        for (int32_t i = 0; i < stones->size; i++)
            consider_beside(chooser, stones->points[i], chain, 0);
        for (int32_t i = 0; i < stones->liberty_count; i++)
            consider_beside(chooser, stones->liberties[i], chain, 1);
        for (int32_t i = 0; i < stones->liberty_count && chooser->roles[chain] == MEMBER; i++)
            TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, stones->liberties[i])
                if (colour_at(chooser, next) == TG_EMPTY)
                    consider_beside(chooser, next, chain, 2);
    }
}

static void measure_from_walls(tg_area_chooser *chooser, int side)
{
    uint8_t *distance = chooser->from_walls[side];
    for (tg_point point = 0; point < chooser->surroundings.graph->size; point++) {
        bool is_own = colour_at(chooser, point) == tg_colour_of(side);
        role as = is_own ? chooser->roles[chain_at(chooser, point)] : OUTSIDE;
        distance[point] = is_own && as != MEMBER && as != CRAMPED ? 0 : TG_FAR;
    }
    tg_surroundings_measure(&chooser->surroundings, distance, chooser->width->depth + 2);
}

bool tg_chooser_is_open(tg_area_chooser *chooser, tg_point point, int side)
{
    const uint8_t *from_opponent = chooser->from_walls[!side];
    int count = 0;
    if (from_opponent[point] < 2)
        return false;
    tg_surroundings_ball(&chooser->surroundings, point, 2);
    for (int32_t i = 0; i < chooser->surroundings.queued; i++)
        count += from_opponent[chooser->surroundings.queue[i]] >= 2;
    return count >= OPEN_POINTS;
}

static void add_space(tg_area_chooser *chooser, int side)
{
    tg_surroundings *surroundings = &chooser->surroundings;
    const tg_width *width = chooser->width;
    for (tg_point point = 0; point < surroundings->graph->size; point++) {
        bool is_member = colour_at(chooser, point) == tg_colour_of(side) &&
                         chooser->roles[chain_at(chooser, point)] == MEMBER;
        chooser->from_group[point] = is_member ? 0 : TG_FAR;
    }
    tg_surroundings_measure(surroundings, chooser->from_group, width->depth);

    tg_point near[4 * TG_MAX_SITES];
    int count = 0;
    for (int32_t i = 0; i < surroundings->queued && count < TG_COUNT_OF(near); i++)
        if (!is_in_area(chooser, surroundings->queue[i]))
            near[count++] = surroundings->queue[i];
    for (int i = 0; i < count; i++) {
        int steps = chooser->from_group[near[i]];
        bool is_linked = false;
        TG_EACH_NEIGHBOUR (next, surroundings->graph, near[i])
            is_linked |= is_in_area(chooser, next);
        if (is_linked && steps - chooser->from_walls[!side][near[i]] <= width->slack &&
            steps - chooser->from_walls[side][near[i]] <= width->slack &&
            (steps <= width->slack || !tg_chooser_is_open(chooser, near[i], side)))
            add_point(chooser, near[i]);
    }
}

/* Adds the empty points outside the area that are connected to this one, if they are few. */
static void add_pocket(tg_area_chooser *chooser, tg_point start)
{
    tg_point pocket[LARGEST_POCKET] = {start};
    int size = 1, most = LARGEST_POCKET;
    for (int head = 0; head < size; head++) {
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, pocket[head]) {
            int known = 0;
            while (known < size && pocket[known] != next)
                known++;
            if (is_in_area(chooser, next) || known < size)
                continue;
            if (colour_at(chooser, next) != TG_EMPTY)
                most = LARGEST_DAME * (chooser->width->slack > 0);
            else if (size == LARGEST_POCKET)
                return;
            else
                pocket[size++] = next;
        }
    }
    for (int i = 0; i < size && size <= most; i++)
        add_point(chooser, pocket[i]);
}

static void add_pockets(tg_area_chooser *chooser)
{
    for (int site = 0; site < chooser->area->size; site++)
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, chooser->area->points[site])
            if (colour_at(chooser, next) == TG_EMPTY && !is_in_area(chooser, next))
                add_pocket(chooser, next);
}

static void add_frail_chains(tg_area_chooser *chooser)
{
    int first_size = chooser->area->size;
    for (int site = 0; site < chooser->area->size; site++) {
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, chooser->area->points[site]) {
            int32_t chain = chain_at(chooser, next);
            if (colour_at(chooser, next) == TG_EMPTY ||
                chooser->surroundings.is_unconditional[chain])
                continue;
            const tg_block *stones = block(chooser, chain);
            int32_t outside = tg_chooser_liberties_outside(chooser, stones);
            if (outside == 0 || (site < first_size && outside <= chooser->width->frail &&
                                 !tg_chooser_is_sturdy(chooser, stones)))
                add_chain(chooser, chain, WEAK);
        }
    }
}

static void add_room_to_run(tg_area_chooser *chooser, const tg_block *stones, int steps)
{
    for (int32_t i = 0; i < stones->liberty_count; i++) {
        tg_surroundings_ball(&chooser->surroundings, stones->liberties[i], steps);
        add_queued_space(chooser);
    }
}

/* The chains beside the area that have too few liberties outside it. They get room to run, and so
 * do the weak ones that were there already, which would otherwise be safe by one step. */
static void take_in_chains(tg_area_chooser *chooser)
{
    int first_size = chooser->area->size, below = chooser->plan.taken_in_below;
    for (tg_point point = 0; point < chooser->surroundings.graph->size && below; point++) {
        if (chooser->site_of[point] >= first_size)
            continue;
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, point) {
            int32_t chain = chain_at(chooser, next);
            const tg_block *stones = block(chooser, chain);
            if (stones->colour != TG_EMPTY && !chooser->surroundings.is_unconditional[chain] &&
                tg_chooser_liberties_outside(chooser, stones) < below)
                add_chain(chooser, chain, WEAK);
        }
    }
    for (int32_t i = 0; i < chooser->chain_count && below; i++)
        if (chooser->roles[chooser->chains[i]] == WEAK)
            add_room_to_run(chooser, block(chooser, chooser->chains[i]), 1);
}

/* Whether a chain some steps from a chased one might be captured in the chase. A large one would
 * crowd out all else, so it must be in more danger. */
static bool is_within_reach(const tg_area_chooser *chooser, int32_t chain, int step)
{
    const tg_block *stones = block(chooser, chain);
    int32_t chased = block(chooser, chooser->chains[0])->liberty_count;
    int32_t safe = SAFE_LIBERTIES + (step > 1 ? -2 : step == 0 && chased > 2 ? chased - 2 : 0);
    if (stones->size > LARGE_CHAIN)
        safe = step == 0 ? chased + 1 : 3;
    return !chooser->surroundings.is_unconditional[chain] && stones->liberty_count < safe;
}

/* For the capture of one chain: everything near it, nearest first, but for very safe chains. */
static void add_surroundings(tg_area_chooser *chooser)
{
    const tg_block *target = block(chooser, chooser->chains[0]);
    for (int step = 0, done = 0; step < chooser->width->depth; step++) {
        for (int end = step ? chooser->area->size : 1; done < end; done++) {
            for (int32_t i = 0; i < (done ? 1 : target->size); i++) {
                tg_point point = done ? chooser->area->points[done] : target->points[i];
                TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, point) {
                    int32_t chain = chain_at(chooser, next);
                    if (colour_at(chooser, next) == TG_EMPTY)
                        add_point(chooser, next);
                    else if (is_within_reach(chooser, chain, step))
                        add_chain(chooser, chain, WEAK);
                }
            }
        }
    }
}

/* For a ladder: its moves, the stones that they join, and a liberty beside each. */
static void add_line(tg_area_chooser *chooser)
{
    const tg_area_plan *plan = &chooser->plan;
    for (int32_t i = 0; i < plan->line_length; i++)
        if (colour_at(chooser, plan->line[i]) == TG_EMPTY)
            add_point(chooser, plan->line[i]);
    for (int site = 0, end = chooser->area->size; site < end; site++) {
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, chooser->area->points[site]) {
            int32_t chain = chain_at(chooser, next);
            if (colour_at(chooser, next) == TG_EMPTY)
                add_point(chooser, next);
            else if (chooser->targets[tg_side_of(colour_at(chooser, next))] >= 0)
                add_chain(chooser, chain, WEAK);
        }
    }
}

/* A point keeps its site in a wider area, so that what was learnt about it still serves. */
static void number_sites(tg_area_chooser *chooser)
{
    tg_search_area *area = chooser->area;
    tg_point points[TG_MAX_SITES];
    uint8_t moved_to[TG_NO_SITE + 1] = {[TG_NO_SITE] = TG_NO_SITE};
    for (int site = 0; site < area->size; site++) {
        points[site] = area->points[site];
        if (!chooser->rank[points[site]])
            chooser->rank[points[site]] = ++chooser->ranked;
    }
    for (int site = 0, size = area->size; site < size; site++) {
        for (int other = 0; other < size; other++)
            moved_to[site] += chooser->rank[points[other]] < chooser->rank[points[site]];
        area->points[moved_to[site]] = points[site];
    }
    for (tg_point point = 0; point < chooser->surroundings.graph->size; point++)
        chooser->site_of[point] = moved_to[chooser->site_of[point]];
}

bool tg_chooser_choose(tg_area_chooser *chooser, tg_area_plan plan)
{
    memset(chooser->area, 0, offsetof(tg_search_area, nearby));
    memset(chooser->roles, OUTSIDE, chooser->surroundings.survey->block_count);
    memset(chooser->site_of, TG_NO_SITE, chooser->surroundings.graph->size);
    chooser->plan = plan;
    chooser->width = &WIDTHS[plan.width];
    chooser->chain_count = 0;
    for (int side = 0; side < 2; side++)
        if (chooser->targets[side] >= 0 && !add_chain(chooser, chooser->targets[side], MEMBER))
            return false;

    if (plan.line) {
        add_line(chooser);
    } else if (chooser->topic == TG_TOPIC_CAPTURE) {
        add_surroundings(chooser);
    } else {
        gather_group(chooser);
        for (int side = 0; side < 2; side++)
            measure_from_walls(chooser, side);
        for (int side = 0; side < 2; side++)
            if (chooser->targets[side] >= 0)
                add_space(chooser, side);
    }
    add_pockets(chooser);
    add_frail_chains(chooser);
    if (plan.doubted) {
        add_chain(chooser, chain_at(chooser, plan.doubted->points[0]), WEAK);
        add_room_to_run(chooser, plan.doubted, DOUBTED_STEPS);
    }
    take_in_chains(chooser);
    number_sites(chooser);
    tg_chooser_link(chooser);
    return true;
}
