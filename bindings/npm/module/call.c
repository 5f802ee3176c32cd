#include "bindings/npm/module/call.h"

#include <stdlib.h>
#include <string.h>

static void *allocate_for_json(size_t size)
{
    void *block = malloc(size);
    if (!block)
        note_out_of_memory();
    return block;
}

char *answer_call(void (*work)(call *), const char *fields, call given)
{
    json_set_alloc_funcs(allocate_for_json, free);
    json_error_t fault;
    exchange io = {json_loads(fields, JSON_DECODE_ANY, &fault)};
    given.io = &io;
    if (io.fields)
        work(&given);
    else
        refuse_as_invalid(&io, "the arguments cannot be read: %s", fault.text);
    if (!io.status)
        answer(&given, json_null());
    char *text = NULL;
    if (!take_out_of_memory()) {
        text = io.text;
        io.text = NULL;
    }
    exchange_release(&io);
    return text;
}

const char *error_code(tg_status status)
{
    static const char *const codes[] = {[TG_ERROR_MEMORY] = "memory",
                                        [TG_ERROR_ARGUMENT] = "invalid",
                                        [TG_ERROR_FORMAT] = "format",
                                        [TG_ERROR_LIMIT] = "limit",
                                        [TG_ERROR_STATE] = "state"};
    return codes[status];
}

bool works(call *c, tg_status status)
{
    if (status)
        refuse(c->io, STATUS_INVALID, error_code(status), "%s", c->err.message);
    return !status;
}

void answer(call *c, json_t *value)
{
    respond(c->io, STATUS_OK, value);
}

void answer_handle(call *c, const void *object, size_t size)
{
    answer(c, json_pack("[II]", (json_int_t)(uintptr_t)object, (json_int_t)size));
}

void answer_game(call *c, const tg_game *game)
{
    answer_handle(c, game,
                  BYTES_A_POINT * ((size_t)tg_graph_point_count(tg_game_graph(game)) +
                                   (size_t)tg_game_step_count(game)));
}

void answer_library_text(call *c, char *text)
{
    answer(c, json_text(text));
    tg_free(text);
}

tg_buffer field_point_list(call *c, const char *name, const tg_graph *graph)
{
    const json_t *list = field(c->io, name);
    tg_buffer points = {0};
    bool is_list = !list || json_is_array(list);
    for (size_t i = 0; is_list && i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        tg_point point;
        is_list = text;
        if (text && WORKS(c, tg_graph_find_point, &point, graph, text, TG_LABELS_STANDARD))
            append_item(&points, &point, sizeof point);
    }
    if (!is_list)
        refuse_as_invalid(c->io, "%s must be an array of points, such as ['D4']", name);
    return points;
}

static const char *part_of_change(const call *c, size_t change, size_t part)
{
    return json_string_value(json_array_get(json_array_get(field(c->io, "changes"), change), part));
}

tg_rules field_rules(call *c, tg_rules rules, bool keeps_komi)
{
    tg_rules before = rules;
    if (field(c->io, "preset") &&
        WORKS(c, tg_rules_named, &rules, field_text(c->io, "preset", NULL)) && keeps_komi) {
        rules.komi = before.komi;
        rules.handicap_komi = before.handicap_komi;
    }
    for (size_t i = 0; part_of_change(c, i, 1); i++)
        if (!WORKS(c, tg_rules_set, &rules, part_of_change(c, i, 0), part_of_change(c, i, 1)))
            break;
    return rules;
}

bool changes_rule(const call *c, const char *option)
{
    for (size_t i = 0; part_of_change(c, i, 0); i++)
        if (strcmp(part_of_change(c, i, 0), option) == 0)
            return true;
    return false;
}

const tg_node *field_node(call *c, const tg_record *record)
{
    int64_t index = field_number(c->io, "node", 0, TG_MAX_RECORD_NODES, -1);
    const tg_node *node = index < 0 ? NULL : tg_record_root(record);
    for (; node && index > 0; index--)
        node = tg_node_following(node);
    return node;
}
