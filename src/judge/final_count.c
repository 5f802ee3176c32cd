/* Choosing the dead stones for a count, checking assumed rules, and disputing a player's marks. */
#include <tengen/final_count.h>

#include "base/error.h"
#include "base/memory.h"

/* The least mean ownership, on a scale to 1, at which an estimated status counts as sure. */
static const double SURE_OWNERSHIP = 0.5;

static tg_status count_by_judge(tg_final_count *counted, const tg_game *game, const tg_judge *judge,
                                tg_error *err)
{
    counted->source = TG_DEAD_BY_RULES;
    if (tg_game_stones_stay(game))
        return tg_game_count(&counted->count, game, NULL, 0, err);
    tg_status status = judge ? tg_judge_find_dead(&counted->verdict, judge, game, NULL, err)
                             : tg_game_find_dead(&counted->verdict, game, NULL, err);
    if (status)
        return status;
    counted->source = counted->verdict->is_estimate ? TG_DEAD_ESTIMATED : TG_DEAD_PROVED;
    return tg_game_count(&counted->count, game, counted->verdict->dead,
                         counted->verdict->dead_count, err);
}

tg_status tg_game_final_count(tg_final_count **out, const tg_game *game, const tg_point *dead,
                              int32_t dead_count, const tg_judge *judge, tg_error *err)
{
    if (!(*out = TG_NEW(tg_final_count, 1)))
        return TG_FAIL_MEMORY(err);
    tg_status status = dead_count <= TG_DEAD_UNKNOWN
                           ? count_by_judge(*out, game, judge, err)
                           : tg_game_count(&(*out)->count, game, dead, dead_count, err);
    return TG_FREE_IF_FAILED(status, out, tg_final_count_free);
}

tg_status tg_replay_final_count(tg_final_count **out, const tg_replay *replay,
                                const tg_record *record, const tg_judge *judge, tg_error *err)
{
    *out = NULL;
    tg_point *dead = TG_NEW(tg_point, tg_graph_point_count(tg_record_graph(record)));
    if (!dead)
        return TG_FAIL_MEMORY(err);
    int32_t dead_count = tg_replay_dead_stones(replay, record, dead);
    tg_status status = tg_game_final_count(out, replay->game, dead, dead_count, judge, err);
    if (!status && dead_count != TG_DEAD_UNKNOWN)
        (*out)->source = TG_DEAD_MARKED;
    tg_free(dead);
    return status;
}

void tg_final_count_free(tg_final_count *counted)
{
    if (!counted)
        return;
    tg_count_free(counted->count);
    tg_verdict_free(counted->verdict);
    tg_free(counted);
}

const char *tg_dead_source_name(tg_dead_source source)
{
    static const char *const names[] = {"given", "record", "rules", "estimate", "proof"};
    return (unsigned)source < TG_COUNT_OF(names) ? names[source] : "?";
}

bool tg_rules_are_assumed(tg_rules_source source)
{
    return source != TG_RULES_NAMED && source != TG_RULES_EXACT;
}

tg_rules tg_game_other_rules(const tg_game *game, tg_rules_source source)
{
    bool is_by_area = tg_game_rules(game)->counting != TG_COUNTING_TERRITORY;
    const char *name = is_by_area                   ? "japanese-official"
                       : source == TG_RULES_DEFAULT ? "chinese"
                                                    : "chinese-official";
    tg_rules rules = tg_preset_find(name)->rules;
    rules.komi = rules.handicap_komi = tg_game_komi(game);
    return rules;
}

tg_status tg_record_other_winner(tg_result *out, const tg_record *record, const tg_node *node,
                                 const tg_count *count, const tg_rules *rules, tg_error *err)
{
    const tg_graph *graph = tg_record_graph(record);
    tg_point *dead = TG_NEW(tg_point, tg_graph_point_count(graph));
    tg_replay *replay = NULL;
    tg_count *other = NULL;
    tg_status status =
        dead ? tg_record_replay(&replay, record, node, rules, err) : TG_FAIL_MEMORY(err);
    if (!status)
        status = tg_game_count(&other, replay->game, dead, tg_count_dead_stones(count, graph, dead),
                               err);
    if (!status)
        *out = other->result.winner != count->result.winner ? other->result : (tg_result){0};
    tg_count_free(other);
    tg_replay_free(replay);
    tg_free(dead);
    return status;
}

tg_status tg_game_other_winner(tg_result *out, const tg_game *game, const tg_count *count,
                               const tg_rules *rules, tg_error *err)
{
    tg_record *record;
    tg_status status = tg_record_of_game(&record, game, NULL, err);
    if (!status)
        status = tg_record_other_winner(out, record, NULL, count, rules, err);
    tg_record_free(record);
    return status;
}

/* The player who gains by a group's status: its owner if it lives, else the opponent. */
static tg_colour gainer_of(const tg_judged_group *group)
{
    return group->is_dead ? tg_opponent(group->colour) : group->colour;
}

bool tg_verdict_insists_on(const tg_verdict *verdict, const tg_judged_group *group,
                           tg_colour player)
{
    if (gainer_of(group) != player || group->status == TG_FATE_UNSTABLE || group->is_doubtful)
        return false;
    double blacks = 0;
    for (int32_t i = 0; i < group->stone_count; i++)
        blacks += verdict->ownership[group->stones[i]];
    return group->is_proved || group->grounds != TG_GROUNDS_OWNERSHIP ||
           (player == TG_BLACK ? blacks : -blacks) >= SURE_OWNERSHIP * group->stone_count;
}

tg_point tg_verdict_disputed_stone(const tg_verdict *verdict, const tg_count *count,
                                   tg_colour player)
{
    for (int32_t i = 0; i < verdict->group_count; i++) {
        const tg_judged_group *group = &verdict->groups[i];
        int32_t size = tg_verdict_insists_on(verdict, group, player) ? group->stone_count : 0;
        for (int32_t k = 0; k < size; k++)
            if (count->points[group->stones[k]].dead != group->is_dead)
                return group->stones[k];
    }
    return TG_NO_POINT;
}
