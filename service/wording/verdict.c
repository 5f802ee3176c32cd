#include "service/wording/verdict.h"

void say_group_status(tg_buffer *out, const tg_graph *graph, const tg_judged_group *group,
                      tg_labels labels)
{
    say(out, "%s's %d stone%s at %s: %s", tg_colour_name(group->colour), group->stone_count,
        plural(group->stone_count), POINT_NAME(graph, group->stones[0], labels),
        tg_fate_name(group->status));
}

void say_group_basis(tg_buffer *out, const tg_graph *graph, const tg_judged_group *group,
                     tg_labels labels)
{
    int32_t count = group->assumed_count;
    if (group->basis != TG_BASIS_CONDITIONAL) {
        say(out, "%s", group->is_proved ? "proved" : group->is_doubtful ? "in doubt" : "estimated");
        return;
    }
    say(out, "conditional: if the chain%s at ", plural(count));
    for (int32_t i = 0; i < count; i++) {
        const char *separator = i == count - 1 ? " and " : ", ";
        say(out, "%s%s", i ? separator : "", POINT_NAME(graph, group->assumed[i], labels));
    }
    say(out, " %s safe", count == 1 ? "is" : "are");
}

void say_group(tg_buffer *out, const tg_graph *graph, const tg_judged_group *group,
               tg_labels labels)
{
    char reason[TG_MESSAGE_SIZE];
    say_group_status(out, graph, group, labels);
    say(out, " (");
    say_group_basis(out, graph, group, labels);
    say(out, "); %s.\n", tg_judged_group_explain(group, graph, labels, reason));
}

void say_dead_total(tg_buffer *out, const tg_verdict *verdict)
{
    const char *basis = verdict->is_estimate ? "By an estimate" : "It is proved that";
    if (verdict->dead_count)
        say(out, "%s %d stone%s dead", basis, verdict->dead_count,
            verdict->dead_count == 1 ? " is" : "s are");
    else
        say(out, "%s no stone is dead", basis);
}

void say_doubts(tg_buffer *out, const tg_graph *graph, const tg_verdict *verdict, tg_labels labels)
{
    if (!verdict->doubt)
        return;
    say(out, "The %s is not sure.\n",
        verdict->doubt == TG_COUNT_DOUBT_WINNER ? "winner" : "margin");
    for (int32_t i = 0; i < verdict->group_count; i++)
        if (verdict->groups[i].is_doubtful) {
            say_group_status(out, graph, &verdict->groups[i], labels);
            say(out, ", but in doubt.\n");
        }
}

static void say_list(tg_buffer *out, const char *title, const tg_graph *graph,
                     const tg_point *points, int32_t count, tg_labels labels)
{
    if (!count)
        return;
    say(out, "%s ", title);
    say_points(out, graph, points, count, labels);
    say(out, ".\n");
}

void say_left_to_play(tg_buffer *out, const tg_graph *graph, const tg_verdict *verdict,
                      tg_labels labels)
{
    if (verdict->stage == TG_STAGE_MIDWAY)
        say(out, "Much of the board is open, or can be invaded.\n");
    say_list(out, "A border is still open at", graph, verdict->unsealed, verdict->unsealed_count,
             labels);
    for (int32_t i = 0; i < verdict->group_count; i++)
        if (verdict->groups[i].status == TG_FATE_UNSTABLE)
            say_group(out, graph, &verdict->groups[i], labels);
    say_list(out, "Once the neutral points are filled, a defence is needed at", graph,
             verdict->defences, verdict->defence_count, labels);
}
