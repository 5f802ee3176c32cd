/* Choosing where to look: fields of growing width around the stones that a question is about. */
#ifndef TG_LIFE_SCOUT_H
#define TG_LIFE_SCOUT_H

#include <tengen/life.h>

#include "life/field.h"
#include "life/terrain.h"

enum {
    TG_WIDTH_COUNT = 5
};

typedef struct tg_scout {
    tg_terrain terrain;
    tg_topic topic;
    int32_t subjects[2]; /* by side: a chain, or -1 */

    uint16_t *rank; /* by point: from 1, in the order of first coming on a field; or 0 */
    int ranked;

    /* The latest choice. */
    tg_field *field;
    const struct tg_width *width;
    uint8_t *roles;   /* by chain */
    uint8_t *site_of; /* by point, or TG_NO_SITE */
    uint8_t *from_group, *from_walls[2];
    int32_t chains[TG_MAX_SITES], chain_count; /* those on the field */
} tg_scout;

/* Returns false when memory runs out; release it even then. The rival may be TG_NO_POINT. */
bool tg_scout_start(tg_scout *scout, const tg_position *position, tg_topic topic, tg_point stone,
                    tg_point rival);
void tg_scout_release(tg_scout *scout);

/* Sets scout->field. Returns false if even the subjects and their liberties are too many. */
bool tg_scout_choose(tg_scout *scout, int width);

/* Whether the stone at a point is in a wall of the field that is only taken to be safe. */
bool tg_scout_assumes(const tg_scout *scout, tg_point point);

#endif
