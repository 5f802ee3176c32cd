/* Drawing a diagram in the style of a book. Lengths are in stones. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/unicode.h"
#include "draw/diagram.h"
#include "draw/drawing.h"

static const double BLACK = 0, GREY = 0.35, WHITE = 1;
static const double THIN = 1.0 / 32, THICK = 2.5 / 32; /* whole pixels at the usual scale */
static const double RADIUS = 0.48, STUB = 0.45, CAPTION_SIZE = 0.5, LINE_HEIGHT = 0.7;

typedef struct renderer {
    const tg_diagram *diagram;
    const tg_graph *graph;
    const tg_place *places;
    tg_canvas *canvas;
    tg_place origin; /* where place (0, 0) lies on the page */
    double scale;
} renderer;

static void add(const renderer *r, tg_figure figure)
{
    /* Half a unit more puts thin lines on pixels, not between them. */
    tg_canvas_add(
        r->canvas, figure,
        (tg_place){round(r->origin.x * r->scale) + 0.5, round(r->origin.y * r->scale) + 0.5},
        r->scale);
}

static tg_place moved(tg_place place, double x, double y)
{
    return (tg_place){place.x + x, place.y + y};
}

static void line(const renderer *r, tg_place from, tg_place to, double ink, double width)
{
    add(r, (tg_figure){TG_FIGURE_LINE, 2, {from, to}, 0, TG_NO_INK, ink, width, NULL});
}

static void circle(const renderer *r, tg_place at, double radius, double fill, double stroke,
                   double width)
{
    add(r, (tg_figure){TG_FIGURE_CIRCLE, 1, {at}, radius, fill, stroke, width, NULL});
}

static void polygon(const renderer *r, const tg_place *corners, int32_t count, double fill,
                    double stroke, double width)
{
    tg_figure figure = {TG_FIGURE_POLYGON, count, .fill = fill, stroke, width};
    memcpy(figure.corners, corners, (size_t)count * sizeof *corners);
    add(r, figure);
}

static void square(const renderer *r, tg_place at, double half, double fill, double stroke,
                   double width)
{
    const tg_place corners[] = {moved(at, -half, -half), moved(at, half, -half),
                                moved(at, half, half), moved(at, -half, half)};
    polygon(r, corners, 4, fill, stroke, width);
}

/* Centred on a place both ways: capitals and digits are about 0.72 of the size high. */
static void text(const renderer *r, tg_place at, double size, double ink, const char *words)
{
    add(r, (tg_figure){
               TG_FIGURE_TEXT, 1, {moved(at, 0, 0.36 * size)}, size, ink, TG_NO_INK, 0, words});
}

/* The width of the next character in sizes, roughly and never too little. */
static double next_width(const char **at)
{
    return tg_utf8_next(at, *at + strnlen(*at, 4)) >= 0x1100 ? 1 : 0.58;
}

static double width_of(const char *words)
{
    double width = 0;
    while (*words)
        width += next_width(&words);
    return width;
}

/* One column or row of a rectangular board, running on a little wherever the board does. */
static void draw_grid_line(const renderer *r, int32_t index, bool is_row)
{
    const tg_diagram *d = r->diagram;
    bool joins_sides = r->graph->shape != TG_SHAPE_GRID,
         joins_ends = r->graph->shape == TG_SHAPE_TORUS;
    tg_cell extent = r->graph->extent;
    int32_t first = is_row ? d->first.column : d->first.row,
            last = is_row ? d->last.column : d->last.row;
    bool wraps = is_row ? joins_sides : joins_ends;
    double from = first - (wraps || first > 0 ? STUB : 0);
    double to = last + (wraps || last < (is_row ? extent.column : extent.row) - 1 ? STUB : 0);
    bool is_edge = !(is_row ? joins_ends : joins_sides) &&
                   (index == 0 || index == (is_row ? extent.row : extent.column) - 1);
    line(r, is_row ? (tg_place){from, index} : (tg_place){index, from},
         is_row ? (tg_place){to, index} : (tg_place){index, to}, BLACK, is_edge ? THICK : THIN);
}

static void draw_board(const renderer *r)
{
    const tg_diagram *d = r->diagram;
    const tg_graph *graph = r->graph;
    bool is_rectangle = tg_graph_is_rectangle(graph);
    for (int32_t row = d->first.row; is_rectangle && row <= d->last.row; row++)
        draw_grid_line(r, row, true);
    for (int32_t column = d->first.column; is_rectangle && column <= d->last.column; column++)
        draw_grid_line(r, column, false);
    for (tg_point p = 0; p < graph->size; p++) {
        TG_EACH_NEIGHBOUR (q, graph, p) /* lines between layers would cross everything */
            if (!is_rectangle && q > p &&
                tg_graph_cell(graph, p).layer == tg_graph_cell(graph, q).layer)
                line(r, r->places[p], r->places[q], BLACK, THIN);
        if (tg_diagram_shows(d, p) &&
            (graph->shape == TG_SHAPE_CUSTOM || tg_graph_is_star(graph, p)))
            circle(r, r->places[p], 0.1, BLACK, TG_NO_INK, 0);
    }
}

static void draw_coordinates(const renderer *r, tg_place low, tg_place high)
{
    const tg_diagram *d = r->diagram;
    const tg_graph *graph = r->graph;
    bool has_column[TG_MAX_SIDE] = {0}, has_row[TG_MAX_SIDE] = {0};
    char name[TG_NAME_SIZE];
    for (tg_point p = 0, layer = 0; p < graph->size; p++) {
        tg_cell cell = graph->cells[p];
        if (!tg_diagram_shows(d, p))
            continue;
        if (cell.layer != layer)
            memset(has_column, 0, sizeof has_column);
        layer = cell.layer;
        if (!has_column[cell.column])
            text(r, (tg_place){r->places[p].x, high.y + 0.9}, 0.4, GREY,
                 tg_column_name(cell.column, d->labels, name));
        snprintf(name, sizeof name, "%d", graph->extent.row - cell.row);
        if (!has_row[cell.row]) /* a honeycomb's row zigzags about its middle */
            text(r,
                 (tg_place){low.x - 0.9, graph->shape == TG_SHAPE_HEXAGONAL ? cell.row * 1.5 + 0.25
                                                                            : r->places[p].y},
                 0.4, GREY, name);
        has_column[cell.column] = has_row[cell.row] = true;
    }
}

static void draw_names(const renderer *r)
{
    for (tg_point p = 0; p < r->graph->size; p++) {
        const char *name = r->graph->names.names[p];
        double size = fmin(0.36, 1.7 / width_of(name)), half = size * width_of(name) / 2;
        tg_place at = moved(r->places[p], 0, 0.75);
        line(r, moved(at, size / 2 - half, 0), moved(at, half - size / 2, 0), WHITE, size);
        text(r, at, size, GREY, name);
    }
}

static void draw_layer_titles(const renderer *r)
{
    tg_cell extent = r->graph->extent;
    for (int32_t layer = 0; layer < extent.layer; layer++) {
        char title[24];
        snprintf(title, sizeof title, "layer %d", layer + 1);
        text(r, (tg_place){layer * (extent.column + 1) + (extent.column - 1) / 2.0, -0.9}, 0.4,
             GREY, title);
    }
}

static void draw_mark(const renderer *r, tg_place at, tg_mark mark, double ink)
{
    const double width = 0.06;
    if (mark == TG_MARK_CIRCLE || mark == TG_MARK_LAST_MOVE) {
        circle(r, at, 0.25, TG_NO_INK, ink, width);
    } else if (mark == TG_MARK_SQUARE || mark == TG_MARK_KO) {
        square(r, at, 0.22, TG_NO_INK, ink, width);
    } else if (mark == TG_MARK_TRIANGLE) {
        const tg_place corners[] = {moved(at, 0, -0.32), moved(at, 0.277, 0.16),
                                    moved(at, -0.277, 0.16)};
        polygon(r, corners, 3, TG_NO_INK, ink, width);
    } else if (mark == TG_MARK_CROSS) {
        line(r, moved(at, -0.19, -0.19), moved(at, 0.19, 0.19), ink, width);
        line(r, moved(at, -0.19, 0.19), moved(at, 0.19, -0.19), ink, width);
    }
}

static void draw_point(const renderer *r, const tg_diagram_point *point, tg_place at)
{
    bool is_black = point->stone == TG_BLACK;
    double ink = is_black ? WHITE : BLACK;
    char number[16];
    snprintf(number, sizeof number, "%d", point->number);
    const char *words = point->number ? number : point->label;
    if (point->stone)
        circle(r, at, RADIUS,
               !is_black     ? WHITE
               : point->dead ? 0.6
                             : BLACK,
               point->dead ? 0.6 : BLACK, THIN * 1.25);
    else if (*words)
        circle(r, at, 0.38, WHITE, TG_NO_INK, 0);
    if (*words)
        text(r, at, fmin(point->stone ? 0.56 : 0.66, 0.8 / width_of(words)), ink, words);
    else if (point->territory)
        square(r, at, 0.15, point->territory == TG_BLACK ? BLACK : WHITE, BLACK, THIN);
    else
        draw_mark(r, at, point->mark, ink);
}

static void draw_pointer(const renderer *r, tg_pointer pointer)
{
    if (!tg_diagram_shows(r->diagram, pointer.line.from) ||
        !tg_diagram_shows(r->diagram, pointer.line.to))
        return;
    tg_place from = r->places[pointer.line.from], to = r->places[pointer.line.to];
    double angle = atan2(from.y - to.y, from.x - to.x), head = pointer.has_head ? 0.45 : 0;
    line(r, from, moved(to, head / 2 * cos(angle), head / 2 * sin(angle)), 0.5, 0.09);
    const tg_place corners[] = {to, moved(to, head * cos(angle - 0.4), head * sin(angle - 0.4)),
                                moved(to, head * cos(angle + 0.4), head * sin(angle + 0.4))};
    if (pointer.has_head)
        polygon(r, corners, 3, 0.5, TG_NO_INK, 0);
}

/* The bytes of the next line: as many as fit, up to a comma where there is one, or else a space. */
static size_t line_length(const char *words, double room, bool prefers_commas)
{
    const char *at = words, *fits = words, *after_space = NULL, *after_comma = NULL;
    for (double width = 0; *at && *at != '\n' && (fits == words || width + 1 <= room); fits = at) {
        width += next_width(&at);
        after_space = at[-1] == ' ' ? at : after_space;
        after_comma = at[-1] == ' ' && at - words > 1 && at[-2] == ',' ? at : after_comma;
    }
    if (!*at || *at == '\n')
        return (size_t)(at - words);
    return (size_t)((prefers_commas && after_comma ? after_comma
                     : after_space                 ? after_space
                                                   : fits) -
                    words);
}

/* Writes centred lines from a place downwards, and returns where the next would go. */
static tg_place draw_paragraph(const renderer *r, tg_place at, double width, double size,
                               const char *words, bool is_list)
{
    while (words && *words) {
        char one_line[1024];
        size_t length = line_length(words, fmin(width / size, 140), is_list);
        snprintf(one_line, sizeof one_line, "%.*s",
                 (int)length - (length && words[length - 1] == ' '), words);
        text(r, at, size, BLACK, one_line);
        words += length + (words[length] == '\n');
        at.y += LINE_HEIGHT * size / CAPTION_SIZE;
    }
    return at;
}

static void draw_all(renderer *r, tg_place low, tg_place high)
{
    const tg_diagram *d = r->diagram;
    bool is_custom = r->graph->shape == TG_SHAPE_CUSTOM,
         is_3d = r->graph->shape == TG_SHAPE_GRID_3D;
    double outer = 0.75, labelled = d->coordinates ? 1.4 : outer;
    double side = is_custom ? 1 : outer, left = is_custom ? side : labelled;
    double natural = left + high.x - low.x + side;
    double width = fmax(natural, d->caption || d->notes ? 8 : 0);
    r->origin = (tg_place){(width - natural) / 2 + left - low.x, (is_3d ? 1.4 : outer) - low.y};
    draw_board(r);
    if (d->coordinates && is_custom)
        draw_names(r);
    else if (d->coordinates)
        draw_coordinates(r, low, high);
    if (is_3d)
        draw_layer_titles(r);
    for (tg_point p = 0; p < r->graph->size; p++)
        if (tg_diagram_shows(d, p))
            draw_point(r, &d->points[p], r->places[p]);
    for (int32_t i = 0; i < d->pointer_count; i++)
        draw_pointer(r, d->pointers[i]);
    tg_place at = {width / 2 - r->origin.x, high.y + labelled + 0.4};
    at = draw_paragraph(r, at, width - 0.5, CAPTION_SIZE, d->caption, false);
    at = draw_paragraph(r, at, width - 0.5, 0.42, d->notes, true);
    r->canvas->view.width = ceil(width * r->scale);
    r->canvas->view.height =
        ceil((r->origin.y + at.y - (d->caption || d->notes ? 0 : 0.4)) * r->scale);
}

tg_status tg_drawing_of_diagram(tg_drawing **out, const tg_diagram *diagram, double scale,
                                tg_error *err)
{
    *out = NULL;
    if (!(scale >= 1 && scale <= 1000))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a stone must be from 1 to 1000 units across");
    tg_place low = {0, 0}, high, *places = tg_arrange_points(diagram->graph, &high);
    tg_status status = places ? tg_drawing_new(out, 0, 0, err) : TG_FAIL_MEMORY(err);
    if (!status) {
        if (tg_graph_is_rectangle(diagram->graph)) {
            low = (tg_place){diagram->first.column, diagram->first.row};
            high = (tg_place){diagram->last.column, diagram->last.row};
        }
        renderer r = {diagram, diagram->graph, places, (tg_canvas *)*out, .scale = scale};
        draw_all(&r, low, high);
        status = tg_canvas_report(r.canvas, 0, err);
    }
    tg_free(places);
    return TG_FREE_IF_FAILED(status, out, tg_drawing_free);
}
