/* The calls about boards and rule sets. */
#include "bindings/npm/module/call.h"
#include "service/json/board.h"

CALL(rule_sets)
{
    json_t *list = json_array();
    for (int32_t i = 0; tg_preset_at(i); i++)
        json_add(list, json_preset(tg_preset_at(i)));
    answer(c, list);
}

/* From "names", and "lines" with two indices of those for each line. */
static tg_graph *graph_of_lines(call *c)
{
    const json_t *name_list = field(c->io, "names"), *ends = field(c->io, "lines");
    size_t point_count = json_array_size(name_list), line_count = json_array_size(ends) / 2;
    const char **names = memory_new(point_count, sizeof *names);
    tg_line *lines = memory_new(line_count, sizeof *lines);
    tg_graph *graph = NULL;
    if (names && lines) {
        for (size_t i = 0; i < point_count; i++)
            names[i] = json_string_value(json_array_get(name_list, i));
        for (size_t i = 0; i < line_count; i++)
            lines[i] = (tg_line){(tg_point)json_integer_value(json_array_get(ends, 2 * i)),
                                 (tg_point)json_integer_value(json_array_get(ends, 2 * i + 1))};
        works(c, tg_graph_new(&graph, (int32_t)point_count, lines, (int32_t)line_count, names, NULL,
                              &c->err));
    }
    memory_free((void *)names);
    memory_free(lines);
    return graph;
}

/* By its description, from the bytes of an edge list, or from its lines. */
CALL(new_graph)
{
    tg_graph *graph = NULL;
    if (field(c->io, "board"))
        works(c, tg_graph_named(&graph, field_text(c->io, "board", NULL), &c->err));
    else if (c->bytes)
        works(c, tg_graph_parse(&graph, c->bytes, c->size, &c->err));
    else
        graph = graph_of_lines(c);
    if (graph)
        answer_handle(c, graph,
                      BYTES_A_POINT * (size_t)tg_graph_point_count(graph) +
                          8 * (size_t)tg_graph_line_count(graph));
}

CALL(free_graph)
{
    tg_graph_free(c->subject);
}

/* The subject is a game. */
CALL(board_of_game)
{
    const tg_graph *graph = tg_game_graph(c->subject);
    json_t *board = json_board(graph, TG_LABELS_STANDARD);
    json_put(board, "name", json_text(tg_graph_description(graph)));
    answer(c, board);
}

/* The board that a new game has under these rules, unless it names another. */
CALL(usual_board)
{
    bool is_tibetan = field_rules(c, tg_preset_at(0)->rules, false).start == TG_START_TIBETAN;
    answer(c, json_text(is_tibetan ? "17" : "19"));
}
