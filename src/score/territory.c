#include "score/territory.h"

#include "score/layout.h"

static bool survey_layout(tg_layout *layout, const tg_counted_point *points)
{
    layout->spots = TG_ARENA_NEW(&layout->arena, tg_spot, layout->graph->size);
    if (!layout->spots)
        return false;
    for (tg_point p = 0; p < layout->graph->size; p++) {
        layout->spots[p].stone = layout->position->colour[p];
        layout->spots[p].live = points[p].dead ? TG_EMPTY : layout->spots[p].stone;
    }
    /* Eye values need the false eyes; which of those must be filled needs the values. */
    return tg_layout_find_sides(layout) && tg_layout_find_false_eyes(layout) &&
           tg_layout_value_eyes(layout) && tg_layout_find_false_eyes(layout) &&
           tg_layout_find_seki(layout);
}

/* A dead stone thrown in on such an eye costs the owner the point beside it too, to take it. */
static bool must_fill(const tg_layout *layout, tg_point point)
{
    TG_EACH_NEIGHBOUR (q, layout->graph, point)
        if (layout->spots[q].must_fill &&
            layout->spots[q].stone == tg_opponent(layout->spots[point].side))
            return true;
    return layout->spots[point].must_fill;
}

static tg_withheld why_withheld(const tg_layout *layout, const tg_rules *rules, tg_point point)
{
    const tg_spot *group = &layout->spots[layout->group[point]];
    if (!rules->seki_points && group->in_seki)
        return TG_WITHHELD_SEKI;
    if (!rules->strict_territory)
        return TG_WITHHELD_NOT;
    if (!rules->seki_points && group->eyes < 2)
        return TG_WITHHELD_ONE_EYE;
    return must_fill(layout, point) ? TG_WITHHELD_MUST_FILL : TG_WITHHELD_NOT;
}

bool tg_find_territory(tg_counted_point *points, const tg_position *position, const tg_rules *rules)
{
    tg_layout layout = {.position = position, .graph = position->graph};
    bool surveyed = survey_layout(&layout, points);
    for (tg_point p = 0; surveyed && p < layout.graph->size; p++) {
        tg_spot spot = layout.spots[p];
        if (spot.live) {
            points[p].seki = layout.spots[layout.group[p]].in_seki;
        } else if (spot.side && spot.borders == spot.side) {
            points[p].withheld = why_withheld(&layout, rules, p);
            points[p].territory = points[p].withheld ? TG_EMPTY : spot.side;
        }
    }
    tg_arena_release(&layout.arena);
    return surveyed;
}
