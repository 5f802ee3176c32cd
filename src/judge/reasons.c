/* A verdict's reasons in plain words. */
#include <stdio.h>

#include <tengen/judge.h>

enum {
    AMPLE_ROOM = 8 /* points, which no shape can reduce to one eye */
};

const char *tg_stage_name(tg_stage stage)
{
    static const char *const names[] = {"finished", "unfinished", "midway"};
    return (unsigned)stage <= TG_STAGE_MIDWAY ? names[stage] : "?";
}

const char *tg_count_doubt_name(tg_count_doubt doubt)
{
    static const char *const names[] = {"none", "margin", "winner"};
    return (unsigned)doubt <= TG_COUNT_DOUBT_WINNER ? names[doubt] : "?";
}

static const char *reason_for_death(const tg_judged_group *group)
{
    if (group->grounds == TG_GROUNDS_BENT_FOUR)
        return "bent four in the corner: the opponent can start a ko for it at will, when no "
               "threat is left";
    if (group->grounds == TG_GROUNDS_UNCONDITIONAL)
        return "it has no room for two eyes, inside stones that can never be captured";
    if (group->eyes < 0)
        return "it is expected to be captured";
    return group->eyes == 0   ? "no eye, and no way out"
           : group->eyes == 1 ? "one eye only"
                              : "it cannot keep two eyes";
}

/* NULL if the reason is its territory. */
static const char *reason_for_life(const tg_judged_group *group)
{
    if (group->status == TG_FATE_SEKI)
        return "it has no two eyes, but whoever fills a shared liberty is captured";
    if (group->grounds == TG_GROUNDS_UNCONDITIONAL)
        return group->is_proved
                   ? "two eyes: it cannot be captured even if its owner always passes"
                   : "its main part has two eyes, and the rest is expected to stay with it";
    if (group->territory >= AMPLE_ROOM)
        return NULL;
    return group->eyes == 2                       ? "it has the shape for two eyes"
           : group->holds_dead                    ? "the stones that it is fighting are dead"
           : group->grounds == TG_GROUNDS_READING ? "it has an answer to every attack"
                                                  : "it is not expected to be captured";
}

const char *tg_judged_group_explain(const tg_judged_group *group, const tg_graph *graph,
                                    tg_labels labels, char text[TG_MESSAGE_SIZE])
{
    char first[TG_NAME_SIZE], second[TG_NAME_SIZE];
    const char *owner = tg_colour_name(group->colour);
    const char *other = tg_colour_name(tg_opponent(group->colour));
    bool has_moves = group->moves[0] >= 0 && group->moves[1] >= 0;
    tg_graph_point_name(graph, group->moves[0], labels, first);
    tg_graph_point_name(graph, group->moves[1], labels, second);
    if (group->is_doubtful)
        snprintf(text, TG_MESSAGE_SIZE, "%s",
                 group->is_dead ? "it is expected to be captured, but it may be able to live"
                                : "it is expected to live, but it may be captured");
    else if (group->status == TG_FATE_DEAD && has_moves)
        snprintf(text, TG_MESSAGE_SIZE, "%s; if %s plays %s, %s answers %s",
                 reason_for_death(group), owner, first, other, second);
    else if (group->status == TG_FATE_DEAD)
        snprintf(text, TG_MESSAGE_SIZE, "%s", reason_for_death(group));
    else if (group->status == TG_FATE_UNSTABLE && has_moves)
        snprintf(text, TG_MESSAGE_SIZE, "%s saves it at %s, or %s attacks at %s", owner, first,
                 other, second);
    else if (group->status == TG_FATE_UNSTABLE)
        snprintf(text, TG_MESSAGE_SIZE, "%s",
                 group->grounds == TG_GROUNDS_BENT_FOUR
                     ? "bent four in the corner: these rules play it out, and a seki gives ko "
                       "threats that cannot be removed"
                     : "whoever plays there first decides");
    else if (reason_for_life(group))
        snprintf(text, TG_MESSAGE_SIZE, "%s", reason_for_life(group));
    else
        snprintf(text, TG_MESSAGE_SIZE, "it has room for two eyes, with %d points of territory",
                 group->territory);
    return text;
}
