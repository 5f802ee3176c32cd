/* The inside of a position.
 *
 * A chain is a ring of stones linked by next[], and one of them, its head, holds the chain's
 * counts. It counts pseudo-liberties, the lines from its stones to empty points: that needs no
 * sets, and is zero exactly when there is no liberty. */
#ifndef TG_BOARD_POSITION_H
#define TG_BOARD_POSITION_H

#include <tengen/position.h>

#include "base/compiler.h"
#include "board/graph.h"

typedef struct tg_chain {
    uint32_t open_lines;
    int32_t size;
} tg_chain;

struct tg_position {
    tg_graph *graph;
    uint64_t hash;
    int32_t counts[3]; /* by colour */
    /* An empty point is its own head, with counts that mean nothing, so that updates need not test
     * for it. So is a spare point, graph->size, which stands for neighbours that are not there. */
    tg_chain *chains; /* by head */
    tg_point *head, *next;
    uint8_t *colour;
    tg_point *removed, *scratch;
};

/* Colours a point without updating the chains. After such calls, call tg_position_rebuild(). */
void tg_position_paint(tg_position *position, tg_point point, tg_colour colour);
void tg_position_rebuild(tg_position *position);

/* The two halves of tg_position_play() on an empty point. The first returns false only if no chain
 * has lost its last liberty, and then the second has nothing to do. */
bool tg_position_place(tg_position *position, tg_point point, tg_colour colour);
tg_removal tg_position_finish_play(tg_position *position, tg_point point, tg_colour colour);

/* Prefetches what a play at this point will read. The point may be off the board. */
TG_ALWAYS_INLINE void tg_position_prefetch(const tg_position *position, tg_point point)
{
    const tg_graph *graph = position->graph;
    if (point >= 0 && point < graph->size && graph->four) {
        TG_PREFETCH(graph->keys[point]);
        TG_PREFETCH(graph->four[point]);
    }
}

/* Whether the chain of the stone at this point has no liberty. */
static inline bool tg_position_is_surrounded(const tg_position *position, tg_point stone)
{
    return position->chains[position->head[stone]].open_lines == 0;
}

#endif
