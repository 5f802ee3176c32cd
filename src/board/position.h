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

/* A head in the lower 16 bits, and its complement in the upper. Two heads differ in some bit, which
 * one of them sets in the lower half and the other in the upper. So the OR of some tags is that of
 * a single head exactly when no bit is set in both halves, and is 0 only if there are none. */
typedef uint32_t tg_tag;

static inline tg_tag tg_tag_of(tg_point head)
{
    return ~(tg_tag)head << 16 | (tg_tag)head;
}

struct tg_position {
    tg_graph *graph;
    uint64_t hash;
    int32_t counts[3]; /* by colour */
    /* An empty point is its own head, with counts that mean nothing, so that updates need not test
     * for it. So is a spare point, graph->size, which stands for neighbours that are not there. */
    tg_chain *chains; /* by head */
    tg_point *head, *next;
    tg_tag (*tags)[2]; /* by point and colour - 1: that of the stone's head, or else 0 */
    uint8_t *colour;
    tg_point (*four)[4]; /* the graph's, if its points also fit in tags; else NULL */
    tg_point *removed;
};

/* Colours a point without updating the chains. After such calls, call tg_position_rebuild(). */
void tg_position_paint(tg_position *position, tg_point point, tg_colour colour);
void tg_position_rebuild(tg_position *position);

/* The two halves of tg_position_play() on an empty point. The first returns false only if no chain
 * has lost its last liberty, and then the second has nothing to do. */
bool tg_position_place(tg_position *position, tg_point point, tg_colour colour);
tg_removal tg_position_finish_play(tg_position *position, tg_point point, tg_colour colour);

/* The OR of the tags of one colour's stones next to a point. Where tags cannot tell, it has every
 * bit set, as for several chains. Placing a stone of the other colour does not change it. */
TG_ALWAYS_INLINE tg_tag tg_position_friends(const tg_position *position, tg_point point,
                                            tg_colour colour)
{
    if (!TG_FAVOURS_SPEED || !position->four)
        return UINT32_MAX;
    const tg_point *four = position->four[point];
    size_t side = (size_t)colour - 1;
    return (position->tags[four[0]][side] | position->tags[four[1]][side]) |
           (position->tags[four[2]][side] | position->tags[four[3]][side]);
}

/* Does just what tg_position_place() does, given tg_position_friends(). It is for a line of moves:
 * a stone's chain is slow to find, and the caller can look for it one move ahead. */
TG_ALWAYS_INLINE bool tg_position_place_by(tg_position *position, tg_point point, tg_colour colour,
                                           tg_tag friends)
{
    if (!TG_FAVOURS_SPEED || (friends & friends >> 16))
        return tg_position_place(position, point, colour);
    tg_tag tag = friends | (tg_tag_of(point) & -(tg_tag)!friends); /* else a chain of its own */
    tg_point own = (uint16_t)tag, *head = position->head, *next = position->next;
    tg_chain *chains = position->chains;
    uint8_t *colours = position->colour;
    uint32_t open_lines = 0, heads[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        uint32_t neighbour = (uint32_t)position->four[point][i];
        open_lines += colours[neighbour] == TG_EMPTY;
        heads[i] = (uint32_t)head[neighbour];
    }
    position->hash ^= position->graph->keys[point][colour - 1];
    position->counts[TG_EMPTY]--;
    position->counts[colour]++;
    position->tags[point][colour - 1] = tag;
    colours[point] = (uint8_t)colour;
    head[point] = own;
    chains[point] = (tg_chain){0, 0};
    next[point] = point;
    tg_point after_own = next[own];
    tg_chain chain = {chains[own].open_lines + open_lines, chains[own].size + 1};
    next[point] = after_own;
    next[own] = point;
    chains[own] = chain;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        chains[heads[i]].open_lines--;
    return !chain.open_lines || !chains[heads[0]].open_lines || !chains[heads[1]].open_lines ||
           !chains[heads[2]].open_lines || !chains[heads[3]].open_lines;
}

/* Whether the chain of the stone at this point has no liberty. */
static inline bool tg_position_is_surrounded(const tg_position *position, tg_point stone)
{
    return position->chains[position->head[stone]].open_lines == 0;
}

#endif
