/* Making a graph from points and lines, and asking about it. */
#include "board/graph.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/random.h"

static const double FARTHEST_PLACE = 1e9;

tg_graph *tg_graph_begin(tg_shape shape)
{
    tg_graph *graph = TG_NEW(tg_graph, 1);
    if (graph) {
        graph->shape = shape;
        strcpy(graph->description, "graph");
        atomic_init(&graph->owners, 1);
    }
    return graph;
}

static int compare_points(const void *a, const void *b)
{
    return *(const tg_point *)a - *(const tg_point *)b;
}

/* Sorts each point's neighbours, drops the repeated ones and closes the gaps.
 * On entry first[p] is where the list of p ends. */
static void tidy_neighbours(tg_graph *graph)
{
    int32_t start = 0, kept = 0;
    for (tg_point p = 0; p < graph->size; p++) {
        int32_t end = graph->first[p];
        qsort(graph->adjacent + start, (size_t)(end - start), sizeof(tg_point), compare_points);
        graph->first[p] = kept;
        for (int32_t i = start; i < end; i++)
            if (kept == graph->first[p] || graph->adjacent[i] != graph->adjacent[kept - 1])
                graph->adjacent[kept++] = graph->adjacent[i];
        if (graph->max_degree < kept - graph->first[p])
            graph->max_degree = kept - graph->first[p];
        start = end;
    }
    graph->first[graph->size] = kept;
}

static bool pad_neighbours(tg_graph *graph)
{
    graph->four = tg_arena_array(&graph->arena, (size_t)graph->size, sizeof *graph->four);
    for (tg_point p = 0; graph->four && p < graph->size; p++)
        for (int32_t i = 0; i < 4; i++)
            graph->four[p][i] =
                i < tg_graph_degree(graph, p) ? graph->adjacent[graph->first[p] + i] : graph->size;
    return graph->four;
}

bool tg_graph_link(tg_graph *graph, const tg_line *lines, int32_t line_count)
{
    int32_t *first = graph->first = TG_ARENA_NEW(&graph->arena, int32_t, graph->size + 1);
    graph->adjacent = TG_ARENA_NEW(&graph->arena, tg_point, 2 * (size_t)line_count);
    graph->keys = tg_arena_array(&graph->arena, (size_t)graph->size, sizeof *graph->keys);
    if (!first || !graph->adjacent || !graph->keys)
        return false;

    for (int32_t i = 0; i < line_count; i++) {
        first[lines[i].from + 1]++;
        first[lines[i].to + 1]++;
    }
    for (tg_point p = 0; p < graph->size; p++)
        first[p + 1] += first[p];
    for (int32_t i = 0; i < line_count; i++) {
        graph->adjacent[first[lines[i].from]++] = lines[i].to;
        graph->adjacent[first[lines[i].to]++] = lines[i].from;
    }
    tidy_neighbours(graph);
    if (graph->max_degree <= 4 && !pad_neighbours(graph))
        return false;

    tg_random random = {0};
    for (tg_point p = 0; p < graph->size; p++)
        for (int colour = 0; colour < 2; colour++)
            graph->keys[p][colour] = tg_random_next(&random);
    return true;
}

static tg_status check_lines(int32_t point_count, const tg_line *lines, int32_t line_count,
                             tg_error *err)
{
    if (point_count < 1 || line_count < 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a board needs at least one point");
    if (point_count > TG_MAX_POINTS || line_count > TG_MAX_LINES)
        return TG_FAIL(err, TG_ERROR_LIMIT, "a board may have at most %d points and %d lines",
                       TG_MAX_POINTS, TG_MAX_LINES);
    for (int32_t i = 0; i < line_count; i++) {
        tg_point from = lines[i].from, to = lines[i].to;
        if (from < 0 || to < 0 || from >= point_count || to >= point_count || from == to)
            return TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "the line from %d to %d must join two different points from 0 to %d",
                           from, to, point_count - 1);
    }
    return TG_OK;
}

static tg_status copy_names(tg_graph *graph, const char *const *names, tg_error *err)
{
    for (tg_point p = 0; p < graph->size; p++) {
        char number[16];
        snprintf(number, sizeof number, "%d", p + 1);
        const char *name = names ? names[p] : number, *fault = tg_point_name_fault(name);
        if (!fault && tg_name_table_find(&graph->names, name) != TG_NO_POINT)
            fault = "is given to two points";
        if (fault)
            return TG_FAIL(err, TG_ERROR_ARGUMENT, "the name '%.40s' %s", name, fault);
        if (!tg_name_table_add(&graph->names, name))
            return TG_FAIL_MEMORY(err);
    }
    return TG_OK;
}

static bool is_coordinate(double value)
{
    return value >= -FARTHEST_PLACE && value <= FARTHEST_PLACE; /* false for a NaN too */
}

static tg_status copy_places(tg_graph *graph, const tg_place *places, tg_error *err)
{
    graph->places = TG_ARENA_NEW(&graph->arena, tg_place, graph->size);
    if (!graph->places)
        return TG_FAIL_MEMORY(err);
    for (tg_point p = 0; p < graph->size; p++) {
        if (!is_coordinate(places[p].x) || !is_coordinate(places[p].y))
            return TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "the coordinates of '%s' must lie within 1000000000 of 0",
                           graph->names.names[p]);
        graph->places[p] = places[p];
    }
    return TG_OK;
}

tg_status tg_graph_new(tg_graph **out, int32_t point_count, const tg_line *lines,
                       int32_t line_count, const char *const *names, const tg_place *places,
                       tg_error *err)
{
    *out = NULL;
    tg_status status = check_lines(point_count, lines, line_count, err);
    if (status)
        return status;
    tg_graph *graph = *out = tg_graph_begin(TG_SHAPE_CUSTOM);
    if (!graph)
        return TG_FAIL_MEMORY(err);
    graph->size = point_count;
    status = copy_names(graph, names, err);
    if (!status && places)
        status = copy_places(graph, places, err);
    if (!status && !tg_graph_link(graph, lines, line_count))
        status = TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_graph_free);
}

tg_graph *tg_graph_retain(const tg_graph *graph)
{
    tg_graph *shared = (tg_graph *)graph; /* the count of owners is no part of its value */
    atomic_fetch_add(&shared->owners, 1);
    return shared;
}

void tg_graph_free(tg_graph *graph)
{
    if (!graph || atomic_fetch_sub(&graph->owners, 1) > 1)
        return;
    tg_name_table_release(&graph->names);
    tg_arena_release(&graph->arena);
    tg_free(graph);
}

tg_shape tg_graph_shape(const tg_graph *graph)
{
    return graph->shape;
}

const char *tg_graph_description(const tg_graph *graph)
{
    return graph->description;
}

int32_t tg_graph_point_count(const tg_graph *graph)
{
    return graph->size;
}

int32_t tg_graph_line_count(const tg_graph *graph)
{
    return graph->first[graph->size] / 2;
}

tg_cell tg_graph_extent(const tg_graph *graph)
{
    return graph->extent;
}

tg_point tg_graph_point_at(const tg_graph *graph, tg_cell cell)
{
    tg_cell extent = graph->extent;
    if (cell.column < 0 || cell.column >= extent.column || cell.row < 0 || cell.row >= extent.row ||
        cell.layer < 0 || cell.layer >= extent.layer)
        return TG_NO_POINT;
    return graph->point_at[(cell.layer * extent.row + cell.row) * extent.column + cell.column];
}

tg_point tg_graph_offset(const tg_graph *graph, tg_point point, int32_t right, int32_t down)
{
    tg_cell cell = graph->cells[point], extent = graph->extent;
    cell.column += right;
    cell.row += down;
    if (graph->shape == TG_SHAPE_CYLINDER || graph->shape == TG_SHAPE_TORUS)
        cell.column = (cell.column % extent.column + extent.column) % extent.column;
    if (graph->shape == TG_SHAPE_TORUS)
        cell.row = (cell.row % extent.row + extent.row) % extent.row;
    return tg_graph_point_at(graph, cell);
}

int32_t tg_graph_neighbours(const tg_graph *graph, tg_point point, const tg_point **out)
{
    *out = graph->adjacent + graph->first[point];
    return tg_graph_degree(graph, point);
}

tg_cell tg_graph_cell(const tg_graph *graph, tg_point point)
{
    return graph->cells ? graph->cells[point] : (tg_cell){0};
}

const tg_place *tg_graph_places(const tg_graph *graph)
{
    return graph->places;
}
