/* The edge of an area: each point beside it is in a wall, or else makes a part of the boundary. */
#include "life/region/area_parts.h"
#include "verify/end_rules.h"

enum {
    STURDY_LIBERTIES = 4
};

int32_t tg_chooser_liberties_outside(const tg_area_chooser *chooser, const tg_block *stones)
{
    int32_t count = 0;
    for (int32_t i = 0; i < stones->liberty_count; i++)
        count += !is_in_area(chooser, stones->liberties[i]);
    return count;
}

bool tg_chooser_is_sturdy(const tg_area_chooser *chooser, const tg_block *stones)
{
    int32_t outside = tg_chooser_liberties_outside(chooser, stones), ways = 0;
    for (int32_t i = 0; i < stones->liberty_count && outside < STURDY_LIBERTIES; i++) {
        int32_t after = outside - 1;
        if (is_in_area(chooser, stones->liberties[i]))
            continue;
        TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, stones->liberties[i]) {
            const tg_block *other = block(chooser, chain_at(chooser, next));
            if (other != stones && !is_in_area(chooser, next))
                after +=
                    other->colour == stones->colour ? other->liberty_count - 1 : !other->colour;
        }
        ways += after >= 3;
    }
    return outside >= STURDY_LIBERTIES || ways >= 2;
}

/* As seen from a point beside it. */
static bool is_wall(tg_area_chooser *chooser, int32_t chain, tg_point point)
{
    tg_surroundings *surroundings = &chooser->surroundings;
    const tg_block *stones = block(chooser, chain);
    const tg_area_plan *plan = &chooser->plan;
    int side = tg_side_of(stones->colour);
    if (chooser->is_living_wall[stones->points[0]])
        return true;
    if (!(plan->assumed_sides >> side & 1)) {
        int32_t outside = tg_chooser_liberties_outside(chooser, stones);
        bool outlasts = plan->least_liberties && side == plan->outlasting_side &&
                        outside >= plan->least_liberties;
        chooser->fewest_outside =
            outlasts ? TG_MIN(chooser->fewest_outside, outside) : chooser->fewest_outside;
        return outlasts;
    }
    if (surroundings->is_unconditional[chain])
        return true;
    if (chooser->topic == TG_TOPIC_CAPTURE)
        return tg_chooser_liberties_outside(chooser, stones) >= SAFE_LIBERTIES - 1;
    /* A group that merely joins a friend is not proved to live. */
    bool is_friend =
        chooser->topic == TG_TOPIC_GROUP && chooser->targets[tg_side_of(stones->colour)] >= 0;
    if ((is_friend && chooser->from_group[point] != TG_FAR) ||
        !tg_chooser_is_sturdy(chooser, stones))
        return false;
    return !tg_surroundings_is_cramped(surroundings, chain, WIDEST_CRAMP);
}

/* Whether a point outside the area looks as if it would make a side's stone beside it safe. */
static bool looks_safe(tg_area_chooser *chooser, tg_point point, int side)
{
    tg_colour colour = colour_at(chooser, point);
    bool is_attacker = chooser->targets[side] < 0;
    if (colour != TG_EMPTY)
        return colour == tg_colour_of(side) &&
               (is_attacker || chooser->topic != TG_TOPIC_GROUP ||
                !tg_surroundings_is_cramped(&chooser->surroundings, chain_at(chooser, point), 8));
    if (chooser->topic == TG_TOPIC_CAPTURE)
        return true;
    int own = chooser->from_walls[side][point], other = chooser->from_walls[!side][point];
    if (is_attacker)
        return own <= 3 || !tg_chooser_is_open(chooser, point, !side);
    return own < other + (chooser->topic == TG_TOPIC_RACE) ||
           tg_chooser_is_open(chooser, point, side);
}

static void link_point(tg_area_chooser *chooser, tg_point point)
{
    tg_search_area *area = chooser->area;
    int site = chooser->site_of[point];
    TG_EACH_NEIGHBOUR (next, chooser->surroundings.graph, point) {
        tg_colour colour = colour_at(chooser, next);
        if (is_in_area(chooser, next)) {
            area->adjacent[site] |= tg_site(chooser->site_of[next]) & ~tg_site(site);
        } else if (colour != TG_EMPTY && is_wall(chooser, chain_at(chooser, next), point)) {
            chooser->roles[chain_at(chooser, next)] = WALL;
            area->walled[tg_side_of(colour)] |= tg_site(site);
        } else {
            area->boundary |= tg_site(site);
            for (int side = 0; side < 2; side++)
                if (looks_safe(chooser, next, side))
                    area->guessed[side] |= tg_site(site);
        }
    }
}

void tg_chooser_link(tg_area_chooser *chooser)
{
    tg_search_area *area = chooser->area;
    chooser->fewest_outside = TG_ANY_LIBERTIES;
    chooser->lacks_memory |= !tg_find_living_walls(
        chooser->is_living_wall, chooser->surroundings.position, area->points, area->size);
    for (tg_point point = 0; point < chooser->surroundings.graph->size; point++) {
        if (!is_in_area(chooser, point))
            continue;
        link_point(chooser, point);
        if (chooser->surroundings.eye_owner[point])
            area->eyes[tg_side_of(chooser->surroundings.eye_owner[point])] |=
                tg_site(chooser->site_of[point]);
        if (colour_at(chooser, point) != TG_EMPTY)
            area->stones[tg_side_of(colour_at(chooser, point))] |= tg_site(chooser->site_of[point]);
    }
    for (int side = 0; side < 2; side++) {
        int32_t chain = chooser->targets[side];
        area->target[side] =
            chain < 0 ? TG_NO_SITE : chooser->site_of[block(chooser, chain)->points[0]];
        area->is_lone[side] = chain >= 0 && block(chooser, chain)->size == 1;
        if (chain >= 0 && chooser->surroundings.is_unconditional[chain] &&
            chooser->plan.assumed_sides >> side & 1)
            area->walled[side] |= tg_site(area->target[side]);
        if (chain < 0)
            area->guessed[side] |= area->boundary & ~area->guessed[!side];
    }
    tg_search_area_finish(area);
}

int32_t tg_chooser_liberties_at(const tg_area_chooser *chooser, tg_point stone)
{
    return tg_chooser_liberties_outside(chooser, block(chooser, chain_at(chooser, stone)));
}

bool tg_chooser_is_wall(const tg_area_chooser *chooser, tg_point point)
{
    return chooser->roles[chain_at(chooser, point)] == WALL;
}

bool tg_chooser_assumes(const tg_area_chooser *chooser, tg_point point)
{
    return tg_chooser_is_wall(chooser, point) &&
           !chooser->surroundings.is_unconditional[chain_at(chooser, point)];
}
