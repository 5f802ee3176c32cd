/* Laying a board out in character cells. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "draw/diagram.h"

enum {
    PAGE_WIDTH = 78,  /* layers of a 3-D grid wrap at this */
    GRAPH_WIDTH = 48, /* the most room for a custom graph */
    GRAPH_HEIGHT = 21,
    MOST_PITCH = 16
};

typedef struct sketch {
    tg_sketch view; /* first, so that the public pointer casts to this */
    const tg_diagram *diagram;
    tg_text_place *places;
    char *cells;
} sketch;

static bool make_cells(sketch *s, int32_t width, int32_t height)
{
    s->view.width = width;
    s->view.height = height;
    s->cells = TG_NEW(char, (size_t)width *(size_t)height);
    return s->cells && memset(s->cells, ' ', (size_t)width * (size_t)height);
}

static void write_at(sketch *s, int32_t x, int32_t y, const char *text)
{
    for (; *text && x < s->view.width; text++, x++)
        s->cells[y * s->view.width + x] = *text;
}

static void draw_line(sketch *s, tg_text_place a, tg_text_place b)
{
    int32_t dx = b.x - a.x, dy = b.y - a.y, steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    /* A cell is about twice as high as it is wide. */
    const char *stroke = abs(dx) > 5 * abs(dy)   ? "-"
                         : 2 * abs(dx) < abs(dy) ? "|"
                         : dx * dy > 0           ? "\\"
                                                 : "/";
    if (*stroke != '-')
        steps = abs(dy);
    for (int32_t i = 1; i < steps; i++)
        write_at(s, a.x + (int32_t)lround((double)dx * i / steps),
                 a.y + (int32_t)lround((double)dy * i / steps), stroke);
}

static void draw_lines(sketch *s)
{
    const tg_graph *graph = s->diagram->graph;
    for (tg_point p = 0; p < graph->size; p++)
        TG_EACH_NEIGHBOUR (q, graph, p)
            if (q > p)
                draw_line(s, s->places[p], s->places[q]);
}

/* One layer of a built-in board, with its coordinates round it. */
typedef struct panel {
    int32_t pitch, row_pitch;
    int32_t left, top; /* the room for coordinates */
    int32_t letters;   /* rows of them: two where column names are written downwards */
    int32_t width, height;
} panel;

static panel measure_panel(const tg_diagram *diagram, int32_t pitch, int32_t row_pitch)
{
    char last[3];
    bool long_names = strlen(tg_column_name(diagram->last.column, diagram->labels, last)) > 1;
    panel p = {pitch, row_pitch, .letters = !diagram->coordinates ? 0 : long_names ? 2 : 1};
    p.left = (diagram->coordinates ? 2 : 0) + (pitch + 1) / 2;
    p.top = p.letters + (diagram->graph->shape == TG_SHAPE_GRID_3D);
    p.width = 2 * p.left + (diagram->last.column - diagram->first.column) * pitch + 1;
    p.height = p.top + (diagram->last.row - diagram->first.row) * row_pitch + 1 + p.letters;
    return p;
}

static void write_coordinates(sketch *s, const panel *p, tg_text_place corner)
{
    const tg_diagram *diagram = s->diagram;
    char text[16];
    for (int32_t column = diagram->first.column; column <= diagram->last.column; column++) {
        int32_t x = corner.x + p->left + (column - diagram->first.column) * p->pitch;
        int32_t length = (int32_t)strlen(tg_column_name(column, diagram->labels, text));
        for (int32_t i = 0; i < length; i++) {
            const char letter[] = {text[i], '\0'};
            write_at(s, x, corner.y + p->top - length + i, letter);
            write_at(s, x, corner.y + p->height - p->letters + i, letter);
        }
    }
    for (int32_t row = diagram->first.row; row <= diagram->last.row; row++) {
        int32_t y = corner.y + p->top + (row - diagram->first.row) * p->row_pitch;
        int length = snprintf(text, sizeof text, "%d", diagram->graph->extent.row - row);
        write_at(s, corner.x + 2 - length, y, text);
        write_at(s, corner.x + p->width - 2, y, text);
    }
}

static bool sketch_built_in(sketch *s, int32_t pitch, int32_t row_pitch)
{
    const tg_diagram *diagram = s->diagram;
    const tg_graph *graph = diagram->graph;
    bool has_lines = graph->shape == TG_SHAPE_HEXAGONAL || graph->shape == TG_SHAPE_TRIANGULAR;
    panel p = measure_panel(diagram, pitch, has_lines ? 2 : row_pitch);
    int32_t layers = graph->extent.layer, across = PAGE_WIDTH / (p.width + 2);
    across = across < 1 ? 1 : across > layers ? layers : across;
    if (!make_cells(s, across * (p.width + 2) - 2,
                    (layers + across - 1) / across * (p.height + 1) - 1))
        return false;
    for (int32_t layer = 0; layer < layers; layer++) {
        tg_text_place corner = {layer % across * (p.width + 2), layer / across * (p.height + 1)};
        char title[24];
        snprintf(title, sizeof title, "layer %d", layer + 1);
        if (graph->shape == TG_SHAPE_GRID_3D)
            write_at(s, corner.x + (p.width > 7 ? (p.width - 7) / 2 : 0), corner.y, title);
        if (diagram->coordinates)
            write_coordinates(s, &p, corner);
    }
    for (tg_point point = 0; point < graph->size; point++) {
        tg_cell cell = graph->cells[point];
        s->places[point] =
            !tg_diagram_shows(diagram, point)
                ? (tg_text_place){-1, -1}
                : (tg_text_place){cell.layer % across * (p.width + 2) + p.left +
                                      (cell.column - diagram->first.column) * p.pitch,
                                  cell.layer / across * (p.height + 1) + p.top +
                                      (cell.row - diagram->first.row) * p.row_pitch};
    }
    if (has_lines)
        draw_lines(s);
    return s->view.is_to_scale = true;
}

/* Whether no two points are too close to tell apart. */
static bool points_are_apart(const sketch *s, int32_t pitch)
{
    for (tg_point p = 0; p < s->diagram->graph->size; p++)
        for (tg_point q = 0; q < p; q++)
            if (s->places[p].y == s->places[q].y && abs(s->places[p].x - s->places[q].x) < pitch)
                return false;
    return true;
}

static bool sketch_custom(sketch *s, int32_t pitch)
{
    int32_t count = s->diagram->graph->size, margin = pitch / 2;
    if (count <= GRAPH_WIDTH * GRAPH_HEIGHT / pitch) {
        tg_place size, *places = tg_arrange_points(s->diagram->graph, &size);
        if (!places)
            return false;
        double scale = fmin(2.25, fmin((GRAPH_WIDTH - 1) / (2 * size.x + 1e-9),
                                       (GRAPH_HEIGHT - 1) / (size.y + 1e-9)));
        for (tg_point p = 0; p < count; p++)
            s->places[p] = (tg_text_place){margin + (int32_t)lround(2 * scale * places[p].x),
                                           (int32_t)lround(scale * places[p].y)};
        tg_free(places);
        if (points_are_apart(s, pitch)) {
            if (!make_cells(s, 2 * margin + (int32_t)lround(2 * scale * size.x) + 1,
                            (int32_t)lround(scale * size.y) + 1))
                return false;
            draw_lines(s);
            return s->view.is_to_scale = true;
        }
    }
    int32_t across = GRAPH_WIDTH / pitch;
    for (tg_point p = 0; p < count; p++)
        s->places[p] = (tg_text_place){margin + p % across * pitch, p / across};
    return make_cells(s, GRAPH_WIDTH + 1, (count + across - 1) / across);
}

tg_status tg_diagram_sketch(tg_sketch **out, const tg_diagram *diagram, int32_t pitch,
                            int32_t row_pitch, tg_error *err)
{
    *out = NULL;
    if (pitch < 2 || pitch > MOST_PITCH || row_pitch < 1 || row_pitch > MOST_PITCH)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "points must be 2 to %d columns and 1 to %d rows apart", MOST_PITCH,
                       MOST_PITCH);
    sketch *s = tg_allocate(sizeof *s + (size_t)diagram->graph->size * sizeof *s->places, 1);
    if (!s)
        return TG_FAIL_MEMORY(err);
    s->diagram = diagram;
    s->view.places = s->places = (tg_text_place *)(s + 1);
    bool has_memory = diagram->graph->shape == TG_SHAPE_CUSTOM
                          ? sketch_custom(s, pitch)
                          : sketch_built_in(s, pitch, row_pitch);
    s->view.cells = s->cells;
    *out = &s->view;
    tg_status status = has_memory ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_sketch_free);
}

void tg_sketch_free(tg_sketch *view)
{
    if (view)
        tg_free(((sketch *)view)->cells);
    tg_free(view);
}
