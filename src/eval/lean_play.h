/* Playing on the lean board: the innermost loop of the engine.
 *
 * Each function is written once and takes `padded`, which says whether the board is a padded grid.
 * A caller that passes a constant gets a copy in which the loops over neighbours are unrolled.
 * Most of the time goes on mispredicted branches, so colours are combined by arithmetic. */
#ifndef TG_EVAL_LEAN_PLAY_H
#define TG_EVAL_LEAN_PLAY_H

#include "eval/lean.h"

#if defined(__GNUC__)
#define TG_KERNEL static inline __attribute__((always_inline))
#else
#define TG_KERNEL static inline
#endif

TG_KERNEL uint32_t tg_lean_degree(const tg_lean *board, tg_site site, bool padded)
{
    return padded ? 4 : board->first[site + 1] - board->first[site];
}

TG_KERNEL tg_site tg_lean_neighbour(const tg_lean *board, tg_site site, uint32_t i, bool padded)
{
    if (!padded)
        return board->adjacent[board->first[site] + i];
    return i == 0   ? site - board->stride
           : i == 1 ? site - 1
           : i == 2 ? site + 1
                    : site + board->stride;
}

#define TG_EACH_NEAR(near, board, site, padded)                                         \
    for (tg_site near##_at = 0, near##_end = tg_lean_degree(board, site, padded), near; \
         near##_at < near##_end &&                                                      \
         ((near) = tg_lean_neighbour(board, site, near##_at, padded), 1);               \
         near##_at++)

/* Whether a play on an empty site is neither a suicide nor the retaking of a ko. */
TG_KERNEL bool tg_lean_is_legal(const tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    bool breathes = false;
    TG_EACH_NEAR (q, board, site, padded) {
        unsigned helpful = tg_lean_in_atari(board, q) ? tg_opponent(colour) : colour;
        breathes |= (board->colour[q] == TG_EMPTY) | (board->colour[q] == helpful);
    }
    return breathes & (site != board->ko);
}

/* Whether the opponent holds two diagonals of a site, or one where the site is on the edge. */
TG_KERNEL bool tg_lean_is_undercut(const tg_lean *board, tg_site site, tg_colour colour)
{
    unsigned opposing = 0, on_edge = 0;
    for (int i = 1; i < TG_RING; i += 2) {
        unsigned diagonal = board->colour[board->ring[site][i]];
        opposing += diagonal == tg_opponent(colour);
        on_edge |= diagonal == TG_RIM;
    }
    return opposing + on_edge >= 2;
}

/* Whether an empty site is an eye that its owner should not fill. Where there are no diagonals to
 * tell a false eye by, it shows itself when one of its chains comes into atari. */
TG_KERNEL bool tg_lean_is_eye(const tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    unsigned shared = colour;
    TG_EACH_NEAR (q, board, site, padded)
        shared &= board->colour[q];
    if (!shared)
        return false;
    if (padded || board->ring)
        return !tg_lean_is_undercut(board, site, colour);
    TG_EACH_NEAR (q, board, site, padded)
        if (tg_lean_in_atari(board, q))
            return false;
    return true;
}

TG_KERNEL bool tg_lean_has_room(const tg_lean *board, tg_site site, bool padded)
{
    bool room = false;
    TG_EACH_NEAR (q, board, site, padded)
        room |= board->colour[q] == TG_EMPTY;
    return room;
}

/* Whether a play on an empty site is legal and fills no eye. */
TG_KERNEL bool tg_lean_is_playable(const tg_lean *board, tg_site site, tg_colour colour,
                                   bool padded)
{
    return tg_lean_has_room(board, site, padded) || (!tg_lean_is_eye(board, site, colour, padded) &&
                                                     tg_lean_is_legal(board, site, colour, padded));
}

/* Joins two chains under the head of the larger. */
TG_KERNEL void tg_lean_merge(tg_lean *board, tg_site a, tg_site b)
{
    tg_site kept = board->size[a] >= board->size[b] ? a : b, joined = a ^ b ^ kept;
    board->size[kept] += board->size[joined];
    tg_open_add(&board->open[kept], board->open[joined]);
    tg_site stone = joined;
    do {
        board->head[stone] = kept;
        stone = board->next[stone];
    } while (stone != joined);
    tg_site after_kept = board->next[kept];
    board->next[kept] = board->next[joined];
    board->next[joined] = after_kept;
}

TG_KERNEL void tg_lean_remove(tg_lean *board, tg_site first, bool padded)
{
    tg_site stone = first;
    do {
        board->colour[stone] = TG_EMPTY;
        board->head[stone] = TG_NO_SITE;
        board->slot[stone] = board->empty_count;
        board->empties[board->empty_count++] = stone;
        TG_EACH_NEAR (q, board, stone, padded)
            tg_open_add(&board->open[board->head[q]], tg_line_to(stone));
        stone = board->next[stone];
    } while (stone != first);
}

/* Takes the opposing chains that a new stone has left without a liberty, and notes any ko. */
TG_KERNEL void tg_lean_capture(tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    uint32_t before = board->empty_count;
    TG_EACH_NEAR (q, board, site, padded)
        if ((board->colour[q] == tg_opponent(colour)) &
            (tg_open_count(board->open[board->head[q]]) == 0))
            tg_lean_remove(board, q, padded);
    bool is_ko = (board->empty_count == before + 1) & (board->next[site] == site) &
                 (tg_open_count(board->open[site]) == 1);
    board->ko = is_ko ? board->empties[before] : TG_NO_SITE;
}

/* Puts a stone into a chain next to it, or with `own` the site itself, into one of its own. */
TG_KERNEL void tg_lean_attach(tg_lean *board, tg_site site, tg_site own, tg_open_lines open)
{
    board->open[site] = (tg_open_lines){0};
    board->size[site] = 0;
    board->next[site] = site;
    board->head[site] = own;
    tg_open_add(&board->open[own], open);
    board->size[own]++;
    board->next[site] = board->next[own];
    board->next[own] = site;
    tg_site moved = board->empties[--board->empty_count];
    board->empties[board->slot[site]] = moved;
    board->slot[moved] = board->slot[site];
}

/* Makes a legal board play. */
TG_KERNEL void tg_lean_play(tg_lean *board, tg_site site, tg_colour colour, bool padded)
{
    tg_open_lines line = tg_line_to(site), open = {0};
    tg_site any_head = 0, every_head = ~0U; /* the bits in the heads of the friends */
    tg_site own = site;
    bool captures = false;
    TG_EACH_NEAR (q, board, site, padded) {
        tg_site head = board->head[q];
        unsigned there = board->colour[q];
        tg_open_lines *theirs = &board->open[head];
        tg_open_subtract(theirs, line);
        captures |= (there == tg_opponent(colour)) & (tg_open_count(*theirs) == 0);
        uint64_t if_empty = -(uint64_t)(there == TG_EMPTY);
        open.count_and_sum += tg_line_to(q).count_and_sum & if_empty;
        open.squares += tg_line_to(q).squares & if_empty;
        tg_site if_friend = -(tg_site)(there == colour);
        any_head |= head & if_friend;
        every_head &= head | ~if_friend;
        own ^= (own ^ head) & if_friend;
    }
    board->colour[site] = (uint8_t)colour;
    board->ko = TG_NO_SITE;
    tg_lean_attach(board, site, own, open);
    if (any_head & ~every_head) { /* the friends belong to more than one chain */
        TG_EACH_NEAR (q, board, site, padded)
            if ((board->colour[q] == colour) & (board->head[q] != board->head[site]))
                tg_lean_merge(board, board->head[site], board->head[q]);
    }
    if (captures)
        tg_lean_capture(board, site, colour, padded);
}

/* Only a cycle of kos makes a game this long; it is then counted as it stands. */
static inline int32_t tg_lean_move_limit(const tg_lean *board)
{
    return 3 * board->graph->size + 30;
}

#endif
