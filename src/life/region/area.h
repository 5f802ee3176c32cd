/* An area: the part of the board on which a fight is searched, as a small graph of its own. Its
 * points are called sites.
 *
 * A site may lie beside a wall, which is a chain outside that is taken to be safe, or on the
 * boundary, beside any other point outside. A stone beside a wall of its own colour is safe. What
 * the boundary does for a stone is not known. An estimate guesses. A proof takes the worst: the
 * boundary makes the loser's stones safe, and gives the winner's nothing. */
#ifndef TG_LIFE_REGION_AREA_H
#define TG_LIFE_REGION_AREA_H

#include <tengen/position.h>

#include "life/region/sites.h"

/* Sides are 0 for Black and 1 for White. A signed advantage is Black's when it is positive. */
enum {
    TG_NO_SIDE = -1
};

static inline int tg_side_of(tg_colour colour)
{
    return colour == TG_WHITE;
}

static inline tg_colour tg_colour_of(int side)
{
    return side ? TG_WHITE : TG_BLACK;
}

static inline int tg_in_favour_of(int side, int amount)
{
    return side ? -amount : amount;
}

typedef struct tg_search_area {
    int size;
    tg_point points[TG_MAX_SITES];
    tg_sites all, stones[2];
    tg_sites walled[2], boundary;
    tg_sites eyes[2]; /* of unconditional walls, which their owner could spoil by playing there */
    tg_sites guessed[2]; /* where the boundary looks safe; each of its sites is in one at least */

    /* The chain asked about, or TG_NO_SITE. Its capture ends the fight, so it is a single site. */
    int target[2];
    bool is_lone[2]; /* it is one stone, so it may be put back by a recapture */

    tg_sites adjacent[TG_MAX_SITES];
    tg_sites nearby[TG_MAX_SITES]; /* adjacent, or opposite in a square of four */
    uint64_t digest;               /* tells one area from another */
    uint64_t keys[2][TG_MAX_SITES];
    tg_sites adjacent_by_byte[TG_MAX_SITES / 8][256];
} tg_search_area;

/* Derives the rest from what comes before `nearby`. */
void tg_search_area_finish(tg_search_area *area);

/* Every site that is adjacent to one of a set: a table for each byte does on any graph what shifts
 * do on a grid. */
static inline tg_sites tg_around(const tg_search_area *area, tg_sites set)
{
    tg_sites around = TG_NO_SITES;
    for (int i = 0; i < 8; i++)
        around |= area->adjacent_by_byte[i][set[0] >> 8 * i & 255];
    if (area->size > 64)
        for (int i = 0; i < 8; i++)
            around |= area->adjacent_by_byte[8 + i][set[1] >> 8 * i & 255];
    return around;
}

/* The seeds, and all that paths from them reach through a set. */
static inline tg_sites tg_flood(const tg_search_area *area, tg_sites seeds, tg_sites through)
{
    for (tg_sites more; tg_any(more = tg_around(area, seeds) & through & ~seeds);)
        seeds |= more;
    return seeds;
}

#endif
