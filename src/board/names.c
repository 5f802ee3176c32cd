/* The names of points, in both labellings. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "board/graph.h"

static const char *alphabet(tg_labels labels)
{
    return labels == TG_LABELS_BOOK ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "ABCDEFGHJKLMNOPQRSTUVWXYZ";
}

const char *tg_column_name(int32_t column, tg_labels labels, char name[3])
{
    const char *letters = alphabet(labels);
    int32_t base = (int32_t)strlen(letters), length = 0;
    if (column >= base)
        name[length++] = letters[(column / base - 1) % base];
    name[length++] = letters[column % base];
    name[length] = '\0';
    return name;
}

const char *tg_graph_point_name(const tg_graph *graph, tg_point point, tg_labels labels,
                                char name[TG_NAME_SIZE])
{
    if (!tg_graph_holds(graph, point)) {
        snprintf(name, TG_NAME_SIZE, "%s", point == TG_PASS ? "pass" : "?");
        return name;
    }
    if (graph->shape == TG_SHAPE_CUSTOM) {
        snprintf(name, TG_NAME_SIZE, "%s", graph->names.names[point]);
        return name;
    }
    tg_cell cell = graph->cells[point];
    char column[3];
    tg_column_name(cell.column, labels, column);
    int32_t row = graph->extent.row - cell.row;
    int length = labels == TG_LABELS_BOOK ? snprintf(name, TG_NAME_SIZE, "%d%s", row, column)
                                          : snprintf(name, TG_NAME_SIZE, "%s%d", column, row);
    if (graph->shape == TG_SHAPE_GRID_3D)
        snprintf(name + length, TG_NAME_SIZE - (size_t)length, ".%d", cell.layer + 1);
    return name;
}

const char *tg_point_name_fault(const char *name)
{
    const char *end = name + strlen(name);
    if (name == end || end - name >= TG_NAME_SIZE)
        return "must be 1 to 63 bytes long";
    if (tg_same_word(name, "pass") || tg_same_word(name, "resign"))
        return "is a move, so it cannot name a point";
    if (strspn(name, "-<>") == (size_t)(end - name))
        return "is a line, so it cannot name a point";
    if (strpbrk(name, " ,;:#@|\"{}=`"))
        return "may not hold a space or any of , ; : # @ | \" { } = `";
    while (name < end) {
        int32_t character = tg_utf8_next(&name, end);
        if (!tg_is_printable(character) || character == 0xA0 || character == 0xFEFF)
            return "may not hold an invisible character";
    }
    return NULL;
}

/* A typed name, taken apart. */
typedef struct vertex {
    char letters[3];
    int32_t row, layer; /* from 1; layer is 0 if none was typed */
    bool number_first;
} vertex;

static bool scan_letters(const char **text, char letters[3])
{
    for (int i = 0; i < 2 && tg_is_letter(**text); i++)
        letters[i] = tg_to_upper(*(*text)++);
    return letters[0] != '\0';
}

static bool read_vertex(vertex *out, const char *text)
{
    *out = (vertex){0};
    text = tg_skip_spaces(text);
    out->number_first = tg_scan_integer(&text, &out->row);
    text = tg_skip_spaces(text);
    if (!scan_letters(&text, out->letters))
        return false;
    text = tg_skip_spaces(text);
    if (!out->number_first && !tg_scan_integer(&text, &out->row))
        return false;
    if (tg_scan_word(&text, ".") && (!tg_scan_integer(&text, &out->layer) || !out->layer))
        return false;
    return tg_is_blank(text);
}

/* The column with these letters, or -1 if they hold an I that the labels lack. */
static int32_t column_of(const char *letters, tg_labels labels)
{
    const char *known = alphabet(labels);
    int32_t number = 0;
    for (; *letters; letters++) {
        const char *at = strchr(known, *letters);
        if (!at)
            return -1;
        number = number * (int32_t)strlen(known) + (int32_t)(at - known) + 1;
    }
    return number - 1;
}

bool tg_graph_name_is_bookish(const tg_graph *graph, const char *name)
{
    vertex typed;
    return graph->shape != TG_SHAPE_CUSTOM && read_vertex(&typed, name) && typed.number_first &&
           column_of(typed.letters, TG_LABELS_STANDARD) != column_of(typed.letters, TG_LABELS_BOOK);
}

static tg_status refuse_vertex(const tg_graph *graph, const char *name, const char *why,
                               tg_labels labels, tg_error *err)
{
    char last[3], example[TG_NAME_SIZE], layers[48] = "";
    tg_cell extent = graph->extent;
    if (graph->shape == TG_SHAPE_GRID_3D)
        snprintf(layers, sizeof layers, ", then a dot and a layer from 1 to %d", extent.layer);
    return TG_FAIL(err, TG_ERROR_ARGUMENT,
                   "'%.40s' %s: give a column from A to %s%s and a row from 1 to %d%s, like %s",
                   name, why, tg_column_name(extent.column - 1, labels, last),
                   labels == TG_LABELS_STANDARD && extent.column > 8 ? " (there is no I)" : "",
                   extent.row, layers,
                   tg_graph_point_name(graph, graph->size / 2, labels, example));
}

static tg_status find_vertex(tg_point *out, const tg_graph *graph, const char *name,
                             tg_labels labels, tg_error *err)
{
    vertex typed;
    if (!read_vertex(&typed, name) || (typed.layer > 0) != (graph->shape == TG_SHAPE_GRID_3D))
        return refuse_vertex(graph, name, "is not a point", labels, err);
    tg_cell cell = {column_of(typed.letters, labels), graph->extent.row - typed.row,
                    typed.layer ? typed.layer - 1 : 0};
    *out = tg_graph_point_at(graph, cell);
    if (*out != TG_NO_POINT)
        return TG_OK;
    bool is_gap = cell.column >= 0 && cell.column < graph->extent.column && cell.row >= 0 &&
                  cell.row < graph->extent.row && cell.layer < graph->extent.layer;
    return refuse_vertex(graph, name, is_gap ? "is where no lines meet" : "is not on the board",
                         labels, err);
}

static tg_status find_own_name(tg_point *out, const tg_graph *graph, const char *name,
                               tg_error *err)
{
    *out = tg_name_table_find(&graph->names, name);
    if (*out != TG_NO_POINT)
        return TG_OK;
    const char *const *names = graph->names.names;
    tg_point found = TG_NO_POINT;
    for (tg_point p = 0; p < graph->size; p++) {
        if (!tg_same_word(name, names[p]))
            continue;
        if (found != TG_NO_POINT)
            return TG_FAIL(err, TG_ERROR_ARGUMENT, "'%s' could be %s or %s: type the case exactly",
                           name, names[found], names[p]);
        found = p;
    }
    *out = found;
    if (found == TG_NO_POINT)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.70s' is not on the board: its points have names like %s and %s", name,
                       names[0], names[graph->size - 1]);
    return TG_OK;
}

tg_status tg_graph_find_point(tg_point *out, const tg_graph *graph, const char *name,
                              tg_labels labels, tg_error *err)
{
    *out = TG_NO_POINT;
    if (tg_same_word(name, "pass")) {
        *out = TG_PASS;
        return TG_OK;
    }
    return graph->shape == TG_SHAPE_CUSTOM ? find_own_name(out, graph, name, err)
                                           : find_vertex(out, graph, name, labels, err);
}
