/* The lean board, on which games are played out: no history, no undo and only the simple ko.
 *
 * Its points are numbered anew, as sites. A plain grid is padded with a rim, so that every point
 * has four neighbours at fixed distances; on any other graph point p is site p + 1. Site 0 is
 * always rim, and stands for "none" and for a pass. */
#ifndef TG_EVAL_LEAN_H
#define TG_EVAL_LEAN_H

#include "board/position.h"

typedef uint32_t tg_site;

enum {
    TG_NO_SITE = 0,
    TG_RIM = TG_BLACK | TG_WHITE, /* the colour of the padding: a friend to both */
    TG_RING = 8,                  /* the points round one, diagonals included */
    TG_SIDES = 0x55               /* in a ring's colours, the low bit of each side */
};

/* As in a position, a chain counts its lines to empty points and not its liberties. The same word
 * sums the sites that they lead to, and their squares. The lines all lead to one site exactly when
 * the mean of the squares is the square of the mean: that tells atari, and where, with no search.
 *
 * The squares wrap round, and on a huge, dense graph so can the other two. Atari is then very
 * rarely misread, which spoils one move of one playout; captures look only for a word of 0. */
typedef uint64_t tg_open_lines;

enum {
    TG_SUM_SHIFT = 12,
    TG_SQUARES_SHIFT = 36
};

/* All that is known of a site lies together, so that one pointer reaches it and its neighbours.
 * An empty site is a chain of its own, which spares the updates a test for stones. */
typedef struct tg_plot {
    tg_open_lines open; /* at a head; 0 at the other stones */
    tg_open_lines line; /* what one line to this site adds */
    tg_site head, next; /* the stones of a chain make a ring */
    union {
        uint32_t size; /* at the head of a chain of stones */
        uint32_t slot; /* of an empty site, in the list of them */
    };
    uint16_t around; /* on a sheet, the colours of the ring, two bits each from the lowest */
    uint8_t colour;
} tg_plot;

typedef struct tg_lean {
    tg_plot *at;      /* by site */
    tg_site *empties; /* in no order */
    uint32_t empty_count;
    tg_site ko;      /* where the next player may not play */
    uint32_t *marks; /* scratch for reading, by site; after them, the latest mark used */

    /* The rest never changes. */
    uint32_t stride; /* from a row of a padded grid to the next; 0 on other graphs */
    uint32_t site_count;
    tg_graph *graph;
    tg_site *site_of; /* by point */
    tg_point *point_of;
    uint32_t *first; /* as in a graph; on a padded grid the rim is among the neighbours */
    tg_site *adjacent;
    /* NULL unless the board is a sheet. Clockwise: the sides from above, then the diagonals from
     * the upper right. */
    tg_site (*ring)[TG_RING];
    uint8_t eye_for[256]; /* by the diagonals' colours: those who can have a true eye there */
    int32_t steps[9];     /* on a padded grid, to the side whose colour starts at this bit */
    tg_plot *blank;       /* the empty board */
    tg_arena arena;
} tg_lean;

#define TG_EACH_ADJACENT(neighbour, board, site)                                                   \
    for (tg_site neighbour##_at = (board)->first[site],                                            \
                 neighbour##_end = (board)->first[(site) + 1], neighbour;                          \
         neighbour##_at < neighbour##_end && ((neighbour) = (board)->adjacent[neighbour##_at], 1); \
         neighbour##_at++)

/* The stone after one in its chain, or TG_NO_SITE if that is the first again. */
static inline tg_site tg_lean_next_stone(const tg_lean *board, tg_site stone, tg_site first)
{
    return board->at[stone].next == first ? TG_NO_SITE : board->at[stone].next;
}

/* Loops `stone`, a new tg_site, over the chain of the stone at a site. */
#define TG_EACH_STONE(stone, board, site) \
    for (tg_site(stone) = (site); (stone); (stone) = tg_lean_next_stone(board, stone, site))

/* An empty board, or NULL without memory. */
tg_lean *tg_lean_new(const tg_graph *graph);
void tg_lean_free(tg_lean *board);

/* Both need the same graph on either side. A position comes with no ko. */
void tg_lean_copy(tg_lean *to, const tg_lean *from);
void tg_lean_load(tg_lean *board, const tg_position *position);

/* The sides of a site on a sheet that have a player's colour, as some of TG_SIDES. */
static inline unsigned tg_sides_of(unsigned around, tg_colour colour)
{
    unsigned differences = around ^ colour * TG_SIDES;
    return ~(differences | differences >> 1) & TG_SIDES;
}

/* The only colour next to an empty site, or TG_EMPTY: its owner once a game is played out. */
static inline tg_colour tg_lean_owner(const tg_lean *board, tg_site site)
{
    unsigned near = 0, around = board->at[site].around;
    if (board->ring)
        near = (tg_sides_of(around, TG_BLACK) != 0) * TG_BLACK |
               (tg_sides_of(around, TG_WHITE) != 0) * TG_WHITE;
    else
        TG_EACH_ADJACENT (q, board, site)
            near |= board->at[q].colour;
    return near == (TG_BLACK | TG_WHITE) ? TG_EMPTY : (tg_colour)near;
}

static inline uint32_t tg_open_count(tg_open_lines open)
{
    return (uint32_t)open & ((1U << TG_SUM_SHIFT) - 1);
}

static inline uint32_t tg_open_sum(tg_open_lines open)
{
    return (uint32_t)(open >> TG_SUM_SHIFT) & ((1U << (TG_SQUARES_SHIFT - TG_SUM_SHIFT)) - 1);
}

/* 0 if the lines all lead to one site. */
static inline uint64_t tg_open_spread(tg_open_lines open)
{
    uint64_t sum = tg_open_sum(open), squares = open >> TG_SQUARES_SHIFT;
    return (tg_open_count(open) * squares - sum * sum) << TG_SQUARES_SHIFT;
}

static inline tg_open_lines tg_lean_open(const tg_lean *board, tg_site site)
{
    return board->at[board->at[site].head].open;
}

/* Whether the chain of a stone has at most one liberty. */
static inline bool tg_lean_in_atari(const tg_lean *board, tg_site stone)
{
    return tg_open_spread(tg_lean_open(board, stone)) == 0;
}

/* Whether a site holds a stone of this colour that is in atari, in a form that needs one branch. */
static inline bool tg_lean_holds_atari(const tg_lean *board, tg_site site, tg_colour colour)
{
    return (tg_open_spread(tg_lean_open(board, site)) | (board->at[site].colour ^ colour)) == 0;
}

/* The liberty of a chain in atari; TG_NO_SITE if a setup has left it none. */
static inline tg_site tg_lean_last_liberty(const tg_lean *board, tg_site stone)
{
    tg_open_lines open = tg_lean_open(board, stone);
    tg_site mean = tg_open_count(open) ? tg_open_sum(open) / tg_open_count(open) : TG_NO_SITE;
    return mean < board->site_count ? mean : TG_NO_SITE;
}

static inline uint32_t tg_lean_chain_size(const tg_lean *board, tg_site stone)
{
    return board->at[board->at[stone].head].size;
}

#endif
