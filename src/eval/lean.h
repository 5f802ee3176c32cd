/* The lean board, on which games are played out: no history, no undo and only the simple ko.
 *
 * Its points are numbered anew, as sites. A plain grid is padded with a rim, so that every point
 * has four neighbours at fixed distances; on any other graph point p is site p + 1. Site 0 is
 * always rim, and stands for "none" and for a pass.
 *
 * As in a position, a chain counts its lines to empty points and not its liberties. It also sums
 * the sites that they lead to, and their squares. The lines all lead to one site exactly when the
 * mean of the squares is the square of the mean: that tells atari, and where, without a search. */
#ifndef TG_EVAL_LEAN_H
#define TG_EVAL_LEAN_H

#include "board/position.h"

typedef uint32_t tg_site;

enum {
    TG_NO_SITE = 0,
    TG_RIM = TG_BLACK | TG_WHITE, /* the colour of the padding: a friend to both */
    TG_RING = 8,                  /* the points round one, diagonals included */
    TG_LINE_BITS = 22             /* enough to count TG_MAX_LINES */
};

typedef struct tg_open_lines {
    uint64_t count_and_sum; /* the count is in the low TG_LINE_BITS */
    uint64_t squares;
} tg_open_lines;

typedef struct tg_lean {
    /* What never changes. */
    tg_graph *graph;
    uint32_t site_count;
    uint32_t stride;  /* from a row of a padded grid to the next; 0 on other graphs */
    tg_site *site_of; /* by point */
    tg_point *point_of;
    uint32_t *first; /* as in a graph; on a padded grid the rim is among the neighbours */
    tg_site *adjacent;
    tg_site (*ring)[TG_RING]; /* clockwise from above; NULL unless the board is a sheet */
    tg_arena arena;

    /* The state. The arrays lie together, in this order, to be copied at once. */
    tg_open_lines *open; /* by head */
    uint32_t *size;      /* by head */
    tg_site *head;       /* 0 where there is no stone, so that updates need not test for one */
    tg_site *next;       /* the ring of a chain's stones */
    tg_site *empties;    /* in no order */
    uint32_t *slot;      /* of an empty site in empties */
    uint8_t *colour;
    uint32_t empty_count;
    tg_site ko; /* where the next player may not play */
} tg_lean;

#define TG_EACH_ADJACENT(neighbour, board, site)                                                   \
    for (tg_site neighbour##_at = (board)->first[site],                                            \
                 neighbour##_end = (board)->first[(site) + 1], neighbour;                          \
         neighbour##_at < neighbour##_end && ((neighbour) = (board)->adjacent[neighbour##_at], 1); \
         neighbour##_at++)

/* Loops `stone`, a new tg_site, over the chain of the stone at a site. */
#define TG_EACH_STONE(stone, board, site)                              \
    for (tg_site stone##_first = (site), stone = stone##_first; stone; \
         stone = (board)->next[stone] == stone##_first ? TG_NO_SITE : (board)->next[stone])

/* An empty board, or NULL without memory. */
tg_lean *tg_lean_new(const tg_graph *graph);
void tg_lean_free(tg_lean *board);

/* Both need the same graph on either side. A position comes with no ko. */
void tg_lean_copy(tg_lean *to, const tg_lean *from);
void tg_lean_load(tg_lean *board, const tg_position *position);

/* Whose a site is on a board that has been played out: its stone's, or that of the only colour
 * next to it; else TG_EMPTY. */
static inline tg_colour tg_lean_owner(const tg_lean *board, tg_site site)
{
    if (board->colour[site])
        return board->colour[site];
    unsigned near = 0;
    TG_EACH_ADJACENT (q, board, site)
        near |= board->colour[q] == TG_RIM ? 0 : board->colour[q];
    return near == TG_RIM ? TG_EMPTY : (tg_colour)near;
}

static inline uint32_t tg_open_count(tg_open_lines open)
{
    return (uint32_t)open.count_and_sum & ((1U << TG_LINE_BITS) - 1);
}

static inline tg_open_lines tg_line_to(tg_site site)
{
    return (tg_open_lines){(uint64_t)site << TG_LINE_BITS | 1, (uint64_t)site * site};
}

static inline void tg_open_add(tg_open_lines *open, tg_open_lines more)
{
    open->count_and_sum += more.count_and_sum;
    open->squares += more.squares;
}

static inline void tg_open_subtract(tg_open_lines *open, tg_open_lines fewer)
{
    open->count_and_sum -= fewer.count_and_sum;
    open->squares -= fewer.squares;
}

static inline bool tg_open_is_atari(tg_open_lines open)
{
    uint64_t sum = open.count_and_sum >> TG_LINE_BITS;
    return tg_open_count(open) * open.squares == sum * sum;
}

/* Whether the chain of a stone has at most one liberty. */
static inline bool tg_lean_in_atari(const tg_lean *board, tg_site stone)
{
    return tg_open_is_atari(board->open[board->head[stone]]);
}

/* The liberty of a chain in atari; TG_NO_SITE if a setup has left it none. */
static inline tg_site tg_lean_last_liberty(const tg_lean *board, tg_site stone)
{
    tg_open_lines open = board->open[board->head[stone]];
    uint32_t count = tg_open_count(open);
    return count ? (tg_site)((open.count_and_sum >> TG_LINE_BITS) / count) : TG_NO_SITE;
}

static inline uint32_t tg_lean_chain_size(const tg_lean *board, tg_site stone)
{
    return board->size[board->head[stone]];
}

#endif
