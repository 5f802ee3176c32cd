/* Whose each point would be if the game were counted by area now, with no stone dead but those in
 * pass-alive territory. A network is told this under area rules. */
#ifndef TG_NETWORK_AREA_H
#define TG_NETWORK_AREA_H

#include "tactics/tactics.h"

/* Working space for one graph and one thread. Each array has an item for each point. */
typedef struct tg_area {
    tg_unconditional *unconditional;
    tg_point *members; /* of the set last flooded */
    uint8_t *owner, *is_seen;
} tg_area;

/* Returns a colour for each point, which lasts until the next call. Unless `seki_points`, the empty
 * points of a group that touches a neutral point or has a chain in atari are nobody's. */
const uint8_t *tg_area_find(tg_area *area, const tg_position *position, bool suicide,
                            bool seki_points);

#endif
