/* The rules by which a fight is known to be over. */
#ifndef TG_VERIFY_END_RULES_H
#define TG_VERIFY_END_RULES_H

#include "verify/pattern.h"

enum {
    TG_FOREVER = INT32_MAX / 2 /* a number of moves */
};

/* The fight of one claim. */
typedef struct tg_fight {
    tg_layout layout;
    tg_colour defender, attacker;
    int32_t target;           /* the cell of the defender's stone */
    int32_t rival;            /* in a race, that of the attacker's; otherwise TG_NO_POINT */
    uint8_t *roles, *scratch; /* by cell, to work in */
} tg_fight;

/* Benson's test, with safe stones alive from the start. Sets is_alive by cell. Unknown points count
 * against the colour, or if `is_optimistic` as safe stones of its own. When the steps run out, no
 * stone is alive, or if `is_optimistic` every one. Returns false when memory runs out. */
bool tg_find_living_stones(bool *is_alive, tg_layout *layout, const uint8_t *pattern,
                           tg_colour colour, bool is_optimistic);

/* Sets is_alive, by point, for the stones that are unconditionally alive by eyes outside an area,
 * where the winner never plays. Returns false when memory runs out. */
bool tg_find_living_walls(bool *is_alive, const tg_position *position, const tg_point *area,
                          int32_t area_size);

/* The cell of a player's stone in the fight, or TG_NO_POINT for an attacker outside a race. */
static inline int32_t tg_stone_of(const tg_fight *fight, tg_colour colour)
{
    return colour == fight->defender ? fight->target : fight->rival;
}

/* Whether a player's stone is off the board and cannot be put back at once. */
bool tg_is_captured(tg_fight *fight, const uint8_t *pattern, tg_colour owner, tg_colour mover);

/* Whether the target is shut in by safe stones with one eye at most. If so, sets *moves to the most
 * that the attacker needs to capture it, or to TG_FOREVER where that is not worked out. */
bool tg_has_one_eye(tg_fight *fight, const uint8_t *pattern, const tg_edge *pairs,
                    int32_t pair_count, int32_t *moves);

#endif
