/* Playing on the fast board: the innermost loop of the engine.
 *
 * Functions take `padded`, which says whether the board is a padded grid; false is right for any
 * board. A caller that passes a constant gets a copy with the loops over neighbours unrolled.
 * Much of the time goes on mispredicted branches, so colours are combined by arithmetic. */
#ifndef TG_EVAL_FAST_BOARD_PLAY_H
#define TG_EVAL_FAST_BOARD_PLAY_H

#include "base/compiler.h"
#include "eval/fast_board.h"

TG_ALWAYS_INLINE uint32_t tg_fast_degree(const tg_fast_board *board, tg_vertex vertex, bool padded)
{
    return padded ? 4 : board->first[vertex + 1] - board->first[vertex];
}

/* On a padded grid they come in the order of the ring. */
TG_ALWAYS_INLINE tg_vertex_state *tg_fast_neighbour(const tg_fast_board *board, tg_vertex vertex,
                                                    uint32_t i, bool padded)
{
    if (!padded)
        return &board->at[board->adjacent[board->first[vertex] + i]];
    tg_vertex_state *here = &board->at[vertex];
    return i == 0   ? here - board->stride
           : i == 1 ? here + 1
           : i == 2 ? here + board->stride
                    : here - 1;
}

/* Loops `near`, a new pointer to a state, over the neighbours of a vertex; near_at counts them. */
#define TG_EACH_ADJACENT_STATE(near, board, vertex, padded)                                  \
    for (uint32_t near##_at = 0, near##_end = tg_fast_degree(board, vertex, padded);         \
         near##_at < near##_end; near##_at++)                                                \
        for (tg_vertex_state * (near) = tg_fast_neighbour(board, vertex, near##_at, padded); \
             (near); (near) = NULL)

/* Whether a play with no empty neighbour is legal: it captures, but not in a ko that has just been
 * taken, or it joins a chain with another liberty. */
TG_ALWAYS_INLINE bool tg_fast_can_fill(const tg_fast_board *board, tg_vertex vertex,
                                       tg_colour colour, bool padded)
{
    unsigned helpful = 0;
    TG_EACH_ADJACENT_STATE(near, board, vertex, padded)
    {
        tg_pseudo_liberties pseudo = board->at[near->head].pseudo;
        unsigned is_last_liberty = pseudo == tg_pseudo_count(pseudo) * board->at[vertex].line;
        /* A chain in atari helps the other player. The padding sets a bit of neither. */
        helpful |= 1U << (near->colour ^ is_last_liberty * TG_PADDING);
    }
    return (helpful >> colour & 1) & (vertex != board->ko);
}

/* Whether a play on an empty vertex is neither a suicide nor the retaking of a ko. */
TG_ALWAYS_INLINE bool tg_fast_is_legal(const tg_fast_board *board, tg_vertex vertex,
                                       tg_colour colour, bool padded)
{
    return board->at[vertex].pseudo || tg_fast_can_fill(board, vertex, colour, padded);
}

/* Whether an empty vertex is an eye that its owner should not fill. Where there are no diagonals to
 * tell a false eye by, it shows itself when one of its chains comes into atari. */
TG_ALWAYS_INLINE bool tg_fast_is_eye(const tg_fast_board *board, tg_vertex vertex, tg_colour colour,
                                     bool padded)
{
    if (padded || board->ring) {
        unsigned around = board->at[vertex].around;
        unsigned sides = colour * TG_SIDES;
        return ((around & sides) | (board->eye_for[around >> 8] & colour) << 8) ==
               (sides | colour << 8);
    }
    TG_EACH_ADJACENT (q, board, vertex)
        if (board->at[q].colour != colour || tg_fast_in_atari(board, q))
            return false;
    return true;
}

/* Whether a play on an empty vertex is legal and fills no eye. */
TG_ALWAYS_INLINE bool tg_fast_is_playable(const tg_fast_board *board, tg_vertex vertex,
                                          tg_colour colour, bool padded)
{
    return board->at[vertex].pseudo || (!tg_fast_is_eye(board, vertex, colour, padded) &&
                                        tg_fast_can_fill(board, vertex, colour, padded));
}

/* Puts a colour on a vertex, or takes the same off, and updates its ring. */
TG_ALWAYS_INLINE void tg_fast_toggle(tg_fast_board *board, tg_vertex vertex, unsigned colour,
                                     bool padded)
{
    tg_vertex_state *here = &board->at[vertex];
    here->colour ^= colour;
    if (padded) {
        tg_vertex_state *above = here - board->stride, *below = here + board->stride;
        tg_vertex_state *const ring[TG_RING] = {above,     here + 1,  below,     here - 1,
                                                above + 1, below + 1, below - 1, above - 1};
        for (int i = 0; i < TG_RING; i++) /* to the vertex at i, this one lies opposite */
            ring[i]->around ^= colour << 2 * (i ^ 2);
    } else if (board->ring) {
        for (int i = 0; i < TG_RING; i++)
            board->at[board->ring[vertex][i]].around ^= colour << 2 * (i ^ 2);
    }
}

/* Joins two chains, by their heads, under that of the larger. */
TG_ALWAYS_INLINE void tg_fast_merge(tg_vertex_state *at, tg_vertex a, tg_vertex b)
{
    tg_vertex kept = a ^ ((a ^ b) & -(tg_vertex)(at[a].size < at[b].size)), joined = a ^ b ^ kept;
    at[kept].size += at[joined].size;
    at[kept].pseudo += at[joined].pseudo;
    at[joined].pseudo = 0;
    tg_vertex stone = joined;
    do {
        at[stone].head = kept;
        stone = at[stone].next;
    } while (stone != joined);
    tg_vertex after_kept = at[kept].next;
    at[kept].next = at[joined].next;
    at[joined].next = after_kept;
}

TG_ALWAYS_INLINE void tg_fast_remove(tg_fast_board *board, tg_vertex head, bool padded)
{
    tg_vertex_state *at = board->at;
    tg_colour colour = at[head].colour;
    tg_vertex stone = head;
    do {
        tg_fast_toggle(board, stone, colour, padded);
        at[stone].head = stone;
        at[stone].slot = board->empty_count;
        board->empties[board->empty_count++] = stone;
        tg_pseudo_liberties line = at[stone].line;
        TG_EACH_ADJACENT_STATE(near, board, stone,
                               padded) /* the rest of the chain is as good as gone */
        (near->head == head ? near : &at[near->head])->pseudo += line;
        stone = at[stone].next;
    } while (stone != head);
}

/* Puts a stone into the chain with the head `own`, which may be the vertex itself. */
TG_ALWAYS_INLINE void tg_fast_attach(tg_fast_board *board, tg_vertex vertex, tg_vertex own)
{
    tg_vertex_state *here = &board->at[vertex], *head = &board->at[own];
    tg_vertex moved = board->empties[--board->empty_count];
    board->empties[here->slot] = moved;
    board->at[moved].slot = here->slot;
    tg_pseudo_liberties pseudo = here->pseudo;
    here->pseudo = 0;
    here->size = 0;
    here->next = vertex;
    here->head = own;
    head->pseudo += pseudo;
    head->size++;
    here->next = head->next;
    head->next = vertex;
}

/* Notes the ko, if a capture has made one. */
TG_ALWAYS_INLINE void tg_fast_note_ko(tg_fast_board *board, tg_vertex vertex, uint32_t empty_before)
{
    const tg_vertex_state *here = &board->at[vertex];
    bool is_ko = (board->empty_count == empty_before + 1) & (here->next == vertex) &
                 (tg_pseudo_count(here->pseudo) == 1);
    board->ko = board->empties[empty_before] & -(tg_vertex)is_ko;
}

TG_ALWAYS_INLINE void tg_fast_play_on_graph(tg_fast_board *board, tg_vertex vertex,
                                            tg_colour colour)
{
    tg_vertex_state *at = board->at;
    TG_EACH_ADJACENT_STATE(near, board, vertex, false)
    at[near->head].pseudo -= at[vertex].line;
    tg_fast_attach(board, vertex, vertex);
    uint32_t empty_before = board->empty_count;
    TG_EACH_ADJACENT_STATE(near, board, vertex, false)
    {
        if (near->colour == colour && near->head != at[vertex].head)
            tg_fast_merge(at, near->head, at[vertex].head);
        else if (near->colour == tg_opponent(colour) && !at[near->head].pseudo)
            tg_fast_remove(board, near->head, false);
    }
    tg_fast_note_ko(board, vertex, empty_before);
}

/* The neighbour on the first of some sides of a padded grid, or with no sides the vertex itself. */
TG_ALWAYS_INLINE tg_vertex_state *tg_fast_first_side(const tg_fast_board *board, tg_vertex vertex,
                                                     unsigned sides)
{
    return &board->at[(int32_t)vertex + board->steps[__builtin_ctz(sides | 1U << 8)]];
}

/* The same with one branch for all merging and one for all capturing, since most plays do none. */
TG_ALWAYS_INLINE void tg_fast_play_on_grid(tg_fast_board *board, tg_vertex vertex, tg_colour colour)
{
    tg_vertex_state *at = board->at;
    unsigned friends = tg_sides_of(at[vertex].around, colour), no_liberty = 0, apart = 0;
    tg_vertex own = tg_fast_first_side(board, vertex, friends)->head;
    tg_pseudo_liberties line = at[vertex].line;
    TG_EACH_ADJACENT_STATE(near, board, vertex, true)
    {
        no_liberty |= (unsigned)((at[near->head].pseudo -= line) == 0) << 2 * near_at;
        apart |= (unsigned)(near->head != own) << 2 * near_at;
    }
    tg_fast_attach(board, vertex, own);
    board->ko = TG_NO_VERTEX;
    for (apart &= friends; apart; apart &= apart - 1) {
        tg_vertex other = tg_fast_first_side(board, vertex, apart)->head;
        if (other != at[vertex].head)
            tg_fast_merge(at, other, at[vertex].head);
    }
    /* A chain that touches the vertex twice shows as captured on the later side only. */
    unsigned captured = no_liberty & tg_sides_of(at[vertex].around, tg_opponent(colour));
    if (captured) {
        uint32_t empty_before = board->empty_count;
        for (; captured; captured &= captured - 1)
            tg_fast_remove(board, tg_fast_first_side(board, vertex, captured)->head, true);
        tg_fast_note_ko(board, vertex, empty_before);
    }
}

/* Makes a legal board play. */
TG_ALWAYS_INLINE void tg_fast_play(tg_fast_board *board, tg_vertex vertex, tg_colour colour,
                                   bool padded)
{
    tg_fast_toggle(board, vertex, colour, padded);
    if (padded)
        tg_fast_play_on_grid(board, vertex, colour);
    else
        tg_fast_play_on_graph(board, vertex, colour);
}

/* Only a cycle of kos makes a game this long; it is then counted as it stands. */
static inline int32_t tg_fast_move_limit(const tg_fast_board *board)
{
    return 3 * board->graph->size + 30;
}

#endif
