#include "verify/pattern.h"

#include <string.h>

#include "board/position.h"

enum {
    WALKED = 1,
    COUNTED = 2,
    HAS_LIBERTY = 4
};

static void add_cell(tg_layout *layout, const tg_position *position, tg_point point, bool is_safe)
{
    layout->start[layout->size] = position->colour[point];
    layout->is_safe[layout->size] = is_safe;
    layout->cell_of[point] = layout->size++;
}

bool tg_layout_start(tg_layout *layout, const tg_position *position, const tg_point *area,
                     int32_t area_size, const bool *is_safe)
{
    const tg_graph *graph = position->graph;
    int32_t lines = 0;
    for (int32_t i = 0; i < area_size; i++)
        lines += tg_graph_degree(graph, area[i]);
    int32_t most = area_size + lines + 1;
    *layout = (tg_layout){.area_size = area_size, .steps_left = TG_MOST_STEPS};
    tg_arena *arena = &layout->arena;
    if (!(layout->cell_of = TG_ARENA_NEW(arena, int32_t, graph->size)) ||
        !(layout->first = TG_ARENA_NEW(arena, int32_t, most + 1)) ||
        !(layout->adjacent = TG_ARENA_NEW(arena, int32_t, lines + 1)) ||
        !(layout->start = TG_ARENA_NEW(arena, uint8_t, most)) ||
        !(layout->is_safe = TG_ARENA_NEW(arena, bool, most)) ||
        !(layout->walked = TG_ARENA_NEW(arena, int32_t, most)) ||
        !(layout->marks = TG_ARENA_NEW(arena, uint8_t, most)))
        return false;

    memset(layout->cell_of, -1, (size_t)graph->size * sizeof *layout->cell_of);
    for (int32_t i = 0; i < area_size; i++)
        add_cell(layout, position, area[i], is_safe[area[i]]);
    for (int32_t i = 0; i < area_size; i++)
        TG_EACH_NEIGHBOUR (next, graph, area[i])
            if (layout->cell_of[next] < 0 && is_safe[next])
                add_cell(layout, position, next, true);
    int32_t outside = layout->size++;
    layout->start[outside] = TG_UNKNOWN;
    for (tg_point point = 0; point < graph->size; point++)
        if (layout->cell_of[point] < 0)
            layout->cell_of[point] = outside;

    for (int32_t cell = 0, count = 0; cell < layout->size; layout->first[++cell] = count)
        if (cell < area_size)
            TG_EACH_NEIGHBOUR (next, graph, area[cell])
                layout->adjacent[count++] = layout->cell_of[next];
    return true;
}

void tg_walk(tg_layout *layout, const uint8_t *pattern, int32_t cell, unsigned values)
{
    int32_t *walked = layout->walked, count = 1;
    walked[0] = cell;
    layout->marks[cell] |= WALKED;
    for (int32_t i = 0; i < count; i++) {
        layout->steps_left -= 1 + layout->first[walked[i] + 1] - layout->first[walked[i]];
        TG_EACH_CELL_BESIDE (next, layout, walked[i]) {
            if (values & TG_VALUE(pattern[next]) && !(layout->marks[next] & WALKED)) {
                layout->marks[next] |= WALKED;
                walked[count++] = next;
            }
        }
    }
    for (int32_t i = 0; i < count; i++)
        layout->marks[walked[i]] &= ~WALKED;
    layout->walked_count = count;
}

tg_known_chain tg_known_chain_at(tg_layout *layout, const uint8_t *pattern, int32_t cell)
{
    tg_known_chain chain = {0};
    tg_walk(layout, pattern, cell, TG_VALUE(pattern[cell]));
    for (int32_t i = 0; i < layout->walked_count; i++) {
        chain.is_safe |= layout->is_safe[layout->walked[i]];
        TG_EACH_CELL_BESIDE (next, layout, layout->walked[i]) {
            chain.touches_unknown |= pattern[next] == TG_UNKNOWN;
            chain.liberties += pattern[next] == TG_EMPTY && !(layout->marks[next] & COUNTED);
            layout->marks[next] |= COUNTED;
        }
    }
    for (int32_t i = 0; i < layout->walked_count; i++)
        TG_EACH_CELL_BESIDE (next, layout, layout->walked[i])
            layout->marks[next] &= ~COUNTED;
    return chain;
}

/* A chain with no known liberty is captured if all around it is known. If it is not, the chain may
 * be captured or not, so its points become unknown. Returns how many are surely captured. */
static int32_t remove_captured(tg_layout *layout, uint8_t *pattern, tg_colour colour,
                               int32_t *captured)
{
    int32_t count = 0;
    for (int32_t cell = 0; cell < layout->area_size; cell++) {
        if (pattern[cell] != colour || layout->marks[cell] & HAS_LIBERTY)
            continue;
        tg_known_chain chain = tg_known_chain_at(layout, pattern, cell);
        bool stays = chain.liberties > 0 || chain.is_safe;
        for (int32_t i = 0; i < layout->walked_count; i++) {
            if (stays)
                layout->marks[layout->walked[i]] |= HAS_LIBERTY;
            else
                pattern[layout->walked[i]] = chain.touches_unknown ? TG_UNKNOWN : TG_EMPTY;
        }
        if (!stays && !chain.touches_unknown) {
            count += layout->walked_count;
            *captured = cell;
        }
    }
    memset(layout->marks, 0, (size_t)layout->size);
    return count;
}

tg_pattern_move tg_pattern_play(tg_layout *layout, uint8_t *pattern, tg_colour mover, int32_t cell)
{
    tg_pattern_move move = {true, false, TG_NO_POINT, TG_NO_POINT};
    int32_t captured = TG_NO_POINT;
    layout->steps_left -= layout->size;
    if (cell != TG_PASS)
        pattern[cell] = (uint8_t)mover;
    int32_t count = remove_captured(layout, pattern, tg_opponent(mover), &captured);
    if (cell == TG_PASS)
        return move;
    tg_known_chain own = tg_known_chain_at(layout, pattern, cell);
    move.is_surely_legal = own.liberties > 0 || own.is_safe;
    move.is_surely_suicide = !move.is_surely_legal && !own.touches_unknown;

    /* One stone that has taken one stone, and has no other liberty. */
    if (count == 1 && layout->walked_count == 1 && own.liberties == 1) {
        move.possible_ko = captured;
        move.sure_ko = own.touches_unknown ? TG_NO_POINT : captured;
    }
    return move;
}
