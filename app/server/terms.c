#include "server/terms.h"

#include <string.h>

#include "server/call.h"
#include "server/server.h"

enum {
    USUAL_LEVEL = 3
};

const char *opponent_word(opponent_kind opponent)
{
    return (const char *[]){"computer", "friend", "local"}[opponent];
}

const char *labels_word(tg_labels labels)
{
    return labels == TG_LABELS_BOOK ? "book" : "standard";
}

static void read_rules(tg_rules *rules, fields *f)
{
    tg_error err;
    *rules = tg_preset_at(0)->rules;
    if (tg_rules_apply(rules, field_text(f, "rules", ""), &err))
        field_fault(f, "%s", err.message);
    if (!field(f, "komi"))
        return;
    char number[32];
    snprintf(number, sizeof number, "%.12g", json_number_value(field(f, "komi")));
    const char *komi = json_is_number(field(f, "komi")) ? number : field_text(f, "komi", "");
    if (tg_rules_set(rules, "komi", komi, &err))
        field_fault(f, "komi: %s", err.message);
}

void check_board_size(fields *f, const tg_graph *graph)
{
    if (tg_graph_point_count(graph) > MOST_POINTS || tg_graph_line_count(graph) > MOST_LINES)
        field_fault(f, "this board has %d points and %d lines, and the most here are %d and %d",
                    tg_graph_point_count(graph), tg_graph_line_count(graph), MOST_POINTS,
                    MOST_LINES);
}

static void read_board(tg_graph **graph, fields *f, const char *fallback)
{
    tg_error err;
    const char *lines = field_text(f, "graph", "");
    if (field(f, "graph") && field(f, "board"))
        field_fault(f, "give a board or a graph, not both");
    else if (field(f, "graph") ? tg_graph_parse(graph, lines, strlen(lines), &err)
                               : tg_graph_named(graph, field_text(f, "board", fallback), &err))
        field_fault(f, "%s%s", field(f, "graph") ? "the graph: " : "", err.message);
    else
        check_board_size(f, *graph);
}

bool terms_read(terms *out, fields *f)
{
    tg_error err;
    *out = (terms){0};
    out->opponent = (opponent_kind)field_choice(f, "opponent", "computer friend local", 0);
    out->level = (int32_t)field_number(f, "level", TG_LEVEL_RANDOM, TG_LEVEL_MAX, USUAL_LEVEL);
    out->handicap = (int32_t)field_number(f, "handicap", 0, MOST_POINTS, 0);
    out->labels = (tg_labels)field_choice(f, "coords", "standard book", 0);
    out->allows_hints = field_flag(f, "hints", true);
    if (tg_time_control_parse(&out->time, field_text(f, "clock", "none"), &err))
        field_fault(f, "the clock: %s", err.message);
    read_rules(&out->rules, f);
    read_board(&out->graph, f, out->rules.start == TG_START_TIBETAN ? "17" : "9");
    return !*f->fault;
}

void terms_release(terms *t)
{
    tg_graph_free(t->graph);
    t->graph = NULL;
}

char *terms_text(const terms *t)
{
    char rules[TG_RULES_TEXT_SIZE], komi[TG_SCORE_TEXT_SIZE], clock[TG_TIME_TEXT_SIZE];
    char *lines = NULL;
    tg_error err;
    if (tg_graph_shape(t->graph) == TG_SHAPE_CUSTOM)
        require(tg_graph_write(&lines, t->graph, &err), &err);
    json_t *object = json_pack(
        "{ss si ss ss ss si ss ss sb}", "opponent", opponent_word(t->opponent), "level", t->level,
        lines ? "graph" : "board", lines ? lines : tg_graph_description(t->graph), "rules",
        tg_rules_format(&t->rules, true, rules), "komi",
        tg_score_format(t->handicap ? t->rules.handicap_komi : t->rules.komi, komi), "handicap",
        t->handicap, "clock", tg_time_control_format(&t->time, clock), "coords",
        labels_word(t->labels), "hints", t->allows_hints);
    tg_free(lines);
    return text_of_json(object);
}
