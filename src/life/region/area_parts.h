/* What area_choice.c, which picks an area's sites, shares with walls.c, which decides about the
 * points around them. */
#ifndef TG_LIFE_REGION_AREA_PARTS_H
#define TG_LIFE_REGION_AREA_PARTS_H

#include "life/region/area_choice.h"

enum {
    SAFE_LIBERTIES = 6, /* for a wall, when the question is only of one chain's capture */
    WIDEST_CRAMP = 10   /* free points, with no more than which a chain is shut in */
};

typedef enum role {
    OUTSIDE = 0,
    MEMBER,  /* of a target's group */
    CRAMPED, /* shut in beside a group, and here with all its space */
    WEAK,    /* here for its lack of liberties alone */
    WALL
} role;

static inline const tg_block *block(const tg_area_chooser *chooser, int32_t chain)
{
    return tg_surroundings_block(&chooser->surroundings, chain);
}

static inline tg_colour colour_at(const tg_area_chooser *chooser, tg_point point)
{
    return tg_surroundings_colour(&chooser->surroundings, point);
}

static inline int32_t chain_at(const tg_area_chooser *chooser, tg_point point)
{
    return chooser->surroundings.survey->block_of[point];
}

static inline bool is_in_area(const tg_area_chooser *chooser, tg_point point)
{
    return chooser->site_of[point] != TG_NO_SITE;
}

/* Whether a side's stone here would be out in the open. */
bool tg_chooser_is_open(tg_area_chooser *chooser, tg_point point, int side);

int32_t tg_chooser_liberties_outside(const tg_area_chooser *chooser, const tg_block *stones);

/* Whether a chain looks in no danger from the loss of all its liberties in the area: it has many
 * others, or two ways to get more. A proof that takes it so is conditional. */
bool tg_chooser_is_sturdy(const tg_area_chooser *chooser, const tg_block *stones);

/* Fills in the area from its points. */
void tg_chooser_link(tg_area_chooser *chooser);

#endif
