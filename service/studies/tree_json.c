#include "service/studies/tree_json.h"

#include "service/json/board.h"

enum {
    LARGEST_TEXT = 24 << 20 /* a rectangle is a few bytes of a file, and many points here */
};

/* The nodes are turned into text one by one, since as objects they take ten times the memory. */
typedef struct tree_walk {
    const tg_record *record;
    const tg_stop *stop;
    tg_buffer text;
    tg_buffer numbers; /* an array: those of the nodes from the root down */
    int32_t count;
} tree_walk;

static void put_unless_empty(json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list))
        json_put(object, key, list);
    else
        json_decref(list);
}

static bool has_markup(const tg_node *node)
{
    const tg_property *property = tg_node_properties(node);
    while (property && !tg_property_is_markup(property))
        property = tg_property_next(property);
    return property;
}

void json_put_markup(json_t *object, const tg_record *record, const tg_replay *line)
{
    static const char *const shapes[] = {NULL, "circle", "square", "triangle", "cross"};
    static const char *const owners[] = {NULL, "B", "W"};
    const tg_graph *graph = tg_record_graph(record);
    tg_diagram *diagram;
    if (fails(tg_diagram_new(&diagram, tg_game_position(line->game), NULL)))
        return;
    tg_diagram_add_markup(diagram, record, line->node);
    json_t *marks = json_array(), *labels = json_array(), *dead = json_array();
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        const tg_diagram_point *point = &diagram->points[p];
        const char *mark = point->mark ? shapes[point->mark] : owners[point->territory];
        if (mark)
            json_add(marks, json_pack("[os]", json_point(graph, p), mark));
        if (*point->label)
            json_add(labels, json_pack("[oo]", json_point(graph, p), json_text(point->label)));
        if (point->dead)
            json_add(dead, json_point(graph, p));
    }
    json_t *pointers = json_array();
    for (const tg_pointer *p = diagram->pointers; p < diagram->pointers + diagram->pointer_count;
         p++)
        json_add(pointers, json_pack("[oob]", json_point(graph, p->line.from),
                                     json_point(graph, p->line.to), p->has_head));
    tg_diagram_free(diagram);
    put_unless_empty(object, "marks", marks);
    put_unless_empty(object, "labels", labels);
    put_unless_empty(object, "dead", dead);
    put_unless_empty(object, "pointers", pointers);
}

static void put_move(json_t *object, const tg_replay *line, tg_step step)
{
    const tg_graph *graph = tg_game_graph(line->game);
    const tg_ruling *ruling = line->illegal_count ? &line->illegal[line->illegal_count - 1] : NULL;
    char why[TG_MESSAGE_SIZE];
    json_put(object, "move", json_step(graph, step));
    if (ruling && ruling->number == step.number)
        json_put(object, "illegal",
                 json_text(tg_game_explain(line->game, ruling, TG_LABELS_STANDARD, why)));
    tg_point ko = tg_game_ko_point(line->game);
    if (ko >= 0)
        json_put(object, "ko", json_point(graph, ko));
}

static bool add_node(void *context, const tg_replay *line, int32_t depth, int32_t first_step)
{
    tree_walk *walk = context;
    const tg_game *game = line->game;
    walk->numbers.size = (size_t)depth * sizeof walk->count;
    if (!append_item(&walk->numbers, &walk->count, sizeof walk->count))
        return false;
    walk->count++;
    int32_t parent = depth ? ((const int32_t *)walk->numbers.bytes)[depth - 1] : -1;
    json_t *changes = json_array();
    json_t *object = json_pack(
        "{si si so s[ii] sO}", "parent", parent, "number", tg_game_move_count(game), "to_play",
        json_colour(tg_game_to_move(game)), "prisoners", tg_game_prisoners(game, TG_BLACK),
        tg_game_prisoners(game, TG_WHITE), "changes", changes);
    for (int32_t i = first_step; i < tg_game_step_count(game); i++) {
        json_add_changes(changes, tg_game_step(game, i));
        if (tg_game_step(game, i).kind == TG_STEP_MOVE)
            put_move(object, line, tg_game_step(game, i));
    }
    json_decref(changes);
    if (tg_node_value(line->node, "C"))
        json_put(object, "comment", json_text(tg_node_value(line->node, "C")));
    if (has_markup(line->node))
        json_put_markup(object, walk->record, line);
    tg_buffer_text(&walk->text, depth ? "," : "");
    json_write(&walk->text, object, JSON_COMPACT);
    return walk->count <= MOST_NODES && walk->text.size <= LARGEST_TEXT &&
           !tg_stop_is_raised(walk->stop);
}

json_t *json_record_info(const tg_record *record)
{
    static const char *const names[][2] = {
        {"name", "GN"},       {"black_name", "PB"}, {"black_rank", "BR"}, {"white_name", "PW"},
        {"white_rank", "WR"}, {"event", "EV"},      {"date", "DT"},       {"result", "RE"}};
    tg_terms played_on = tg_record_terms(record);
    char rules[TG_RULES_TEXT_SIZE];
    json_t *info =
        json_pack("{ss ss so si}", "board", tg_graph_description(tg_record_graph(record)), "rules",
                  tg_rules_format(&played_on.rules, false, rules), "komi",
                  json_score(played_on.rules.komi), "handicap", played_on.handicap);
    for (int i = 0; i < COUNT_OF(names); i++)
        json_put(info, names[i][0], json_text(tg_record_info(record, names[i][1])));
    return info;
}

tg_buffer nodes_text(job *j, const tg_record *record)
{
    tree_walk walk = {record, j->stop};
    tg_error err;
    if (!is_refused(&j->io))
        succeeds(&j->io, tg_record_walk(record, NULL, add_node, &walk, &err), &err);
    if (walk.count > MOST_NODES)
        refuse_as_invalid(&j->io, "a study has at most %d nodes", MOST_NODES);
    if (walk.text.size > LARGEST_TEXT)
        refuse_as_invalid(&j->io, "this record sets up or marks too many points for a study");
    tg_buffer_release(&walk.numbers);
    return walk.text;
}
