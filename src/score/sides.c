/* Step 1: whose side each point is on, and how the points of a side hang together.
 *
 * Players leave gaps in a wall that the opponent cannot get through, such as a bamboo joint.
 * Such a gap is a gate. What lies behind it is not territory, but it does give the group eyes. */
#include "base/sets.h"
#include "score/layout.h"

enum {
    SHAPE_SIDE = 3
};

/* The gate is the centre. O: a live stone of the player. -: no live stone of the opponent.
 * #: off the board. ?: anything. */
static const char GATE_SHAPES[][SHAPE_SIDE][SHAPE_SIDE + 1] = {
    {"?OO", "?.-", "?O-"}, {"-O?", "-.-", "-O?"}, {"O--", "-.O", "O--"},
    {"?-?", "O.O", "###"}, {"?OO", "?.-", "###"}, {"-O?", "-.-", "###"},
};

static bool fits(const tg_layout *layout, char wanted, tg_point point, tg_colour player)
{
    if (wanted == '?' || wanted == '.')
        return true;
    if (wanted == '#' || point == TG_NO_POINT)
        return wanted == '#' && point == TG_NO_POINT;
    tg_spot spot = layout->spots[point];
    if (wanted == 'O')
        return spot.live == player;
    return spot.live == player || (!spot.live && spot.stone != player);
}

static bool matches(const tg_layout *layout, const tg_point *around, int shape, int symmetry,
                    tg_colour player)
{
    for (int i = 0; i < SHAPE_SIDE * SHAPE_SIDE; i++) {
        int x = (i % SHAPE_SIDE - 1) * (symmetry & 1 ? -1 : 1);
        int y = (i / SHAPE_SIDE - 1) * (symmetry & 2 ? -1 : 1);
        tg_point there = symmetry & 4 ? around[(x + 1) * SHAPE_SIDE + y + 1]
                                      : around[(y + 1) * SHAPE_SIDE + x + 1];
        if (!fits(layout, GATE_SHAPES[shape][i / SHAPE_SIDE][i % SHAPE_SIDE], there, player))
            return false;
    }
    return true;
}

/* Every shape has two of the player's stones, which most points of an open board lack. */
static tg_colour gate_at(const tg_layout *layout, tg_point point)
{
    tg_point around[SHAPE_SIDE * SHAPE_SIDE];
    int stones[3] = {0};
    for (int i = 0; i < TG_COUNT_OF(around); i++) {
        around[i] = tg_graph_offset(layout->graph, point, i % SHAPE_SIDE - 1, i / SHAPE_SIDE - 1);
        stones[around[i] == TG_NO_POINT ? TG_EMPTY : layout->spots[around[i]].live]++;
    }
    for (int player = TG_BLACK; player <= TG_WHITE; player++)
        for (int shape = 0; stones[player] >= 2 && shape < TG_COUNT_OF(GATE_SHAPES); shape++)
            for (int symmetry = 0; symmetry < 8; symmetry++)
                if (matches(layout, around, shape, symmetry, (tg_colour)player))
                    return (tg_colour)player;
    return TG_EMPTY;
}

/* Sets a player's bit in reached[] wherever a path leads from a live stone of theirs without
 * meeting one of the opponent's. It may enter an opposing gate but not leave it. */
static void spread(const tg_layout *layout, tg_colour player, uint8_t *reached, tg_point *queue)
{
    int32_t count = 0;
    for (tg_point p = 0; p < layout->graph->size; p++)
        if (layout->spots[p].live == player) {
            reached[p] |= (uint8_t)player;
            queue[count++] = p;
        }
    for (int32_t i = 0; i < count; i++)
        TG_EACH_NEIGHBOUR (q, layout->graph, queue[i]) {
            if (layout->spots[q].live || (reached[q] & player))
                continue;
            reached[q] |= (uint8_t)player;
            if (layout->spots[q].gate != tg_opponent(player))
                queue[count++] = q;
        }
}

static bool mark_sides(tg_layout *layout)
{
    int32_t size = layout->graph->size;
    uint8_t *open = TG_ARENA_NEW(&layout->arena, uint8_t, size);
    uint8_t *gated = TG_ARENA_NEW(&layout->arena, uint8_t, size);
    tg_point *queue = TG_ARENA_NEW(&layout->arena, tg_point, size);
    if (!open || !gated || !queue)
        return false;
    spread(layout, TG_BLACK, open, queue);
    spread(layout, TG_WHITE, open, queue);
    for (tg_point p = 0; p < size && tg_graph_is_sheet(layout->graph); p++)
        if (!layout->spots[p].stone)
            layout->spots[p].gate = (uint8_t)gate_at(layout, p);
    spread(layout, TG_BLACK, gated, queue);
    spread(layout, TG_WHITE, gated, queue);
    for (tg_point p = 0; p < size; p++) {
        layout->spots[p].borders = open[p];
        layout->spots[p].side = gated[p] > TG_WHITE ? TG_EMPTY : gated[p];
    }
    return true;
}

typedef bool membership(tg_spot spot, tg_colour player);

static bool in_group(tg_spot spot, tg_colour player)
{
    return spot.live != tg_opponent(player) && spot.gate != tg_opponent(player);
}

static bool in_unit(tg_spot spot, tg_colour player)
{
    return spot.live == player || (!spot.side && spot.gate != tg_opponent(player));
}

static bool in_space(tg_spot spot, tg_colour player)
{
    return spot.side == player && !spot.live;
}

/* Labels each point that has a side with the lowest such point of its connected set. */
static tg_point *label_sets(tg_layout *layout, membership *belongs)
{
    int32_t size = layout->graph->size;
    tg_point *labels = TG_ARENA_NEW(&layout->arena, tg_point, 3 * (size_t)size);
    if (!labels)
        return NULL;
    tg_point *sets = labels + size, *lowest = sets + size;
    for (tg_colour player = TG_BLACK; player <= TG_WHITE; player++) {
        tg_sets_init(sets, size);
        for (tg_point p = 0; p < size; p++)
            TG_EACH_NEIGHBOUR (q, layout->graph, p)
                if (q < p && belongs(layout->spots[p], player) && belongs(layout->spots[q], player))
                    tg_sets_join(sets, p, q);
        tg_sets_flatten(sets, size);
        for (tg_point p = size - 1; p >= 0; p--)
            if (layout->spots[p].side == player)
                lowest[sets[p]] = p;
        for (tg_point p = 0; p < size; p++)
            if (layout->spots[p].side == player)
                labels[p] = lowest[sets[p]];
    }
    return labels;
}

bool tg_layout_find_sides(tg_layout *layout)
{
    if (!mark_sides(layout))
        return false;
    layout->group = label_sets(layout, in_group);
    layout->unit = label_sets(layout, in_unit);
    layout->space = label_sets(layout, in_space);
    return layout->group && layout->unit && layout->space;
}
