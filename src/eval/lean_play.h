/* Playing on the lean board: the innermost loop of the engine.
 *
 * Functions take `padded`, which says whether the board is a padded grid; false is right for any
 * board. A caller that passes a constant gets a copy with the loops over neighbours unrolled.
 * Much of the time goes on mispredicted branches, so colours are combined by arithmetic. */
#ifndef TG_EVAL_LEAN_PLAY_H
#define TG_EVAL_LEAN_PLAY_H

#include "base/compiler.h"
#include "eval/lean.h"

TG_KERNEL uint32_t tg_lean_degree(const tg_lean *board, tg_site site, bool padded)
{
    return padded ? 4 : board->first[site + 1] - board->first[site];
}

/* On a padded grid they come in the order of the ring. */
TG_KERNEL tg_plot *tg_lean_neighbour(const tg_lean *board, tg_site site, uint32_t i, bool padded)
{
    if (!padded)
        return &board->at[board->adjacent[board->first[site] + i]];
    tg_plot *here = &board->at[site];
    return i == 0   ? here - board->stride
           : i == 1 ? here + 1
           : i == 2 ? here + board->stride
                    : here - 1;
}

/* Loops `near`, a new pointer to a plot, over the neighbours of a site; near_at counts them. */
#define TG_EACH_NEAR(near, board, site, padded)                                            \
    for (uint32_t near##_at = 0, near##_end = tg_lean_degree(board, site, padded);         \
         near##_at < near##_end; near##_at++)                                              \
        for (tg_plot * (near) = tg_lean_neighbour(board, site, near##_at, padded); (near); \
             (near) = NULL)

/* Whether a play with no empty neighbour is legal: it captures, but not in a ko that has just been
 * taken, or it joins a chain with another liberty. */
TG_KERNEL bool tg_lean_can_fill(const tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    unsigned helpful = 0;
    TG_EACH_NEAR (near, board, site, padded) {
        tg_open_lines open = board->at[near->head].open;
        unsigned is_last_liberty = open == tg_open_count(open) * board->at[site].line;
        /* A chain in atari helps the other player. The rim sets a bit of neither. */
        helpful |= 1U << (near->colour ^ is_last_liberty * TG_RIM);
    }
    return (helpful >> colour & 1) & (site != board->ko);
}

/* Whether a play on an empty site is neither a suicide nor the retaking of a ko. */
TG_KERNEL bool tg_lean_is_legal(const tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    return board->at[site].open || tg_lean_can_fill(board, site, colour, padded);
}

/* Whether an empty site is an eye that its owner should not fill. Where there are no diagonals to
 * tell a false eye by, it shows itself when one of its chains comes into atari. */
TG_KERNEL bool tg_lean_is_eye(const tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    if (padded || board->ring) {
        unsigned around = board->at[site].around;
        unsigned sides = colour * TG_SIDES;
        return ((around & sides) | (board->eye_for[around >> 8] & colour) << 8) ==
               (sides | colour << 8);
    }
    TG_EACH_ADJACENT (q, board, site)
        if (board->at[q].colour != colour || tg_lean_in_atari(board, q))
            return false;
    return true;
}

/* Whether a play on an empty site is legal and fills no eye. */
TG_KERNEL bool tg_lean_is_playable(const tg_lean *board, tg_site site, tg_colour colour,
                                   bool padded)
{
    return board->at[site].open || (!tg_lean_is_eye(board, site, colour, padded) &&
                                    tg_lean_can_fill(board, site, colour, padded));
}

/* Puts a colour on a site, or takes the same off, and tells the ring. */
TG_KERNEL void tg_lean_toggle(tg_lean *board, tg_site site, unsigned colour, bool padded)
{
    tg_plot *here = &board->at[site];
    here->colour ^= colour;
    if (padded) {
        tg_plot *above = here - board->stride, *below = here + board->stride;
        tg_plot *const ring[TG_RING] = {above,     here + 1,  below,     here - 1,
                                        above + 1, below + 1, below - 1, above - 1};
        for (int i = 0; i < TG_RING; i++) /* to the site at i, this one lies opposite */
            ring[i]->around ^= colour << 2 * (i ^ 2);
    } else if (board->ring) {
        for (int i = 0; i < TG_RING; i++)
            board->at[board->ring[site][i]].around ^= colour << 2 * (i ^ 2);
    }
}

/* Joins two chains, by their heads, under that of the larger. */
TG_KERNEL void tg_lean_merge(tg_plot *at, tg_site a, tg_site b)
{
    tg_site kept = a ^ ((a ^ b) & -(tg_site)(at[a].size < at[b].size)), joined = a ^ b ^ kept;
    at[kept].size += at[joined].size;
    at[kept].open += at[joined].open;
    at[joined].open = 0;
    tg_site stone = joined;
    do {
        at[stone].head = kept;
        stone = at[stone].next;
    } while (stone != joined);
    tg_site after_kept = at[kept].next;
    at[kept].next = at[joined].next;
    at[joined].next = after_kept;
}

TG_KERNEL void tg_lean_remove(tg_lean *board, tg_site head, bool padded)
{
    tg_plot *at = board->at;
    tg_colour colour = at[head].colour;
    tg_site stone = head;
    do {
        tg_lean_toggle(board, stone, colour, padded);
        at[stone].head = stone;
        at[stone].slot = board->empty_count;
        board->empties[board->empty_count++] = stone;
        tg_open_lines line = at[stone].line;
        TG_EACH_NEAR (near, board, stone, padded) /* the rest of the chain is as good as gone */
            (near->head == head ? near : &at[near->head])->open += line;
        stone = at[stone].next;
    } while (stone != head);
}

/* Puts a stone into the chain with the head `own`, which may be the site itself. */
TG_KERNEL void tg_lean_attach(tg_lean *board, tg_site site, tg_site own)
{
    tg_plot *here = &board->at[site], *head = &board->at[own];
    tg_site moved = board->empties[--board->empty_count];
    board->empties[here->slot] = moved;
    board->at[moved].slot = here->slot;
    tg_open_lines open = here->open;
    here->open = 0;
    here->size = 0;
    here->next = site;
    here->head = own;
    head->open += open;
    head->size++;
    here->next = head->next;
    head->next = site;
}

/* Notes the ko, if a capture has made one. */
TG_KERNEL void tg_lean_note_ko(tg_lean *board, tg_site site, uint32_t empty_before)
{
    const tg_plot *here = &board->at[site];
    bool is_ko = (board->empty_count == empty_before + 1) & (here->next == site) &
                 (tg_open_count(here->open) == 1);
    board->ko = board->empties[empty_before] & -(tg_site)is_ko;
}

TG_KERNEL void tg_lean_play_on_graph(tg_lean *board, tg_site site, tg_colour colour)
{
    tg_plot *at = board->at;
    TG_EACH_NEAR (near, board, site, false)
        at[near->head].open -= at[site].line;
    tg_lean_attach(board, site, site);
    uint32_t empty_before = board->empty_count;
    TG_EACH_NEAR (near, board, site, false) {
        if (near->colour == colour && near->head != at[site].head)
            tg_lean_merge(at, near->head, at[site].head);
        else if (near->colour == tg_opponent(colour) && !at[near->head].open)
            tg_lean_remove(board, near->head, false);
    }
    tg_lean_note_ko(board, site, empty_before);
}

/* The neighbour on the first of some sides of a padded grid, or with no sides the site itself. */
TG_KERNEL tg_plot *tg_lean_first_side(const tg_lean *board, tg_site site, unsigned sides)
{
    return &board->at[(int32_t)site + board->steps[__builtin_ctz(sides | 1U << 8)]];
}

/* The same with one branch for all merging and one for all capturing, since most plays do none. */
TG_KERNEL void tg_lean_play_on_grid(tg_lean *board, tg_site site, tg_colour colour)
{
    tg_plot *at = board->at;
    unsigned friends = tg_sides_of(at[site].around, colour), breathless = 0, apart = 0;
    tg_site own = tg_lean_first_side(board, site, friends)->head;
    tg_open_lines line = at[site].line;
    TG_EACH_NEAR (near, board, site, true) {
        breathless |= (unsigned)((at[near->head].open -= line) == 0) << 2 * near_at;
        apart |= (unsigned)(near->head != own) << 2 * near_at;
    }
    tg_lean_attach(board, site, own);
    board->ko = TG_NO_SITE;
    for (apart &= friends; apart; apart &= apart - 1) {
        tg_site other = tg_lean_first_side(board, site, apart)->head;
        if (other != at[site].head)
            tg_lean_merge(at, other, at[site].head);
    }
    /* A chain that touches the site twice shows as breathless on the later side only. */
    unsigned captives = breathless & tg_sides_of(at[site].around, tg_opponent(colour));
    if (captives) {
        uint32_t empty_before = board->empty_count;
        for (; captives; captives &= captives - 1)
            tg_lean_remove(board, tg_lean_first_side(board, site, captives)->head, true);
        tg_lean_note_ko(board, site, empty_before);
    }
}

/* Makes a legal board play. */
TG_KERNEL void tg_lean_play(tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    tg_lean_toggle(board, site, colour, padded);
    if (padded)
        tg_lean_play_on_grid(board, site, colour);
    else
        tg_lean_play_on_graph(board, site, colour);
}

/* Only a cycle of kos makes a game this long; it is then counted as it stands. */
static inline int32_t tg_lean_move_limit(const tg_lean *board)
{
    return 3 * board->graph->size + 30;
}

#endif
