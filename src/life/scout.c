/* A field is chosen in five steps, each of which takes what still fits.
 *
 *   1. The group: the subject, the friends near it, and the weak opposing chains among them.
 *   2. Its space: the points that are not much nearer to the opponent's walls than to it.
 *   3. Pockets that would otherwise pass for the outside.
 *   4. Chains that now have all their liberties on the field, or too few off it.
 *   5. The edge: every chain beside the field is a wall, or else part of the fringe.
 *
 * A chain is on the field with all its liberties, or not at all. */
#include "life/scout.h"

#include <string.h>

typedef struct tg_width {
    int depth;          /* the most steps from the group */
    int slack;          /* how many more steps than from the opponent's walls */
    int weak_liberties; /* an opposing chain with no more than this may be captured */
    int cramp;          /* and so may one with no more free points than this */
    int chase;          /* a chain with no more liberties than this has room to be chased in */
    int frail;          /* a wall with no more liberties off the field than this may be no wall */
} tg_width;

static const tg_width WIDTHS[TG_WIDTH_COUNT] = {{2, 0, 2, 3, 0, 0},
                                                {3, 1, 2, 5, 1, 0},
                                                {4, 2, 3, 6, 2, 1},
                                                {5, 3, 3, 8, 2, 2},
                                                {7, 5, 4, 10, 3, 3}};

typedef enum role {
    OUTSIDE = 0,
    MEMBER,  /* of a subject's group */
    CRAMPED, /* shut in beside a group, and here with all its space */
    WEAK,    /* here for its lack of liberties alone */
    WALL
} role;

enum {
    STURDY_LIBERTIES = 4,
    LARGE_CHAIN = 20,
    LARGEST_DAME = 3,
    LARGEST_POCKET = 10,
    OPEN_POINTS = 10,
    SAFE_LIBERTIES = 6 /* for a wall, when the question is only of one chain's capture */
};

bool tg_scout_start(tg_scout *scout, const tg_position *position, tg_topic topic, tg_point stone,
                    tg_point rival)
{
    *scout = (tg_scout){.topic = topic, .subjects = {-1, -1}};
    if (!tg_terrain_survey(&scout->terrain, position))
        return false;
    const tg_survey *survey = scout->terrain.survey;
    int side = tg_side_of(position->colour[stone]);
    scout->subjects[side] = survey->block_of[stone];
    if (rival != TG_NO_POINT)
        scout->subjects[!side] = survey->block_of[rival];

    tg_arena *arena = &scout->terrain.arena;
    size_t points = position->graph->size;
    scout->field = tg_arena_take(arena, sizeof(tg_field));
    scout->roles = tg_arena_take(arena, survey->block_count);
    scout->site_of = tg_arena_take(arena, 4 * points);
    scout->rank = TG_ARENA_NEW(arena, uint16_t, points);
    if (!scout->rank || !scout->field || !scout->roles || !scout->site_of)
        return false;
    scout->from_group = scout->site_of + points;
    scout->from_walls[0] = scout->site_of + 2 * points;
    scout->from_walls[1] = scout->site_of + 3 * points;
    return true;
}

void tg_scout_release(tg_scout *scout)
{
    tg_terrain_release(&scout->terrain);
}

static const tg_block *block(const tg_scout *scout, int32_t chain)
{
    return tg_terrain_block(&scout->terrain, chain);
}

static tg_colour colour_at(const tg_scout *scout, tg_point point)
{
    return tg_terrain_colour(&scout->terrain, point);
}

static int32_t chain_at(const tg_scout *scout, tg_point point)
{
    return scout->terrain.survey->block_of[point];
}

static bool is_on_field(const tg_scout *scout, tg_point point)
{
    return scout->site_of[point] != TG_NO_SITE;
}

static void add_point(tg_scout *scout, tg_point point)
{
    tg_field *field = scout->field;
    if (!is_on_field(scout, point) && field->size < TG_MAX_SITES) {
        scout->site_of[point] = field->size;
        field->points[field->size++] = point;
    }
}

static bool add_chain(tg_scout *scout, int32_t chain, role as)
{
    const tg_block *stones = block(scout, chain);
    bool is_subject = chain == scout->subjects[tg_side_of(stones->colour)];
    int32_t needed = is_subject ? 1 : stones->size;
    for (int32_t i = 0; i < stones->liberty_count; i++)
        needed += !is_on_field(scout, stones->liberties[i]);
    if (scout->roles[chain] != OUTSIDE || needed > TG_MAX_SITES - scout->field->size)
        return false;
    for (int32_t i = 0; i < stones->size; i++) {
        if (i > 0 && is_subject)
            scout->site_of[stones->points[i]] = scout->site_of[stones->points[0]];
        add_point(scout, stones->points[i]);
    }
    for (int32_t i = 0; i < stones->liberty_count; i++)
        add_point(scout, stones->liberties[i]);
    scout->roles[chain] = as;
    scout->chains[scout->chain_count++] = chain;
    return true;
}

static void add_queued_space(tg_scout *scout)
{
    for (int32_t i = 0; i < scout->terrain.queued; i++)
        if (colour_at(scout, scout->terrain.queue[i]) == TG_EMPTY)
            add_point(scout, scout->terrain.queue[i]);
}

static void add_room_to_chase(tg_scout *scout, const tg_block *stones)
{
    for (int32_t i = 0; i < stones->liberty_count && stones->liberty_count <= scout->width->chase;
         i++) {
        tg_terrain_ball(&scout->terrain, stones->liberties[i], 1);
        add_queued_space(scout);
    }
}

static void add_weak(tg_scout *scout, int32_t chain)
{
    if (add_chain(scout, chain, WEAK))
        add_room_to_chase(scout, block(scout, chain));
}

/* Decides about a chain that is some steps, 0 if it touches, from one on the field. */
static void consider(tg_scout *scout, int32_t chain, int32_t from, int steps)
{
    tg_terrain *terrain = &scout->terrain;
    const tg_block *stones = block(scout, chain);
    role source = scout->roles[from];
    bool is_friend = stones->colour == block(scout, from)->colour;
    if (scout->roles[chain] != OUTSIDE || terrain->is_unconditional[chain])
        return;
    if (source == MEMBER && is_friend) {
        if (!tg_terrain_is_strong(terrain, chain))
            add_chain(scout, chain, MEMBER);
        else if (stones->liberty_count <= 2)
            add_weak(scout, chain);
    } else if ((source == MEMBER || steps <= is_friend) &&
               tg_terrain_is_cramped(terrain, chain, scout->width->cramp)) {
        if (add_chain(scout, chain, CRAMPED)) {
            add_queued_space(scout);
            add_room_to_chase(scout, stones);
        }
    } else if (stones->liberty_count <= scout->width->weak_liberties - steps - (source == WEAK)) {
        add_weak(scout, chain);
    }
}

static void consider_beside(tg_scout *scout, tg_point point, int32_t from, int steps)
{
    TG_EACH_NEIGHBOUR (next, scout->terrain.graph, point)
        if (colour_at(scout, next) != TG_EMPTY)
            consider(scout, chain_at(scout, next), from, steps);
}

static void gather_group(tg_scout *scout)
{
    for (int32_t done = 0; done < scout->chain_count; done++) {
        int32_t chain = scout->chains[done];
        const tg_block *stones = block(scout, chain);
        for (int32_t i = 0; i < stones->size; i++)
            consider_beside(scout, stones->points[i], chain, 0);
        for (int32_t i = 0; i < stones->liberty_count; i++)
            consider_beside(scout, stones->liberties[i], chain, 1);
        for (int32_t i = 0; i < stones->liberty_count && scout->roles[chain] == MEMBER; i++)
            TG_EACH_NEIGHBOUR (next, scout->terrain.graph, stones->liberties[i])
                if (colour_at(scout, next) == TG_EMPTY)
                    consider_beside(scout, next, chain, 2);
    }
}

static void measure_from_walls(tg_scout *scout, int side)
{
    uint8_t *distance = scout->from_walls[side];
    for (tg_point point = 0; point < scout->terrain.graph->size; point++) {
        bool is_own = colour_at(scout, point) == tg_colour_of(side);
        role as = is_own ? scout->roles[chain_at(scout, point)] : OUTSIDE;
        distance[point] = is_own && as != MEMBER && as != CRAMPED ? 0 : TG_FAR;
    }
    tg_terrain_measure(&scout->terrain, distance, scout->width->depth + 2);
}

/* Whether a side's stone here would be out in the open. */
static bool is_open(tg_scout *scout, tg_point point, int side)
{
    const uint8_t *from_opponent = scout->from_walls[!side];
    int count = 0;
    if (from_opponent[point] < 2)
        return false;
    tg_terrain_ball(&scout->terrain, point, 2);
    for (int32_t i = 0; i < scout->terrain.queued; i++)
        count += from_opponent[scout->terrain.queue[i]] >= 2;
    return count >= OPEN_POINTS;
}

static void add_space(tg_scout *scout, int side)
{
    tg_terrain *terrain = &scout->terrain;
    const tg_width *width = scout->width;
    for (tg_point point = 0; point < terrain->graph->size; point++) {
        bool is_member = colour_at(scout, point) == tg_colour_of(side) &&
                         scout->roles[chain_at(scout, point)] == MEMBER;
        scout->from_group[point] = is_member ? 0 : TG_FAR;
    }
    tg_terrain_measure(terrain, scout->from_group, width->depth);

    tg_point near[4 * TG_MAX_SITES];
    int count = 0;
    for (int32_t i = 0; i < terrain->queued && count < TG_COUNT_OF(near); i++)
        if (!is_on_field(scout, terrain->queue[i]))
            near[count++] = terrain->queue[i];
    for (int i = 0; i < count; i++) {
        int steps = scout->from_group[near[i]];
        bool is_linked = false;
        TG_EACH_NEIGHBOUR (next, terrain->graph, near[i])
            is_linked |= is_on_field(scout, next);
        if (is_linked && steps - scout->from_walls[!side][near[i]] <= width->slack &&
            steps - scout->from_walls[side][near[i]] <= width->slack &&
            (steps <= width->slack || !is_open(scout, near[i], side)))
            add_point(scout, near[i]);
    }
}

/* Adds the empty points off the field that are connected to this one, if they are few. */
static void add_pocket(tg_scout *scout, tg_point start)
{
    tg_point pocket[LARGEST_POCKET] = {start};
    int size = 1, most = LARGEST_POCKET;
    for (int head = 0; head < size; head++) {
        TG_EACH_NEIGHBOUR (next, scout->terrain.graph, pocket[head]) {
            int known = 0;
            while (known < size && pocket[known] != next)
                known++;
            if (is_on_field(scout, next) || known < size)
                continue;
            if (colour_at(scout, next) != TG_EMPTY)
                most = LARGEST_DAME * (scout->width->slack > 0);
            else if (size == LARGEST_POCKET)
                return;
            else
                pocket[size++] = next;
        }
    }
    for (int i = 0; i < size && size <= most; i++)
        add_point(scout, pocket[i]);
}

static void add_pockets(tg_scout *scout)
{
    for (int site = 0; site < scout->field->size; site++)
        TG_EACH_NEIGHBOUR (next, scout->terrain.graph, scout->field->points[site])
            if (colour_at(scout, next) == TG_EMPTY && !is_on_field(scout, next))
                add_pocket(scout, next);
}

static int32_t liberties_off_field(const tg_scout *scout, const tg_block *stones)
{
    int32_t count = 0;
    for (int32_t i = 0; i < stones->liberty_count; i++)
        count += !is_on_field(scout, stones->liberties[i]);
    return count;
}

/* Whether a chain is in no danger from the loss of all its liberties on the field: it has many
 * others, or two ways to get more. */
static bool is_sturdy(const tg_scout *scout, const tg_block *stones)
{
    int32_t outside = liberties_off_field(scout, stones), ways = 0;
    for (int32_t i = 0; i < stones->liberty_count && outside < STURDY_LIBERTIES; i++) {
        int32_t after = outside - 1;
        if (is_on_field(scout, stones->liberties[i]))
            continue;
        TG_EACH_NEIGHBOUR (next, scout->terrain.graph, stones->liberties[i]) {
            const tg_block *other = block(scout, chain_at(scout, next));
            if (other != stones && !is_on_field(scout, next))
                after +=
                    other->colour == stones->colour ? other->liberty_count - 1 : !other->colour;
        }
        ways += after >= 3;
    }
    return outside >= STURDY_LIBERTIES || ways >= 2;
}

static void add_frail_chains(tg_scout *scout)
{
    int first_size = scout->field->size;
    for (int site = 0; site < scout->field->size; site++) {
        TG_EACH_NEIGHBOUR (next, scout->terrain.graph, scout->field->points[site]) {
            int32_t chain = chain_at(scout, next);
            if (colour_at(scout, next) == TG_EMPTY || scout->terrain.is_unconditional[chain])
                continue;
            const tg_block *stones = block(scout, chain);
            int32_t outside = liberties_off_field(scout, stones);
            if (outside == 0 ||
                (site < first_size && outside <= scout->width->frail && !is_sturdy(scout, stones)))
                add_chain(scout, chain, WEAK);
        }
    }
}

/* Whether a chain some steps from a chased one might be captured in the chase. A large one would
 * crowd out all else, so it must be in more danger. */
static bool is_within_reach(const tg_scout *scout, int32_t chain, int step)
{
    const tg_block *stones = block(scout, chain);
    int32_t chased = block(scout, scout->chains[0])->liberty_count;
    int32_t safe = SAFE_LIBERTIES + (step > 1 ? -2 : step == 0 && chased > 2 ? chased - 2 : 0);
    if (stones->size > LARGE_CHAIN)
        safe = step == 0 ? chased + 1 : 3;
    return !scout->terrain.is_unconditional[chain] && stones->liberty_count < safe;
}

/* For the capture of one chain: everything near it, nearest first, but for very safe chains. */
static void add_surroundings(tg_scout *scout)
{
    const tg_block *subject = block(scout, scout->chains[0]);
    for (int step = 0, done = 0; step < scout->width->depth; step++) {
        for (int end = step ? scout->field->size : 1; done < end; done++) {
            for (int32_t i = 0; i < (done ? 1 : subject->size); i++) {
                tg_point point = done ? scout->field->points[done] : subject->points[i];
                TG_EACH_NEIGHBOUR (next, scout->terrain.graph, point) {
                    int32_t chain = chain_at(scout, next);
                    if (colour_at(scout, next) == TG_EMPTY)
                        add_point(scout, next);
                    else if (is_within_reach(scout, chain, step))
                        add_chain(scout, chain, WEAK);
                }
            }
        }
    }
}

/* As seen from a point beside it. */
static bool is_wall(tg_scout *scout, int32_t chain, tg_point point)
{
    tg_terrain *terrain = &scout->terrain;
    const tg_block *stones = block(scout, chain);
    if (terrain->is_unconditional[chain])
        return true;
    if (scout->topic == TG_TOPIC_CAPTURE)
        return liberties_off_field(scout, stones) >= SAFE_LIBERTIES - 1;
    /* A group that merely joins a friend is not proved to live. */
    bool is_friend =
        scout->topic == TG_TOPIC_GROUP && scout->subjects[tg_side_of(stones->colour)] >= 0;
    if ((is_friend && scout->from_group[point] != TG_FAR) || !is_sturdy(scout, stones))
        return false;
    return !tg_terrain_is_cramped(terrain, chain, WIDTHS[TG_WIDTH_COUNT - 1].cramp);
}

/* Whether a point off the field looks as if it would make a side's stone beside it safe. */
static bool looks_safe(tg_scout *scout, tg_point point, int side)
{
    tg_colour colour = colour_at(scout, point);
    bool is_hunter = scout->subjects[side] < 0;
    if (colour != TG_EMPTY)
        return colour == tg_colour_of(side) &&
               (is_hunter || scout->topic != TG_TOPIC_GROUP ||
                !tg_terrain_is_cramped(&scout->terrain, chain_at(scout, point), 8));
    if (scout->topic == TG_TOPIC_CAPTURE)
        return true;
    int own = scout->from_walls[side][point], other = scout->from_walls[!side][point];
    if (is_hunter)
        return own <= 3 || !is_open(scout, point, !side);
    return own < other + (scout->topic == TG_TOPIC_RACE) || is_open(scout, point, side);
}

static void link_point(tg_scout *scout, tg_point point)
{
    tg_field *field = scout->field;
    int site = scout->site_of[point];
    TG_EACH_NEIGHBOUR (next, scout->terrain.graph, point) {
        tg_colour colour = colour_at(scout, next);
        if (is_on_field(scout, next)) {
            field->adjacent[site] |= tg_site(scout->site_of[next]) & ~tg_site(site);
        } else if (colour != TG_EMPTY && is_wall(scout, chain_at(scout, next), point)) {
            scout->roles[chain_at(scout, next)] = WALL;
            field->walled[tg_side_of(colour)] |= tg_site(site);
            if (scout->subjects[tg_side_of(colour)] >= 0 && tg_scout_assumes(scout, next))
                field->befriended |= tg_site(site);
        } else {
            field->fringe |= tg_site(site);
            for (int side = 0; side < 2; side++)
                if (looks_safe(scout, next, side))
                    field->guessed[side] |= tg_site(site);
        }
    }
}

/* A point keeps its site on a wider field, so that what was learnt about it still serves. */
static void number_sites(tg_scout *scout)
{
    tg_field *field = scout->field;
    tg_point points[TG_MAX_SITES];
    uint8_t moved_to[TG_NO_SITE + 1] = {[TG_NO_SITE] = TG_NO_SITE};
    for (int site = 0; site < field->size; site++) {
        points[site] = field->points[site];
        if (!scout->rank[points[site]])
            scout->rank[points[site]] = ++scout->ranked;
    }
    for (int site = 0, size = field->size; site < size; site++) {
        for (int other = 0; other < size; other++)
            moved_to[site] += scout->rank[points[other]] < scout->rank[points[site]];
        field->points[moved_to[site]] = points[site];
    }
    for (tg_point point = 0; point < scout->terrain.graph->size; point++)
        scout->site_of[point] = moved_to[scout->site_of[point]];
}

static void link_field(tg_scout *scout)
{
    tg_field *field = scout->field;
    for (tg_point point = 0; point < scout->terrain.graph->size; point++) {
        if (!is_on_field(scout, point))
            continue;
        link_point(scout, point);
        if (scout->terrain.keeper[point])
            field->eyes[tg_side_of(scout->terrain.keeper[point])] |= tg_site(scout->site_of[point]);
        if (colour_at(scout, point) != TG_EMPTY)
            field->stones[tg_side_of(colour_at(scout, point))] |= tg_site(scout->site_of[point]);
    }
    for (int side = 0; side < 2; side++) {
        int32_t chain = scout->subjects[side];
        field->subject[side] =
            chain < 0 ? TG_NO_SITE : scout->site_of[block(scout, chain)->points[0]];
        field->is_lone[side] = chain >= 0 && block(scout, chain)->size == 1;
        if (chain >= 0 && scout->terrain.is_unconditional[chain])
            field->walled[side] |= tg_site(field->subject[side]);
        if (chain < 0)
            field->guessed[side] |= field->fringe & ~field->guessed[!side];
    }
    tg_field_finish(field);
}

bool tg_scout_choose(tg_scout *scout, int width)
{
    memset(scout->field, 0, offsetof(tg_field, nearby));
    memset(scout->roles, OUTSIDE, scout->terrain.survey->block_count);
    memset(scout->site_of, TG_NO_SITE, scout->terrain.graph->size);
    scout->width = &WIDTHS[width];
    scout->chain_count = 0;
    for (int side = 0; side < 2; side++)
        if (scout->subjects[side] >= 0 && !add_chain(scout, scout->subjects[side], MEMBER))
            return false;

    if (scout->topic == TG_TOPIC_CAPTURE) {
        add_surroundings(scout);
    } else {
        gather_group(scout);
        for (int side = 0; side < 2; side++)
            measure_from_walls(scout, side);
        for (int side = 0; side < 2; side++)
            if (scout->subjects[side] >= 0)
                add_space(scout, side);
    }
    add_pockets(scout);
    add_frail_chains(scout);
    number_sites(scout);
    link_field(scout);
    return true;
}

bool tg_scout_assumes(const tg_scout *scout, tg_point point)
{
    int32_t chain = chain_at(scout, point);
    return scout->roles[chain] == WALL && !scout->terrain.is_unconditional[chain];
}
