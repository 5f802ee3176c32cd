/* The calls that read, write and replay records. The subject is a record, unless a call says
 * otherwise. */
#include "bindings/npm/module/records.h"
#include "service/answers/checked_game.h"
#include "service/answers/solved_position.h"
#include "service/studies/tree_json.h"

/* Adds the next game as {sgf, warnings}, or as {code, error}. Returns whether more may follow. */
static bool read_game(call *c, json_t *games, tg_reader *reader)
{
    tg_record *record;
    char *text = NULL;
    tg_status status = tg_reader_next(&record, reader, &c->err);
    if (!status && !record)
        return false;
    if (!status)
        status = tg_record_write(&text, record, &c->err);
    json_add(games, fails(status) ? json_pack("{ss so}", "code", error_code(status), "error",
                                              json_text(c->err.message))
                                  : json_pack("{so so}", "sgf", json_text(text), "warnings",
                                              json_warnings(record)));
    tg_free(text);
    tg_record_free(record);
    return !is_out_of_memory();
}

/* Reads the games in the bytes, and gives each as clean SGF. */
CALL(read_games)
{
    tg_reader_options options = {field(c->io, "encoding") ? field_text(c->io, "encoding", NULL)
                                                          : NULL,
                                 field_flag(c->io, "strict", false)};
    bool only_first = field_flag(c->io, "only_first", false);
    tg_reader *reader;
    if (!WORKS(c, tg_reader_new, &reader, &options))
        return;
    json_t *games = json_array();
    tg_reader_start(reader, c->bytes, c->size);
    while (read_game(c, games, reader) && !only_first) {
    }
    tg_reader_free(reader);
    answer(c, games);
}

CALL(new_record)
{
    tg_record *record;
    if (WORKS(c, tg_record_parse, &record, c->bytes, c->size))
        answer_handle(c, record,
                      20 * c->size +
                          BYTES_A_POINT * (size_t)tg_graph_point_count(tg_record_graph(record)));
}

CALL(free_record)
{
    tg_record_free(c->subject);
}

/* The subject is a game. "info" has properties for the root. */
CALL(write_game)
{
    tg_record *record;
    if (!WORKS(c, tg_record_of_game, &record, c->subject, NULL))
        return;
    json_t *info = field(c->io, "info");
    for (void *at = json_object_iter(info); at; at = json_object_iter_next(info, at)) {
        const char *name = json_object_iter_key(at),
                   *value = json_string_value(json_object_iter_value(at));
        if (!value)
            refuse_as_invalid(c->io, "%.40s must be a string", name);
        if (!WORKS(c, tg_record_set, record, tg_record_root(record), name, value))
            break;
    }
    char *text;
    if (WORKS(c, tg_record_write, &text, record))
        answer_library_text(c, text);
    tg_record_free(record);
}

CALL(record_info)
{
    answer(c, json_record_info(c->subject));
}

static json_t *json_node(const tg_record *record, const tg_node *node, int32_t depth)
{
    json_t *values = json_array();
    for (const tg_property *p = tg_node_properties(node); p; p = tg_property_next(p))
        json_add(values, json_pack("[oo]", json_text(tg_property_name(p)),
                                   json_text(tg_property_value(p))));
    tg_point point;
    tg_colour colour = tg_record_move(record, node, &point);
    return json_pack("{si so so}", "depth", depth, "values", values, "move",
                     colour ? json_pack("{so so}", "colour", json_colour(colour), "point",
                                        json_point(tg_record_graph(record), point))
                            : json_null());
}

/* In the order of the file. They are written one by one, since as objects they take far more
 * memory. */
CALL(record_nodes)
{
    tg_buffer text = {0};
    int32_t depth = 0;
    for (const tg_node *node = tg_record_root(c->subject), *next; node; node = next) {
        tg_buffer_text(&text, depth ? "," : "");
        json_write(&text, json_node(c->subject, node, depth), JSON_COMPACT);
        next = tg_node_following(node);
        for (depth++; next && tg_node_parent(next) != node; depth--)
            node = tg_node_parent(node);
    }
    respond_with_list(c->io, STATUS_OK, json_object(), "nodes", &text);
}

bool replay_as_asked(call *c, tg_replay **out)
{
    tg_rules rules = field_rules(c, tg_record_terms(c->subject).rules, true);
    int32_t move = (int32_t)field_number(c->io, "move", 0, INT32_MAX, -1);
    const tg_node *node = field_node(c, c->subject);
    *out = NULL;
    return move < 0 ? WORKS(c, tg_record_replay, out, c->subject, node, &rules)
                    : WORKS(c, replay_to_move, out, c->subject, move, &rules);
}

CALL(game_of_record)
{
    tg_replay *replay;
    if (replay_as_asked(c, &replay)) {
        answer_game(c, replay->game);
        replay->game = NULL;
    }
    tg_replay_free(replay);
}

CALL(check_record)
{
    tg_replay *replay;
    if (replay_as_asked(c, &replay)) {
        tg_buffer text = {0};
        tg_buffer_text(&text, "{");
        json_write_checked_game(&text,
                                &(checked_game){c->subject, replay, changes_rule(c, "komi")});
        tg_buffer_text(&text, "}");
        respond_with_text(c->io, STATUS_OK, finish_text(&text));
    }
    tg_replay_free(replay);
}
