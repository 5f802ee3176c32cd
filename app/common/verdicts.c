#include "common/verdicts.h"

#include "common/wording.h"

static const char *status_word(const tg_judged_group *group)
{
    return group->status == TG_FATE_UNSTABLE ? "unsettled" : tg_fate_name(group->status);
}

void say_group(FILE *out, const tg_graph *graph, const tg_judged_group *group, tg_labels labels)
{
    char name[TG_NAME_SIZE], reason[TG_MESSAGE_SIZE];
    say(out, "%s's %d stone%s at %s: %s (%s); %s.\n", tg_colour_name(group->colour),
        group->stone_count, plural(group->stone_count),
        tg_graph_point_name(graph, group->stones[0], labels, name), status_word(group),
        group->is_proved ? "proved" : "estimated",
        tg_judged_group_explain(group, graph, labels, reason));
}

static void say_list(FILE *out, const char *title, const tg_graph *graph, const tg_point *points,
                     int32_t count, tg_labels labels)
{
    if (!count)
        return;
    say(out, "%s ", title);
    say_points(out, graph, points, count, labels);
    say(out, ".\n");
}

void say_loose_ends(FILE *out, const tg_graph *graph, const tg_verdict *verdict, tg_labels labels)
{
    if (verdict->stage == TG_STAGE_MIDWAY)
        say(out, "Much of the board is still open, or wide enough to be invaded.\n");
    say_list(out, "A border is still open at", graph, verdict->unsealed, verdict->unsealed_count,
             labels);
    for (int32_t i = 0; i < verdict->group_count; i++)
        if (verdict->groups[i].status == TG_FATE_UNSTABLE)
            say_group(out, graph, &verdict->groups[i], labels);
    say_list(out, "Once the neutral points are filled, a defence is needed at", graph,
             verdict->defences, verdict->defence_count, labels);
}

static json_t *json_group(const tg_graph *graph, const tg_judged_group *group, tg_labels labels)
{
    char reason[TG_MESSAGE_SIZE];
    return json_pack("{so so ss sb so}", "colour", json_colour(group->colour), "stones",
                     json_points(graph, group->stones, group->stone_count), "status",
                     tg_fate_name(group->status), "proven", group->is_proved, "reason",
                     json_text(tg_judged_group_explain(group, graph, labels, reason)));
}

void json_put_verdict(json_t *object, const tg_graph *graph, const tg_verdict *verdict,
                      tg_labels labels)
{
    const tg_verdict none = {0}, *v = verdict ? verdict : &none;
    json_t *groups = json_array();
    for (int32_t i = 0; i < v->group_count; i++)
        json_array_append_new(groups, json_group(graph, &v->groups[i], labels));
    json_put(object, "stage", json_text(verdict ? tg_stage_name(v->stage) : NULL));
    json_put(object, "lead", v->stage ? json_estimate(v->lead) : json_null());
    json_put(object, "unsealed", json_points(graph, v->unsealed, v->unsealed_count));
    json_put(object, "defences", json_points(graph, v->defences, v->defence_count));
    json_put(object, "groups", groups);
}
