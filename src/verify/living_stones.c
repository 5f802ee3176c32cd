/* Unconditional life (Benson 1976). A region is a connected set of points without the colour's
 * stones. It is vital to a chain if all its empty points are liberties of that chain.
 *
 *     a X b X        a and b are vital to the chain. O can fill neither, since the last
 *     X X X X        stone in one would be suicide while the other has an empty point.
 *
 * Chains with fewer than two vital regions are struck out, and so are the regions beside them,
 * until nothing changes. */
#include "verify/end_rules.h"

#include <string.h>

enum {
    WALL_STEPS = 1 << 30 /* after which no wall counts as alive */
};

typedef struct benson {
    tg_layout *layout;
    uint8_t *pattern;
    tg_colour colour;
    bool *is_alive;
    int32_t *chain_of;             /* by cell: the lowest cell of its chain */
    int32_t *vital, *tally, *seen; /* by chain: its vital regions; the liberties in one region */
    bool *is_done;
} benson;

/* Adds the region in layout->walked to the count of each chain to which it is vital. */
static void count_region(benson *b)
{
    const tg_layout *layout = b->layout;
    int32_t empty_count = 0;
    bool is_enclosed = true;
    for (int32_t i = 0; i < layout->walked_count; i++) {
        int32_t cell = layout->walked[i];
        b->is_done[cell] = true;
        empty_count += b->pattern[cell] == TG_EMPTY;
        is_enclosed &= b->pattern[cell] != TG_UNKNOWN && !layout->is_safe[cell];
        TG_EACH_CELL_BESIDE (next, layout, cell) {
            if (b->pattern[next] == b->colour) {
                is_enclosed &= b->is_alive[next];
                b->tally[b->chain_of[next]] = 0;
                b->seen[b->chain_of[next]] = -1;
            }
        }
    }
    for (int32_t i = 0; i < layout->walked_count && is_enclosed; i++) {
        int32_t cell = layout->walked[i];
        TG_EACH_CELL_BESIDE (next, layout, cell) {
            int32_t chain = b->chain_of[next];
            if (b->pattern[cell] == TG_EMPTY && b->pattern[next] == b->colour &&
                b->seen[chain] != cell) {
                b->seen[chain] = cell;
                b->vital[chain] += ++b->tally[chain] == empty_count;
            }
        }
    }
}

/* Returns whether any stone was struck out. */
static bool strike_out(benson *b, const bool *is_safe_chain)
{
    tg_layout *layout = b->layout;
    bool has_changed = false;
    layout->steps_left -= layout->size;
    memset(b->vital, 0, (size_t)layout->size * sizeof *b->vital);
    memset(b->is_done, 0, (size_t)layout->size);
    for (int32_t cell = 0; cell < layout->area_size; cell++) {
        if (b->pattern[cell] != b->colour && !b->is_done[cell]) {
            tg_walk(layout, b->pattern, cell, ~TG_VALUE(b->colour));
            count_region(b);
        }
    }
    for (int32_t cell = 0; cell < layout->size; cell++) {
        int32_t chain = b->chain_of[cell];
        if (b->is_alive[cell] && !is_safe_chain[chain] && b->vital[chain] < 2) {
            b->is_alive[cell] = false;
            has_changed = true;
        }
    }
    return has_changed;
}

bool tg_find_living_stones(bool *is_alive, tg_layout *layout, const uint8_t *pattern,
                           tg_colour colour, bool is_optimistic)
{
    size_t size = (size_t)layout->size;
    int32_t *numbers = TG_NEW(int32_t, 5 * size); /* the last fifth holds three arrays of bytes */
    if (!numbers)
        return false;
    uint8_t *bytes = (uint8_t *)(numbers + 4 * size);
    bool *is_safe_chain = (bool *)(bytes + size);
    benson b = {layout,
                bytes,
                colour,
                is_alive,
                numbers,
                numbers + size,
                numbers + 2 * size,
                numbers + 3 * size,
                is_safe_chain + size};
    for (size_t cell = 0; cell < size; cell++) {
        b.pattern[cell] = pattern[cell] == TG_UNKNOWN && is_optimistic ? colour : pattern[cell];
        is_alive[cell] = false;
    }
    /* Cells outside the area may be reached from several chains. All of those are safe. */
    for (int32_t cell = 0; cell < layout->size; cell++) {
        if (b.pattern[cell] != colour || is_alive[cell])
            continue;
        tg_walk(layout, b.pattern, cell, TG_VALUE(colour));
        for (int32_t i = 0; i < layout->walked_count; i++) {
            int32_t stone = layout->walked[i];
            is_alive[stone] = true;
            b.chain_of[stone] = cell;
            is_safe_chain[cell] |= layout->is_safe[stone] || pattern[stone] == TG_UNKNOWN;
        }
    }
    while (strike_out(&b, is_safe_chain) && !tg_is_spent(layout))
        continue;
    if (tg_is_spent(layout))
        memset(is_alive, is_optimistic, size);
    tg_free(numbers);
    return true;
}

bool tg_find_living_walls(bool *is_alive, const tg_position *position, const tg_point *area,
                          int32_t area_size)
{
    int32_t size = tg_graph_point_count(tg_position_graph(position));
    tg_arena arena = {0};
    tg_layout board = {0};
    tg_point *all = TG_ARENA_NEW(&arena, tg_point, size);
    bool *found = TG_ARENA_NEW(&arena, bool, size + 1);
    for (tg_point point = 0; all && point < size; point++)
        all[point] = point;
    memset(is_alive, false, (size_t)size);
    bool has_memory = all && found && tg_layout_start(&board, position, all, size, is_alive);
    board.steps_left = WALL_STEPS;
    for (int32_t i = 0; has_memory && i < area_size; i++)
        if (board.start[area[i]] == TG_EMPTY)
            board.start[area[i]] = TG_UNKNOWN;
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE && has_memory; colour++) {
        has_memory = tg_find_living_stones(found, &board, board.start, colour, false);
        for (tg_point point = 0; point < size; point++)
            is_alive[point] |= found[point];
    }
    tg_arena_release(&board.arena);
    tg_arena_release(&arena);
    return has_memory;
}
