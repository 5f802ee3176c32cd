/* Step 5: seki.
 *
 * A group that is left standing without two eyes may be in seki, or the players may just have
 * stopped early. It is in seki if it has no room to make more, and faces an opposing group in the
 * same plight. Room is an empty point that no live stone touches, joined to the group by empty
 * points: the liberties in a seki are all hemmed in by stones. */
#include "base/sets.h"
#include "score/layout.h"

static bool is_neutral(const tg_layout *layout, tg_point point)
{
    return layout->spots[point].borders == (TG_BLACK | TG_WHITE);
}

static bool is_clear_of_stones(const tg_layout *layout, tg_point point)
{
    TG_EACH_NEIGHBOUR (q, layout->graph, point)
        if (layout->spots[q].live)
            return false;
    return !layout->spots[point].stone;
}

/* Sets has_room[] at the label of each group that has some. */
static bool find_room(tg_layout *layout, bool *has_room)
{
    int32_t size = layout->graph->size;
    tg_point *regions = TG_ARENA_NEW(&layout->arena, tg_point, size);
    bool *is_open = TG_ARENA_NEW(&layout->arena, bool, size);
    if (!regions || !is_open)
        return false;
    tg_sets_init(regions, size);
    for (tg_point p = 0; p < size; p++)
        TG_EACH_NEIGHBOUR (q, layout->graph, p)
            if (is_neutral(layout, p) && is_neutral(layout, q))
                tg_sets_join(regions, p, q);
    tg_sets_flatten(regions, size);
    for (tg_point p = 0; p < size; p++)
        is_open[regions[p]] |= is_neutral(layout, p) && is_clear_of_stones(layout, p);
    for (tg_point p = 0; p < size; p++)
        TG_EACH_NEIGHBOUR (q, layout->graph, p)
            if (is_open[regions[p]] && layout->spots[q].live)
                has_room[layout->group[q]] = true;
    return true;
}

/* The group of the live stone here if it has neither two eyes nor room, else NULL. */
static tg_spot *pressed_group(const tg_layout *layout, const bool *has_room, tg_point point)
{
    if (!layout->spots[point].live || has_room[layout->group[point]])
        return NULL;
    tg_spot *group = &layout->spots[layout->group[point]];
    return group->eyes < 2 ? group : NULL;
}

static bool is_lone_in_atari(const tg_position *position, tg_point stone)
{
    tg_chain chain = position->chains[position->head[stone]];
    return chain.size == 1 && chain.open_lines == 1;
}

bool tg_layout_find_seki(tg_layout *layout)
{
    bool *has_room = TG_ARENA_NEW(&layout->arena, bool, layout->graph->size);
    if (!has_room || !find_room(layout, has_room))
        return false;
    /* Groups face each other across a shared liberty, or, as in a double ko, across a stone that is
     * left in atari. */
    for (tg_point p = 0; p < layout->graph->size; p++) {
        tg_spot *own = pressed_group(layout, has_room, p);
        if (layout->spots[p].live && !(own && is_lone_in_atari(layout->position, p)))
            continue;
        unsigned pressed = own ? own->side : 0;
        TG_EACH_NEIGHBOUR (q, layout->graph, p)
            pressed |= pressed_group(layout, has_room, q) ? layout->spots[q].live : 0;
        if (pressed != (TG_BLACK | TG_WHITE))
            continue;
        if (own)
            own->in_seki = true;
        TG_EACH_NEIGHBOUR (q, layout->graph, p) {
            tg_spot *group = pressed_group(layout, has_room, q);
            if (group)
                group->in_seki = true;
        }
    }
    return true;
}
