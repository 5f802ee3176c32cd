/* Choosing where to look: areas of growing width around the stones that a question is about. */
#ifndef TG_LIFE_REGION_AREA_CHOICE_H
#define TG_LIFE_REGION_AREA_CHOICE_H

#include <tengen/life.h>

#include "life/region/area.h"
#include "life/region/surroundings.h"

enum {
    TG_WIDTH_COUNT = 5,
    TG_BOTH_SIDES = 3,
    TG_ANY_LIBERTIES = TG_MAX_POINTS
};

/* An area, and which of the chains around it are walls. Those that are unconditionally alive always
 * are. */
typedef struct tg_area_plan {
    int width;
    unsigned assumed_sides; /* a bit for each side whose chains are walls if they look safe */

    /* Unless least_liberties is 0, this side's chains with so many outside the area are walls. */
    int outlasting_side, least_liberties;

    int taken_in_below; /* a chain with fewer liberties outside than this comes into the area */
    const tg_block *doubted; /* a chain that does, with more room; or NULL */

    /* If there is a line of play, the area follows it instead of having a width. */
    const tg_point *line;
    int32_t line_length;
} tg_area_plan;

typedef struct tg_area_chooser {
    tg_surroundings surroundings;
    tg_topic topic;
    int32_t targets[2]; /* by side: a chain, or -1 */

    uint16_t *rank; /* by point: from 1, in the order of first coming into an area; or 0 */
    int ranked;

    /* The latest choice. */
    tg_search_area *area;
    tg_area_plan plan;
    const struct tg_width *width;
    bool *is_living_wall;   /* by point */
    int32_t fewest_outside; /* liberties, of the walls that are to outlast the fight */
    bool lacks_memory;
    uint8_t *roles;   /* by chain */
    uint8_t *site_of; /* by point, or TG_NO_SITE */
    uint8_t *from_group, *from_walls[2];
    int32_t chains[TG_MAX_SITES], chain_count; /* those in the area */
} tg_area_chooser;

/* Returns false when memory runs out; release it even then. The rival may be TG_NO_POINT. */
bool tg_chooser_start(tg_area_chooser *chooser, const tg_position *position, tg_topic topic,
                      tg_point stone, tg_point rival);
void tg_chooser_release(tg_area_chooser *chooser);

/* Sets chooser->area. Returns false if even the targets and their liberties are too many. */
bool tg_chooser_choose(tg_area_chooser *chooser, tg_area_plan plan);

/* The liberties outside the area of the chain at a point. */
int32_t tg_chooser_liberties_at(const tg_area_chooser *chooser, tg_point stone);

/* Whether the stone at a point is in a wall of the area, and whether that is only taken to be safe.
 */
bool tg_chooser_is_wall(const tg_area_chooser *chooser, tg_point point);
bool tg_chooser_assumes(const tg_area_chooser *chooser, tg_point point);

#endif
