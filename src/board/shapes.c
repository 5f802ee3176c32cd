/* The built-in boards. Each is a box of cells, a test for which cells hold a point, and a few
 * steps that lead from a point to its neighbours. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/scan.h"
#include "board/graph.h"

enum {
    MAX_LATTICE_SIDE = 13, /* the largest whose columns number at most TG_MAX_SIDE */
    STEPS = 3              /* the most lines that a point starts; the others arrive at it */
};

static const double HALF_ROOT_3 = 0.8660254037844386;

static const char *const SHAPE_NAMES[] = {
    [TG_SHAPE_GRID] = "grid",
    [TG_SHAPE_CYLINDER] = "cylinder",
    [TG_SHAPE_TORUS] = "torus",
    [TG_SHAPE_HEXAGONAL] = "hexagonal",
    [TG_SHAPE_TRIANGULAR] = "triangular",
};

/* A honeycomb is a brick wall: rows are zigzags, and every other point has a line downwards. */
static bool hangs_down(const tg_graph *graph, tg_cell cell)
{
    return (cell.column + cell.row + graph->extent.row / 2) % 2 == 1;
}

static bool holds_point(const tg_graph *graph, tg_cell cell)
{
    int32_t rows = graph->extent.row, inset = abs(2 * cell.row - (rows - 1)) / 2;
    bool inside = cell.column >= inset && cell.column < graph->extent.column - inset;
    switch (graph->shape) {
    case TG_SHAPE_HEXAGONAL:
        return inside;
    case TG_SHAPE_TRIANGULAR:
        return inside && (cell.column - inset) % 2 == 0; /* a column is half a line wide */
    default:
        return true;
    }
}

static tg_place place_of(const tg_graph *graph, tg_cell cell)
{
    if (graph->shape == TG_SHAPE_HEXAGONAL)
        return (tg_place){cell.column * HALF_ROOT_3,
                          cell.row * 1.5 + 0.5 * hangs_down(graph, cell)};
    if (graph->shape == TG_SHAPE_TRIANGULAR)
        return (tg_place){cell.column * 0.5, cell.row * HALF_ROOT_3};
    /* Layers lie side by side, one empty column apart. */
    return (tg_place){cell.column + cell.layer * (graph->extent.column + 1), cell.row};
}

static tg_point step_from(const tg_graph *graph, tg_point point, int step)
{
    tg_cell cell = graph->cells[point];
    if (graph->shape == TG_SHAPE_TRIANGULAR)
        return tg_graph_offset(graph, point, step == 0 ? 2 : step == 1 ? 1 : -1, step > 0);
    if (step == 0)
        return tg_graph_offset(graph, point, 1, 0);
    if (step == 2)
        return tg_graph_point_at(graph, (tg_cell){cell.column, cell.row, cell.layer + 1});
    if (graph->shape == TG_SHAPE_HEXAGONAL && !hangs_down(graph, cell))
        return TG_NO_POINT;
    return tg_graph_offset(graph, point, 0, 1);
}

static bool list_points(tg_graph *graph)
{
    tg_cell extent = graph->extent;
    int32_t layer_size = extent.column * extent.row, cell_count = layer_size * extent.layer;
    graph->point_at = TG_ARENA_NEW(&graph->arena, tg_point, cell_count);
    graph->cells = TG_ARENA_NEW(&graph->arena, tg_cell, cell_count);
    graph->places = TG_ARENA_NEW(&graph->arena, tg_place, cell_count);
    if (!graph->point_at || !graph->cells || !graph->places)
        return false;
    for (int32_t i = 0; i < cell_count; i++) {
        tg_cell cell = {i % extent.column, i % layer_size / extent.column, i / layer_size};
        graph->point_at[i] = TG_NO_POINT;
        if (holds_point(graph, cell)) {
            graph->cells[graph->size] = cell;
            graph->places[graph->size] = place_of(graph, cell);
            graph->point_at[i] = graph->size++;
        }
    }
    return true;
}

static bool list_lines(tg_graph *graph)
{
    tg_line *lines = TG_NEW(tg_line, STEPS * graph->size);
    if (!lines)
        return false;
    int32_t count = 0;
    for (tg_point p = 0; p < graph->size; p++)
        for (int step = 0; step < STEPS; step++) {
            tg_point q = step_from(graph, p, step);
            if (q != TG_NO_POINT && q != p) /* a torus one point wide leads back to p */
                lines[count++] = (tg_line){p, q};
        }
    bool linked = tg_graph_link(graph, lines, count);
    tg_free(lines);
    return linked;
}

static bool is_lattice(tg_shape shape)
{
    return shape == TG_SHAPE_HEXAGONAL || shape == TG_SHAPE_TRIANGULAR;
}

static void describe(tg_graph *graph, tg_cell sides)
{
    char *text = graph->description;
    size_t room = sizeof graph->description;
    if (graph->shape == TG_SHAPE_GRID)
        snprintf(text, room, "%dx%d", sides.column, sides.row);
    else if (graph->shape == TG_SHAPE_GRID_3D)
        snprintf(text, room, "%dx%dx%d", sides.column, sides.row, sides.layer);
    else if (is_lattice(graph->shape))
        snprintf(text, room, "%s:%d", SHAPE_NAMES[graph->shape], sides.column);
    else
        snprintf(text, room, "%s:%dx%d", SHAPE_NAMES[graph->shape], sides.column, sides.row);
}

static tg_status generate(tg_graph **out, tg_shape shape, tg_cell sides, tg_error *err)
{
    *out = NULL;
    int32_t most = is_lattice(shape) ? MAX_LATTICE_SIDE : TG_MAX_SIDE;
    const int32_t each[] = {sides.column, sides.row, sides.layer};
    for (int i = 0; i < TG_COUNT_OF(each); i++)
        if (each[i] < 1 || each[i] > most)
            return TG_FAIL(err, TG_ERROR_ARGUMENT, "each side of this board must be from 1 to %d",
                           most);
    tg_graph *graph = *out = tg_graph_begin(shape);
    if (!graph)
        return TG_FAIL_MEMORY(err);
    int32_t n = sides.column;
    graph->extent = shape == TG_SHAPE_HEXAGONAL    ? (tg_cell){4 * n - 1, 2 * n, 1}
                    : shape == TG_SHAPE_TRIANGULAR ? (tg_cell){4 * n - 3, 2 * n - 1, 1}
                                                   : sides;
    describe(graph, sides);
    tg_status status = list_points(graph) && list_lines(graph) ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_graph_free);
}

tg_status tg_graph_grid(tg_graph **out, int32_t width, int32_t height, tg_error *err)
{
    return generate(out, TG_SHAPE_GRID, (tg_cell){width, height, 1}, err);
}

/* A shape's name, or its first three letters, and a colon. No name means a grid. */
static tg_shape scan_shape(const char **text)
{
    for (int shape = 0; shape < TG_COUNT_OF(SHAPE_NAMES); shape++) {
        const char *name = SHAPE_NAMES[shape], *at = *text;
        const char brief[] = {name[0], name[1], name[2], '\0'};
        if ((tg_scan_word(&at, name) || tg_scan_word(&at, brief)) && tg_scan_word(&at, ":")) {
            *text = at;
            return (tg_shape)shape;
        }
    }
    return TG_SHAPE_GRID;
}

/* Up to three numbers with an x between. Returns how many, or 0 if the text is something else. */
static int read_sides(const char *text, int32_t sides[3])
{
    for (int count = 1; count <= 3; count++) {
        text = tg_skip_spaces(text);
        if (!tg_scan_integer(&text, &sides[count - 1]))
            break;
        text = tg_skip_spaces(text);
        if (!*text)
            return count;
        if (!tg_scan_word(&text, "x") && !tg_scan_word(&text, "×"))
            break;
    }
    return 0;
}

tg_status tg_graph_named(tg_graph **out, const char *description, tg_error *err)
{
    *out = NULL;
    const char *text = tg_skip_spaces(description);
    tg_shape shape = scan_shape(&text);
    int32_t sides[3] = {1, 1, 1};
    int count = read_sides(text, sides);
    if (count == 0 || count > (is_lattice(shape) ? 1 : shape == TG_SHAPE_GRID ? 3 : 2))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.40s' is not a board: write it like 19, 9x13, 4x4x4, torus:9, "
                       "cylinder:9x7, hexagonal:4 or triangular:5",
                       description);
    return generate(out, count == 3 ? TG_SHAPE_GRID_3D : shape,
                    (tg_cell){sides[0], sides[count > 1], sides[2]}, err);
}

static bool is_middle(int32_t at, int32_t side)
{
    return 2 * at == side - 1;
}

static bool is_star_line(int32_t at, int32_t side)
{
    return side >= 7 && (at == tg_star_line(side) || at == side - 1 - tg_star_line(side));
}

/* By custom a grid has stars near its corners and at its centre, and from 15 lines up on its
 * sides. Other boards have one at the centre, if that is a point. */
bool tg_graph_is_star(const tg_graph *graph, tg_point point)
{
    if (graph->shape == TG_SHAPE_CUSTOM || graph->shape == TG_SHAPE_HEXAGONAL)
        return false;
    tg_cell cell = graph->cells[point], extent = graph->extent;
    bool mid_column = is_middle(cell.column, extent.column);
    bool mid_row = is_middle(cell.row, extent.row);
    if (mid_column && mid_row && is_middle(cell.layer, extent.layer))
        return extent.column >= 5 && extent.row >= 5;
    bool star_column = is_star_line(cell.column, extent.column);
    bool star_row = is_star_line(cell.row, extent.row);
    return tg_graph_is_rectangle(graph) &&
           ((star_column && star_row) || (star_column && mid_row && extent.row >= 15) ||
            (star_row && mid_column && extent.column >= 15));
}
