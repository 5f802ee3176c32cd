#include "record/points.h"

#include <stdio.h>
#include <stdlib.h>

tg_point tg_point_by_name(const tg_graph *graph, const char *name)
{
    if (graph->shape == TG_SHAPE_CUSTOM)
        return tg_name_table_find(&graph->names, name);
    tg_point point;
    tg_graph_find_point(&point, graph, name, TG_LABELS_STANDARD, NULL);
    return point >= 0 ? point : TG_NO_POINT;
}

tg_span tg_span_of(const tg_graph *graph, const char *value)
{
    if (!tg_graph_is_rectangle(graph) || strlen(value) != 5 || value[2] != ':') {
        tg_point point = tg_point_of(graph, value);
        return (tg_span){point, 1, 0, point >= 0};
    }
    const char corner[] = {value[0], value[1], '\0'};
    tg_point from = tg_point_of(graph, corner), to = tg_point_of(graph, value + 3);
    if (from < 0 || to < 0)
        return (tg_span){TG_NO_POINT, 1, 0, 0};
    tg_cell a = graph->cells[from], b = graph->cells[to];
    tg_cell first = {a.column < b.column ? a.column : b.column, a.row < b.row ? a.row : b.row, 0};
    int32_t width = abs(a.column - b.column) + 1;
    return (tg_span){tg_graph_point_at(graph, first), width, graph->extent.column,
                     width * (abs(a.row - b.row) + 1)};
}

int32_t tg_record_points(const tg_record *record, const char *value, tg_point *out)
{
    tg_span span = tg_span_of(record->graph, value);
    for (int32_t i = 0; i < span.count; i++)
        out[i] = tg_span_point(span, i);
    return span.count;
}

tg_point tg_record_label(const tg_record *record, const char *value, const char **text)
{
    char name[TG_NAME_SIZE];
    size_t length = strcspn(value, ":");
    *text = value + length + (value[length] != '\0');
    if (length == 0 || length >= sizeof name)
        return TG_NO_POINT;
    snprintf(name, sizeof name, "%.*s", (int)length, value);
    return tg_point_of(record->graph, name);
}

tg_colour tg_record_move(const tg_record *record, const tg_node *node, tg_point *point)
{
    const tg_property *move = tg_move_of(node);
    if (point)
        *point = move ? tg_point_of(record->graph, tg_value(move)) : TG_NO_POINT;
    return move ? tg_mover(move) : TG_EMPTY;
}

const char *tg_record_spell(const tg_record *record, tg_point point, char text[TG_NAME_SIZE])
{
    const tg_graph *graph = record->graph;
    if (!tg_graph_holds(graph, point)) {
        snprintf(text, TG_NAME_SIZE, "%s", point == TG_PASS ? "" : "##"); /* no name holds a # */
    } else if (tg_graph_is_rectangle(graph)) {
        text[0] = tg_index_letter(graph->cells[point].column);
        text[1] = tg_index_letter(graph->cells[point].row);
        text[2] = '\0';
    } else {
        tg_graph_point_name(graph, point, TG_LABELS_STANDARD, text);
    }
    return text;
}

void tg_list_point(tg_record *record, tg_node *node, tg_property **last, const char *name,
                   tg_point point)
{
    char text[TG_NAME_SIZE];
    tg_record_spell(record, point, text);
    *last = *last ? tg_tree_add_after(record, *last, name, text)
                  : tg_tree_add(record, node, name, text);
}
