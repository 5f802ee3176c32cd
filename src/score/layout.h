/* What a finished position consists of, given its dead stones: whose side each point is on, the
 * groups, and their eyes. The method is that of David J Wu's goscorer, restated for any graph.
 *
 *   sides.c        1. gates, sides, groups, units and eye spaces
 *   false_eyes.c   2. false eyes, and later 4. those that must be filled
 *   eye_value.c    3. how many eyes each eye space is worth
 *   seki.c         5. the groups that live in seki
 *
 * Groups, units and eye spaces are sets of points, each labelled by its lowest point. */
#ifndef TG_SCORE_LAYOUT_H
#define TG_SCORE_LAYOUT_H

#include "board/position.h"

typedef struct tg_spot {
    uint8_t stone;     /* the colour on the board */
    uint8_t live;      /* the same, but TG_EMPTY for a dead stone */
    uint8_t borders;   /* as bits, the colours of live stones that a path leads to from here */
    uint8_t gate;      /* the player who would cut off an opponent coming through here */
    uint8_t side;      /* the only player who gets here when gates hold, or TG_EMPTY */
    bool is_false;     /* in an eye space, but no eye */
    bool must_fill;    /* false, and stones that depend on it have no eye of their own */
    uint8_t eye_value; /* at an eye space's label: 0, 1 or 2 */
    uint8_t eyes;      /* at a group's label: the sum of its eye values, at most 2 */
    bool in_seki;      /* at a group's label */
} tg_spot;

typedef struct tg_layout {
    const tg_position *position;
    const tg_graph *graph;
    tg_spot *spots;
    /* These hold only for points with a side. */
    tg_point
        *group;     /* what one player joins through anything but the opponent's stones and gates */
    tg_point *unit; /* live stones that join through neutral points, and so need no eye for it */
    tg_point *space; /* connected points without a live stone */
    tg_arena arena;
} tg_layout;

/* Whether a point is in an eye space. */
static inline bool tg_in_space(const tg_layout *layout, tg_point point)
{
    return layout->spots[point].side && !layout->spots[point].live;
}

/* Each step returns false when memory runs out. The first needs stone and live filled in. */
bool tg_layout_find_sides(tg_layout *layout);
bool tg_layout_find_false_eyes(tg_layout *layout);
bool tg_layout_value_eyes(tg_layout *layout);
bool tg_layout_find_seki(tg_layout *layout);

#endif
