/* What the forms of a diagram share. */
#ifndef TG_DRAW_DIAGRAM_H
#define TG_DRAW_DIAGRAM_H

#include <tengen/diagram.h>

#include "board/graph.h"

static inline bool tg_diagram_shows(const tg_diagram *diagram, tg_point point)
{
    tg_cell cell = tg_graph_cell(diagram->graph, point);
    return !tg_graph_is_rectangle(diagram->graph) ||
           (cell.column >= diagram->first.column && cell.column <= diagram->last.column &&
            cell.row >= diagram->first.row && cell.row <= diagram->last.row);
}

/* Where to draw each point, from (0, 0) on, so far apart that stones 1 across fit. A graph without
 * coordinates is laid out here. *size gets the far corner. Returns NULL without memory. */
tg_place *tg_arrange_points(const tg_graph *graph, tg_place *size);

#endif
