/* The plain count of a position, in the terms that KataGo's networks were trained on. */
#include "network/area.h"

#include <string.h>

#include "board/position.h"
#include "tactics/tactics.h"

/* Lists the points that are joined to one by its own colour, and returns how many there are.
 * *borders gets a bit for each other colour that they touch. */
static int32_t flood(tg_area *area, const tg_graph *graph, const uint8_t *colours, tg_point start,
                     unsigned *borders)
{
    int32_t count = 1;
    area->members[0] = start;
    area->is_seen[start] = true;
    *borders = 0;
    for (int32_t i = 0; i < count; i++)
        TG_EACH_NEIGHBOUR (q, graph, area->members[i]) {
            if (colours[q] != colours[start]) {
                *borders |= 1U << colours[q];
            } else if (!area->is_seen[q]) {
                area->is_seen[q] = true;
                area->members[count++] = q;
            }
        }
    return count;
}

static void award_regions(tg_area *area, const tg_position *position)
{
    memset(area->is_seen, false, (size_t)position->graph->size);
    for (tg_point p = 0; p < position->graph->size; p++) {
        if (position->colour[p] != TG_EMPTY || area->is_seen[p])
            continue;
        unsigned borders;
        int32_t count = flood(area, position->graph, position->colour, p, &borders);
        while (count--)
            area->owner[area->members[count]] = borders == 1U << TG_BLACK   ? TG_BLACK
                                                : borders == 1U << TG_WHITE ? TG_WHITE
                                                                            : TG_EMPTY;
    }
}

static bool has_atari(const tg_area *area, const tg_position *position, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        tg_point p = area->members[i], liberties[2];
        if (position->colour[p] == area->owner[p] && position->head[p] == p &&
            tg_few_liberties(position, p, liberties, 2) == 1)
            return true;
    }
    return false;
}

/* Points are only marked until all groups have been seen, or they would pass for neutral ones. */
static void withhold_seki_points(tg_area *area, const tg_position *position)
{
    enum {
        WITHHELD = 2
    };
    int32_t size = position->graph->size;
    memset(area->is_seen, false, (size_t)size);
    for (tg_point p = 0; p < size; p++) {
        if (area->owner[p] == TG_EMPTY || area->is_seen[p])
            continue;
        unsigned borders;
        int32_t count = flood(area, position->graph, area->owner, p, &borders);
        if (borders & 1U << TG_EMPTY || has_atari(area, position, count))
            while (count--)
                area->is_seen[area->members[count]] = WITHHELD;
    }
    for (tg_point p = 0; p < size; p++)
        if (area->is_seen[p] == WITHHELD && position->colour[p] != area->owner[p])
            area->owner[p] = TG_EMPTY;
}

const uint8_t *tg_area_find(tg_area *area, const tg_position *position, bool suicide,
                            bool seki_points)
{
    int32_t size = position->graph->size;
    memcpy(area->owner, position->colour, (size_t)size);
    award_regions(area, position);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        const uint8_t *hold = tg_unconditional_find(area->unconditional, position, colour, suicide);
        for (tg_point p = 0; p < size; p++)
            if (hold[p] == TG_HOLD_TERRITORY)
                area->owner[p] = (uint8_t)colour;
    }
    if (!seki_points)
        withhold_seki_points(area, position);
    return area->owner;
}
