/* A graph file that is read must write, read back the same, and be drawn. */
#include "fuzz.h"

static void check_names(const tg_graph *graph)
{
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        char name[TG_NAME_SIZE];
        tg_point found;
        tg_graph_point_name(graph, p, TG_LABELS_STANDARD, name);
        CHECK(tg_graph_find_point(&found, graph, name, TG_LABELS_STANDARD, NULL) == TG_OK &&
              found == p);
    }
}

/* Through a record, which holds the graph as its edge list. */
static void check_round_trip(const tg_graph *graph)
{
    tg_record *record, *again;
    char *text, *first, *second;
    CHECK(tg_record_new(&record, graph, NULL) == TG_OK &&
          tg_record_write(&text, record, NULL) == TG_OK);
    CHECK(tg_record_parse(&again, text, strlen(text), NULL) == TG_OK);
    CHECK(tg_graph_write(&first, graph, NULL) == TG_OK);
    CHECK(tg_graph_write(&second, tg_record_graph(again), NULL) == TG_OK);
    check_same_text(first, second);
    check_printable(first);
    tg_free(text);
    tg_free(first);
    tg_free(second);
    tg_record_free(record);
    tg_record_free(again);
}

static void check_drawing(const tg_graph *graph)
{
    tg_position *position;
    tg_diagram *diagram;
    tg_drawing *drawing;
    char *text;
    CHECK(tg_position_new(&position, graph, NULL) == TG_OK &&
          tg_diagram_new(&diagram, position, NULL) == TG_OK);
    CHECK(tg_diagram_write_text(&text, diagram, NULL) == TG_OK);
    CHECK(tg_drawing_of_diagram(&drawing, diagram, 32, NULL) == TG_OK);
    CHECK(drawing->width > 0 && drawing->width < 1e6 && drawing->height > 0 &&
          drawing->height < 1e6);
    tg_free(text);
    tg_drawing_free(drawing);
    tg_diagram_free(diagram);
    tg_position_free(position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tg_graph *graph;
    tg_error err;
    if (tg_graph_parse(&graph, data, size, &err)) {
        check_printable(err.message);
        return 0;
    }
    check_names(graph);
    check_round_trip(graph);
    if (tg_graph_point_count(graph) <= 12)
        check_drawing(graph);
    tg_graph_free(graph);
    return 0;
}
