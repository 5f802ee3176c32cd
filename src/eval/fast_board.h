/* The fast board, on which games are played out: no history, no undo and only the simple ko.
 *
 * Its points are numbered anew, as vertices. A plain grid gets padding round its edge, so that
 * every point has four neighbours at fixed distances; on any other graph point p is vertex p + 1.
 * Vertex 0 is always padding, and stands for "none" and for a pass. */
#ifndef TG_EVAL_FAST_BOARD_H
#define TG_EVAL_FAST_BOARD_H

#include "board/position.h"

typedef uint32_t tg_vertex;

enum {
    TG_NO_VERTEX = 0,
    TG_PADDING = TG_BLACK | TG_WHITE, /* the colour of the padding: it matches both players */
    TG_RING = 8,                      /* a ring is the points round one, diagonals included */
    TG_SIDES = 0x55                   /* in a ring's colours, the low bit of each side */
};

/* Pseudo-liberties: as in a position, a chain counts its lines to empty points, not its liberties.
 * The same word sums the vertices that they lead to, and their squares. The lines all lead to one
 * vertex exactly when the mean of the squares is the square of the mean: that tells atari, and
 * where, with no search.
 *
 * The squares wrap round, and on a huge, dense graph so can the other two. Atari is then very
 * rarely misread, which spoils one move of one playout; captures look only for a word of 0. */
typedef uint64_t tg_pseudo_liberties;

enum {
    TG_SUM_SHIFT = 12,
    TG_SQUARES_SHIFT = 36
};

/* All that is known of a vertex lies together, so that one pointer reaches it and its neighbours.
 * An empty vertex is a chain of its own, which spares the updates a test for stones. */
typedef struct tg_vertex_state {
    tg_pseudo_liberties pseudo; /* at a head; 0 at the other stones */
    tg_pseudo_liberties line;   /* what one line to this vertex adds */
    tg_vertex head, next;       /* the stones of a chain make a circular list */
    union {
        uint32_t size; /* at the head of a chain of stones */
        uint32_t slot; /* of an empty vertex, in the list of them */
    };
    uint16_t around; /* on a rectangle, the colours of the ring, two bits each from the lowest */
    uint8_t colour;
} tg_vertex_state;

typedef struct tg_fast_board {
    tg_vertex_state *at; /* by vertex */
    tg_vertex *empties;  /* in no order */
    uint32_t empty_count;
    tg_vertex ko;    /* where the next player may not play */
    uint32_t *marks; /* scratch for reading, by vertex; after them, the latest mark used */

    /* The rest never changes. */
    uint32_t stride; /* from a row of a padded grid to the next; 0 on other graphs */
    uint32_t vertex_count;
    tg_graph *graph;
    tg_vertex *vertex_of; /* by point */
    tg_point *point_of;
    uint32_t *first; /* as in a graph; on a padded grid the padding is among the neighbours */
    tg_vertex *adjacent;
    /* NULL unless the board is a rectangle. Clockwise: the sides from above, then the diagonals
     * from the upper right. */
    tg_vertex (*ring)[TG_RING];
    uint8_t eye_for[256];   /* by the diagonals' colours: those who can have a true eye there */
    int32_t steps[9];       /* on a padded grid, to the side whose colour starts at this bit */
    tg_vertex_state *blank; /* the empty board */
    tg_arena arena;
} tg_fast_board;

#define TG_EACH_ADJACENT(neighbour, board, vertex)                                                 \
    for (tg_vertex neighbour##_at = (board)->first[vertex],                                        \
                   neighbour##_end = (board)->first[(vertex) + 1], neighbour;                      \
         neighbour##_at < neighbour##_end && ((neighbour) = (board)->adjacent[neighbour##_at], 1); \
         neighbour##_at++)

/* The stone after one in its chain, or TG_NO_VERTEX if that is the first again. */
static inline tg_vertex tg_fast_next_stone(const tg_fast_board *board, tg_vertex stone,
                                           tg_vertex first)
{
    return board->at[stone].next == first ? TG_NO_VERTEX : board->at[stone].next;
}

/* Loops `stone`, a new tg_vertex, over the chain of the stone at a vertex. */
#define TG_EACH_STONE(stone, board, vertex) \
    for (tg_vertex(stone) = (vertex); (stone); (stone) = tg_fast_next_stone(board, stone, vertex))

/* An empty board, or NULL without memory. */
tg_fast_board *tg_fast_board_new(const tg_graph *graph);
void tg_fast_board_free(tg_fast_board *board);

/* Both need the same graph on either side. A position comes with no ko. */
void tg_fast_board_copy(tg_fast_board *to, const tg_fast_board *from);
void tg_fast_board_load(tg_fast_board *board, const tg_position *position);

/* The sides of a vertex on a rectangle that have a player's colour, as some of TG_SIDES. */
static inline unsigned tg_sides_of(unsigned around, tg_colour colour)
{
    unsigned differences = around ^ colour * TG_SIDES;
    return ~(differences | differences >> 1) & TG_SIDES;
}

/* The only colour next to an empty vertex, or TG_EMPTY: its owner once a game is played out. */
static inline tg_colour tg_fast_owner(const tg_fast_board *board, tg_vertex vertex)
{
    unsigned near = 0, around = board->at[vertex].around;
    if (board->ring)
        near = (tg_sides_of(around, TG_BLACK) != 0) * TG_BLACK |
               (tg_sides_of(around, TG_WHITE) != 0) * TG_WHITE;
    else
        TG_EACH_ADJACENT (q, board, vertex)
            near |= board->at[q].colour;
    return near == (TG_BLACK | TG_WHITE) ? TG_EMPTY : (tg_colour)near;
}

static inline uint32_t tg_pseudo_count(tg_pseudo_liberties pseudo)
{
    return (uint32_t)pseudo & ((1U << TG_SUM_SHIFT) - 1);
}

static inline uint32_t tg_pseudo_sum(tg_pseudo_liberties pseudo)
{
    return (uint32_t)(pseudo >> TG_SUM_SHIFT) & ((1U << (TG_SQUARES_SHIFT - TG_SUM_SHIFT)) - 1);
}

/* 0 if the lines all lead to one vertex. */
static inline uint64_t tg_pseudo_spread(tg_pseudo_liberties pseudo)
{
    uint64_t sum = tg_pseudo_sum(pseudo), squares = pseudo >> TG_SQUARES_SHIFT;
    return (tg_pseudo_count(pseudo) * squares - sum * sum) << TG_SQUARES_SHIFT;
}

static inline tg_pseudo_liberties tg_fast_pseudo(const tg_fast_board *board, tg_vertex vertex)
{
    return board->at[board->at[vertex].head].pseudo;
}

/* Whether the chain of a stone has at most one liberty. */
static inline bool tg_fast_in_atari(const tg_fast_board *board, tg_vertex stone)
{
    return tg_pseudo_spread(tg_fast_pseudo(board, stone)) == 0;
}

/* Whether a vertex holds a stone of this colour that is in atari, tested with one branch. */
static inline bool tg_fast_holds_atari(const tg_fast_board *board, tg_vertex vertex,
                                       tg_colour colour)
{
    return (tg_pseudo_spread(tg_fast_pseudo(board, vertex)) |
            (board->at[vertex].colour ^ colour)) == 0;
}

/* The liberty of a chain in atari; TG_NO_VERTEX if a setup has left it none. */
static inline tg_vertex tg_fast_last_liberty(const tg_fast_board *board, tg_vertex stone)
{
    tg_pseudo_liberties pseudo = tg_fast_pseudo(board, stone);
    tg_vertex mean =
        tg_pseudo_count(pseudo) ? tg_pseudo_sum(pseudo) / tg_pseudo_count(pseudo) : TG_NO_VERTEX;
    return mean < board->vertex_count ? mean : TG_NO_VERTEX;
}

static inline uint32_t tg_fast_chain_size(const tg_fast_board *board, tg_vertex stone)
{
    return board->at[board->at[stone].head].size;
}

#endif
