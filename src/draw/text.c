/* Diagrams as plain text, and as the markup of Sensei's Library. */
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "draw/diagram.h"

enum {
    SENSEI_MOVES = 10
};

static char plain_symbol(const tg_diagram *diagram, tg_point p)
{
    const tg_diagram_point *point = &diagram->points[p];
    if (point->stone)
        return (point->dead ? ".xo" : ".XO")[point->stone];
    if (point->territory)
        return point->territory == TG_BLACK ? 'b' : 'w';
    return point->mark == TG_MARK_KO ? '*' : tg_graph_is_star(diagram->graph, p) ? '+' : '.';
}

/* Writes what stands on a point, and returns where its middle is. */
static int32_t plain_token(char token[TG_LABEL_SIZE], const tg_diagram *diagram, tg_point p)
{
    const tg_diagram_point *point = &diagram->points[p];
    char symbol = plain_symbol(diagram, p);
    if (point->number)
        return snprintf(token, TG_LABEL_SIZE, "%c%d", symbol, point->number) / 2;
    snprintf(token, TG_LABEL_SIZE, point->mark == TG_MARK_LAST_MOVE ? "(%c)" : "%c", symbol);
    return point->mark == TG_MARK_LAST_MOVE;
}

static int32_t pitch_for(const tg_diagram *diagram)
{
    int32_t pitch = 2;
    char token[TG_LABEL_SIZE];
    for (tg_point p = 0; p < diagram->graph->size; p++)
        if (diagram->points[p].number) {
            plain_token(token, diagram, p);
            pitch = (int32_t)strlen(token) + 1 > pitch ? (int32_t)strlen(token) + 1 : pitch;
        }
    return pitch;
}

static void write_board(tg_buffer *out, const tg_diagram *diagram, const tg_sketch *sketch)
{
    size_t width = (size_t)sketch->width;
    char *cells = TG_NEW(char, width *(size_t)sketch->height), token[TG_LABEL_SIZE];
    if (!cells) {
        out->failed = true;
        return;
    }
    memcpy(cells, sketch->cells, width * (size_t)sketch->height);
    for (tg_point p = 0; p < diagram->graph->size; p++) {
        tg_text_place place = sketch->places[p];
        int32_t x = place.x - plain_token(token, diagram, p);
        for (const char *c = token; *c && x >= 0 && x < sketch->width; c++, x++)
            cells[place.y * sketch->width + x] = *c;
    }
    for (int32_t y = 0; y < sketch->height; y++) {
        const char *row = cells + (size_t)y * width;
        size_t length = width;
        while (length && row[length - 1] == ' ')
            length--;
        tg_buffer_append(out, row, length);
        tg_buffer_byte(out, '\n');
    }
    tg_free(cells);
}

/* A custom graph has no coordinates, so each point gets a line with its name. */
static void write_listing(tg_buffer *out, const tg_diagram *diagram)
{
    const tg_graph *graph = diagram->graph;
    char token[TG_LABEL_SIZE];
    for (tg_point p = 0; p < graph->size; p++) {
        const char *indent = plain_token(token, diagram, p) ? "" : " ";
        tg_buffer_format(out, "%s%s%s %s:", indent, token, indent, graph->names.names[p]);
        TG_EACH_NEIGHBOUR (q, graph, p)
            tg_buffer_format(out, " %s", graph->names.names[q]);
        tg_buffer_byte(out, '\n');
    }
}

/* One line of the caller's text, with nothing in it that a terminal would act on. */
static void write_line(tg_buffer *out, const char *text)
{
    size_t start = out->size;
    tg_clean_text(out, text, strlen(text));
    for (size_t i = start; i < out->size; i++)
        if (out->bytes[i] == '\n')
            out->bytes[i] = ' ';
    tg_buffer_byte(out, '\n');
}

/* Marks and labels would hide the stones, so they are named under the board. */
static void write_marks(tg_buffer *out, const tg_diagram *diagram)
{
    static const char *const marks[] = {[TG_MARK_CIRCLE] = "circle",
                                        [TG_MARK_SQUARE] = "square",
                                        [TG_MARK_TRIANGLE] = "triangle",
                                        [TG_MARK_CROSS] = "cross"};
    tg_buffer list = {0};
    char name[TG_NAME_SIZE];
    for (tg_point p = 0; p < diagram->graph->size; p++) {
        const tg_diagram_point *point = &diagram->points[p];
        const char *mark = (int)point->mark < TG_COUNT_OF(marks) ? marks[point->mark] : NULL;
        if (tg_diagram_shows(diagram, p) && (mark || *point->label))
            tg_buffer_format(&list, "%s%s at %s",
                             list.size ? ", " : "Marks: ", *point->label ? point->label : mark,
                             tg_graph_point_name(diagram->graph, p, diagram->labels, name));
    }
    if (list.size)
        write_line(out, tg_buffer_view(&list));
    out->failed |= list.failed;
    tg_buffer_release(&list);
}

tg_status tg_diagram_write_text(char **out, const tg_diagram *diagram, tg_error *err)
{
    *out = NULL;
    tg_sketch *sketch;
    tg_status status = tg_diagram_sketch(&sketch, diagram, pitch_for(diagram), 1, err);
    if (status)
        return status;
    tg_buffer text = {0};
    if (sketch->is_to_scale)
        write_board(&text, diagram, sketch);
    if (diagram->graph->shape == TG_SHAPE_CUSTOM)
        write_listing(&text, diagram);
    write_marks(&text, diagram);
    if (diagram->caption)
        write_line(&text, diagram->caption);
    if (diagram->notes)
        write_line(&text, diagram->notes);
    tg_sketch_free(sketch);
    return tg_buffer_finish(out, &text, err);
}

static char sensei_symbol(const tg_diagram *diagram, tg_point p, int32_t first_number)
{
    /* By mark, then by colour. */
    static const char *const symbols[] = {".XO", "CBW", "S#@", "TYQ", "MZP", "CBW", "S#@"};
    const tg_diagram_point *point = &diagram->points[p];
    if (point->number)
        return (char)('0' + (point->number - first_number + 1) % SENSEI_MOVES);
    if (!point->stone && tg_is_letter(point->label[0]) && !point->label[1])
        return (char)(point->label[0] | ('a' - 'A'));
    tg_mark mark = point->dead                    ? TG_MARK_CROSS
                   : point->territory == TG_BLACK ? TG_MARK_SQUARE
                   : point->territory == TG_WHITE ? TG_MARK_CIRCLE
                                                  : point->mark;
    if (!point->stone && !mark && tg_graph_is_star(diagram->graph, p))
        return ',';
    return symbols[mark][point->stone];
}

/* The markup colours its numbers alternately from the first, and has ten. */
static tg_status find_numbering(int32_t *first, tg_colour *colour, const tg_diagram *diagram,
                                tg_error *err)
{
    *first = INT32_MAX;
    *colour = diagram->to_move;
    for (tg_point p = 0; p < diagram->graph->size; p++)
        if (diagram->points[p].number && diagram->points[p].number < *first) {
            *first = diagram->points[p].number;
            *colour = diagram->points[p].stone;
        }
    for (tg_point p = 0; p < diagram->graph->size; p++) {
        const tg_diagram_point *point = &diagram->points[p];
        int32_t index = point->number ? point->number - *first : 0;
        if (point->number && (index >= SENSEI_MOVES || (point->stone != *colour) != index % 2))
            return TG_FAIL(err, TG_ERROR_LIMIT,
                           "Sensei's Library markup can number at most %d moves, of alternating "
                           "colours",
                           SENSEI_MOVES);
    }
    return TG_OK;
}

static void write_sensei_edge(tg_buffer *out, const tg_diagram *diagram, bool left, bool right)
{
    tg_buffer_text(out, left ? "$$ +-" : "$$ ");
    for (int32_t column = diagram->first.column; column <= diagram->last.column; column++)
        tg_buffer_text(out, column < diagram->last.column || right ? "--" : "-");
    tg_buffer_text(out, right ? "+\n" : "\n");
}

static void write_sensei_heading(tg_buffer *out, const tg_diagram *diagram, int32_t first,
                                 tg_colour colour)
{
    tg_cell extent = diagram->graph->extent;
    bool is_whole = diagram->last.column - diagram->first.column + 1 == extent.column &&
                    diagram->last.row - diagram->first.row + 1 == extent.row;
    tg_buffer_format(out, "$$%s%s",
                     colour == TG_WHITE ? "W"
                     : colour           ? "B"
                                        : "",
                     diagram->coordinates ? "c" : "");
    if (extent.column == extent.row && (extent.column != 19 || !is_whole))
        tg_buffer_format(out, "%d", extent.column);
    if (first != INT32_MAX && first != 1)
        tg_buffer_format(out, "m%d", first);
    if (diagram->caption)
        tg_buffer_byte(out, ' ');
    write_line(out, diagram->caption ? diagram->caption : "");
}

tg_status tg_diagram_write_sensei(char **out, const tg_diagram *diagram, tg_error *err)
{
    *out = NULL;
    const tg_graph *graph = diagram->graph;
    if (!tg_graph_is_rectangle(graph))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "Sensei's Library markup can only show a grid, not %s", graph->description);
    int32_t first;
    tg_colour colour;
    tg_status status = find_numbering(&first, &colour, diagram, err);
    if (status)
        return status;
    bool has_sides = graph->shape == TG_SHAPE_GRID, has_ends = graph->shape != TG_SHAPE_TORUS;
    bool left = has_sides && diagram->first.column == 0;
    bool right = has_sides && diagram->last.column == graph->extent.column - 1;
    tg_buffer text = {0};
    write_sensei_heading(&text, diagram, first, colour);
    if (has_ends && diagram->first.row == 0)
        write_sensei_edge(&text, diagram, left, right);
    for (int32_t row = diagram->first.row; row <= diagram->last.row; row++) {
        tg_buffer_text(&text, left ? "$$ |" : "$$");
        for (int32_t column = diagram->first.column; column <= diagram->last.column; column++)
            tg_buffer_format(&text, " %c",
                             sensei_symbol(diagram, row * graph->extent.column + column, first));
        tg_buffer_text(&text, right ? " |\n" : "\n");
    }
    if (has_ends && diagram->last.row == graph->extent.row - 1)
        write_sensei_edge(&text, diagram, left, right);
    if (diagram->notes)
        write_line(&text, diagram->notes);
    return tg_buffer_finish(out, &text, err);
}
