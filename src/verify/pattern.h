/* The rules of capture, for a position of which only a part is known.
 *
 * A pattern has a value for each cell of a layout. The cells are the points of an area, then the
 * safe stones beside it, and last one cell for all the rest of the board, which is always unknown.
 * Whatever the unknown points hold, the real position after a move fits the pattern after it. */
#ifndef TG_VERIFY_PATTERN_H
#define TG_VERIFY_PATTERN_H

#include "verify/certificate.h"

typedef struct tg_layout {
    int32_t area_size, size;
    int32_t *cell_of;          /* by point */
    int32_t *first, *adjacent; /* as in a graph; a cell outside the area has no neighbours */
    uint8_t *start;            /* the pattern of the position itself */
    bool *is_safe;             /* by cell */

    /* The cells that the latest walk reached. */
    int32_t *walked, walked_count;
    uint8_t *marks;

    int64_t steps_left; /* each walk and each play takes some */
    tg_arena arena;
} tg_layout;

#define TG_EACH_CELL_BESIDE(next, layout, cell)                                                  \
    for (int32_t next##_at = (layout)->first[cell], next;                                        \
         next##_at < (layout)->first[(cell) + 1] && ((next) = (layout)->adjacent[next##_at], 1); \
         next##_at++)

/* The area's points must differ. `is_safe` is by point. Returns false when memory runs out; release
 * the arena even then. */
bool tg_layout_start(tg_layout *layout, const tg_position *position, const tg_point *area,
                     int32_t area_size, const bool *is_safe);

static inline bool tg_is_spent(const tg_layout *layout)
{
    return layout->steps_left < 0;
}

/* A set of the values of a pattern, as bits. */
#define TG_VALUE(value) (1U << (value))

/* Lists in layout->walked the cells that a path of these values reaches from a cell. */
void tg_walk(tg_layout *layout, const uint8_t *pattern, int32_t cell, unsigned values);

typedef struct tg_known_chain {
    int32_t liberties; /* known ones */
    bool is_safe, touches_unknown;
} tg_known_chain;

/* The known part of the chain at a cell, whose stones it leaves in layout->walked. */
tg_known_chain tg_known_chain_at(tg_layout *layout, const uint8_t *pattern, int32_t cell);

typedef struct tg_pattern_move {
    bool is_surely_legal, is_surely_suicide;
    int32_t possible_ko, sure_ko; /* a cell, or TG_NO_POINT */
} tg_pattern_move;

/* Plays at an empty cell, ko aside; or with TG_PASS, passes or plays at any unknown point. */
tg_pattern_move tg_pattern_play(tg_layout *layout, uint8_t *pattern, tg_colour mover, int32_t cell);

#endif
