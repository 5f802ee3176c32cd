/* Deciding what a diagram shows. */
#include "draw/diagram.h"

#include <stdio.h>

#include "base/unicode.h"
#include "record/points.h"
#include "rules/game.h"

enum {
    CROP_MARGIN = 2,
    NEAR_EDGE = 3 /* a margin that ends this close to an edge goes on to it */
};

typedef struct owned_diagram {
    tg_diagram view; /* first, so that the public pointer casts to this */
    tg_graph *graph;
    char *notes;
    tg_diagram_point points[];
} owned_diagram;

tg_status tg_diagram_new(tg_diagram **out, const tg_position *position, tg_error *err)
{
    const tg_graph *graph = position->graph;
    owned_diagram *made = tg_allocate(sizeof *made + (size_t)graph->size * sizeof *made->points, 1);
    *out = (tg_diagram *)made;
    if (!made)
        return TG_FAIL_MEMORY(err);
    made->view.graph = made->graph = tg_graph_retain(graph);
    made->view.points = made->points;
    made->view.last = (tg_cell){graph->extent.column - 1, graph->extent.row - 1, 0};
    made->view.coordinates = true;
    for (tg_point p = 0; p < graph->size; p++)
        made->points[p].stone = position->colour[p];
    return TG_OK;
}

void tg_diagram_free(tg_diagram *diagram)
{
    owned_diagram *owned = (owned_diagram *)diagram;
    if (!owned)
        return;
    tg_graph_free(owned->graph);
    tg_free(owned->notes);
    tg_free(owned);
}

static void number_move(tg_diagram *diagram, tg_buffer *notes, const tg_history_step *step,
                        int32_t number)
{
    tg_diagram_point *point = step->point >= 0 ? &diagram->points[step->point] : NULL;
    if (point && !point->stone) {
        point->stone = step->colour;
        point->number = number;
        return;
    }
    char name[TG_NAME_SIZE];
    tg_buffer_format(notes, "%s%d ", notes->size ? ", " : "", number);
    if (!point)
        tg_buffer_text(notes, step->point == TG_PASS ? "passes" : "is off the board");
    else if (point->number)
        tg_buffer_format(notes, "at %d", point->number);
    else
        tg_buffer_format(notes, "at %s",
                         tg_graph_point_name(diagram->graph, step->point, diagram->labels, name));
}

tg_status tg_diagram_of_moves(tg_diagram **out, const tg_game *game, int32_t from, int32_t renumber,
                              tg_labels labels, tg_error *err)
{
    tg_status status = tg_diagram_new(out, game->position, err);
    if (status)
        return status;
    tg_diagram *diagram = *out;
    diagram->labels = labels;
    diagram->to_move = tg_game_to_move(game);
    int32_t first = game->step_count;
    while (first > 1 && game->steps[first - 1].number >= from &&
           game->steps[first - 1].number > 0) {
        const tg_history_step *step = &game->steps[--first];
        for (int32_t i = step->change_count - 1; i >= 0; i--) {
            tg_change change = game->changes[step->first_change + i];
            diagram->points[change.point].stone = change.before;
        }
        diagram->to_move = step->colour;
    }
    tg_buffer notes = {0};
    for (const tg_history_step *step = game->steps + first; step <= tg_history_top(game); step++) {
        const tg_change *changes = game->changes + step->first_change;
        if (step->kind == TG_STEP_MOVE)
            number_move(diagram, &notes, step, step->number - renumber);
        for (int32_t i = 0; step->kind == TG_STEP_SETUP && i < step->change_count; i++)
            if (!diagram->points[changes[i].point].stone)
                diagram->points[changes[i].point].stone = changes[i].after;
    }
    if (notes.size || notes.failed)
        status = tg_buffer_finish(&((owned_diagram *)diagram)->notes, &notes, err);
    diagram->notes = ((owned_diagram *)diagram)->notes;
    return TG_FREE_IF_FAILED(status, out, tg_diagram_free);
}

static void add_label(tg_diagram *diagram, const tg_record *record, const char *value)
{
    const char *text;
    tg_point point = tg_record_label(record, value, &text);
    if (point < 0)
        return;
    char *label = diagram->points[point].label;
    snprintf(label, TG_LABEL_SIZE, "%.*s", (int)strcspn(text, "\n\t"), text);
    label[tg_utf8_span(label, strlen(label))] = '\0';
}

static void add_pointer(tg_diagram *diagram, const tg_record *record, const tg_property *property)
{
    const char *end;
    tg_point from = tg_record_label(record, tg_value(property), &end);
    tg_point to = tg_point_of(record->graph, end);
    if (from >= 0 && to >= 0 && from != to && diagram->pointer_count < TG_MAX_POINTERS)
        diagram->pointers[diagram->pointer_count++] =
            (tg_pointer){{from, to}, property->id == TG_ID('A', 'R')};
}

static void mark_point(tg_diagram_point *point, uint16_t id)
{
    switch (id) {
    case TG_ID('C', 'R'):
        point->mark = TG_MARK_CIRCLE;
        break;
    case TG_ID('S', 'Q'):
    case TG_ID('S', 'L'):
        point->mark = TG_MARK_SQUARE;
        break;
    case TG_ID('T', 'R'):
        point->mark = TG_MARK_TRIANGLE;
        break;
    case TG_ID('M', 'A'):
        point->mark = TG_MARK_CROSS;
        break;
    case TG_ID('T', 'B'):
    case TG_ID('T', 'W'): {
        tg_colour owner = id == TG_ID('T', 'B') ? TG_BLACK : TG_WHITE;
        point->territory = point->stone == owner ? TG_EMPTY : owner;
        point->dead = point->stone == tg_opponent(owner);
        break;
    }
    default:
        break;
    }
}

void tg_diagram_add_markup(tg_diagram *diagram, const tg_record *record, const tg_node *node)
{
    TG_EACH_PROPERTY (property, node) {
        if (property->id == TG_ID('L', 'B')) {
            add_label(diagram, record, tg_value(property));
        } else if (property->id == TG_ID('A', 'R') || property->id == TG_ID('L', 'N')) {
            add_pointer(diagram, record, property);
        } else {
            tg_span span = tg_span_of(record->graph, tg_value(property));
            for (int32_t i = 0; i < span.count; i++)
                mark_point(&diagram->points[tg_span_point(span, i)], property->id);
        }
    }
}

void tg_diagram_add_count(tg_diagram *diagram, const tg_count *count)
{
    for (tg_point p = 0; p < diagram->graph->size; p++) {
        diagram->points[p].territory = count->points[p].territory;
        diagram->points[p].dead = count->points[p].dead;
    }
}

static void include_cell(tg_cell *first, tg_cell *last, tg_cell cell)
{
    first->column = TG_MIN(cell.column, first->column);
    first->row = TG_MIN(cell.row, first->row);
    last->column = TG_MAX(cell.column, last->column);
    last->row = TG_MAX(cell.row, last->row);
}

tg_status tg_diagram_crop(tg_diagram *diagram, tg_point a, tg_point b, tg_error *err)
{
    const tg_graph *graph = diagram->graph;
    if (!tg_graph_is_rectangle(graph) || !tg_graph_holds(graph, a) || !tg_graph_holds(graph, b))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "cropping needs two points of a grid, a cylinder or a torus");
    diagram->first = diagram->last = graph->cells[a];
    include_cell(&diagram->first, &diagram->last, graph->cells[b]);
    return TG_OK;
}

static void add_margin(int32_t *first, int32_t *last, int32_t side)
{
    *first = *first - CROP_MARGIN <= NEAR_EDGE ? 0 : *first - CROP_MARGIN;
    *last = *last + CROP_MARGIN >= side - 1 - NEAR_EDGE ? side - 1 : *last + CROP_MARGIN;
}

void tg_diagram_crop_to_content(tg_diagram *diagram)
{
    const tg_graph *graph = diagram->graph;
    tg_cell first = {TG_MAX_SIDE, TG_MAX_SIDE, 0}, last = {-1, -1, 0};
    for (tg_point p = 0; p < graph->size && tg_graph_is_rectangle(graph); p++) {
        const tg_diagram_point *point = &diagram->points[p];
        if (point->stone || point->mark || point->territory || *point->label)
            include_cell(&first, &last, graph->cells[p]);
    }
    if (last.column < 0)
        return;
    add_margin(&first.column, &last.column, graph->extent.column);
    add_margin(&first.row, &last.row, graph->extent.row);
    diagram->first = first;
    diagram->last = last;
}
