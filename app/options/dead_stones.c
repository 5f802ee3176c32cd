#include "options/dead_stones.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/messages.h"
#include "options/model.h"
#include "options/shared_options.h"

const option DEAD_OPTIONS[] = {
    {"dead", "auto|none|POINT,...",
     "the dead stones, one of each chain (default: the record's marks, else auto)"},
    {0}};

static tg_status read_dead_stone(tg_point *out, const char **hint, const tg_game *game,
                                 const char *name, tg_labels labels, tg_error *err)
{
    const char *new_hint;
    tg_error why;
    tg_status status = read_point(out, &new_hint, tg_game_graph(game), name, labels, &why);
    *hint = new_hint ? new_hint : *hint;
    if (!status && *out >= 0 && tg_position_colour(tg_game_position(game), *out))
        return TG_OK;
    *err = (tg_error){TG_ERROR_ARGUMENT};
    if (status)
        snprintf(err->message, sizeof err->message, "--dead: %s", why.message);
    else
        snprintf(err->message, sizeof err->message,
                 "--dead: %s holds no stone, so it cannot be dead", name);
    return err->status;
}

tg_status count_by_judge(game_count *out, const tg_game *game, tg_judge_options judging,
                         tg_error *err)
{
    *out = (game_count){.source = DEAD_BY_RULES};
    if (tg_game_stones_stay(game))
        return tg_game_count(&out->count, game, NULL, 0, err);
    tg_status status = judge_game(&out->verdict, game, judging, err);
    if (status)
        return status;
    out->source = out->verdict->is_estimate ? DEAD_ESTIMATED : DEAD_PROVED;
    return tg_game_count(&out->count, game, out->verdict->dead, out->verdict->dead_count, err);
}

static tg_status count_replay(game_count *out, const arguments *args, const tg_record *record,
                              const tg_replay *replay, const tg_network *network, tg_error *err)
{
    const char *wanted = option_text(args, "dead", NULL);
    size_t room =
        (size_t)tg_graph_point_count(tg_record_graph(record)) + (wanted ? strlen(wanted) : 0);
    tg_point *dead = allocate(room, sizeof *dead);
    int32_t count = wanted ? 0 : tg_replay_dead_stones(replay, record, dead);
    tg_status status = TG_OK;
    *out = (game_count){.source = wanted ? DEAD_GIVEN : DEAD_MARKED};
    if (count < 0 || (wanted && strcasecmp(wanted, "auto") == 0)) {
        free(dead);
        tg_judge_options judging = {network, .only_playouts = declines_network(args)};
        return count_by_judge(out, replay->game, judging, err);
    }
    if (wanted && strcasecmp(wanted, "none") != 0) {
        char *list = text_of("%s", wanted), *rest;
        for (char *name = strtok_r(list, ",; ", &rest); name && !status;
             name = strtok_r(NULL, ",; ", &rest))
            status = read_dead_stone(&dead[count++], &out->hint, replay->game, name,
                                     labels_from(args), err);
        free(list);
        if (!count)
            status = (*err = (tg_error){TG_ERROR_ARGUMENT,
                                        .message =
                                            "--dead names no point: for no dead stones, say none"})
                         .status;
    }
    if (!status)
        status = tg_game_count(&out->count, replay->game, dead, count, err);
    free(dead);
    return status;
}

bool are_rules_assumed(tg_rules_source source)
{
    return source != TG_RULES_NAMED && source != TG_RULES_EXACT;
}

bool chooses_counting(const arguments *args)
{
    return has_option(args, "rules") || has_option(args, "counting");
}

static tg_rules other_way_of(const tg_game *game, tg_rules_source source)
{
    bool by_area = tg_game_rules(game)->counting == TG_COUNTING_TERRITORY;
    const char *name = !by_area                     ? "japanese-official"
                       : source == TG_RULES_DEFAULT ? "chinese"
                                                    : "chinese-official";
    tg_rules rules = tg_preset_find(name)->rules;
    rules.komi = rules.handicap_komi = tg_game_komi(game);
    return rules;
}

/* Counts a record's position under other rules, with the dead stones of `own`. Fills in the other
 * result and its note if that names another winner. */
static tg_status count_other_way(game_count *out, const tg_count *own, const tg_record *record,
                                 const tg_node *node, const tg_rules *rules, tg_error *err)
{
    int32_t size = tg_graph_point_count(tg_record_graph(record)), dead_count = 0;
    tg_point *dead = allocate((size_t)size, sizeof *dead);
    for (tg_point p = 0; p < size; p++)
        if (own->points[p].dead)
            dead[dead_count++] = p;
    tg_replay *other;
    tg_count *count = NULL;
    tg_status status = tg_record_replay(&other, record, node, rules, err);
    if (!status)
        status = tg_game_count(&count, other->game, dead, dead_count, err);
    if (!status && count->result.winner != own->result.winner) {
        char result[TG_RESULT_TEXT_SIZE];
        out->other_rules = tg_preset_find(rules->preset)->rules.preset;
        out->other_result = count->result;
        out->other_note = text_of("The rules are assumed, and they decide the game: by %s "
                                  "(--rules %s) the result is %s.",
                                  rules->counting == TG_COUNTING_TERRITORY ? "territory" : "area",
                                  out->other_rules, tg_result_format(count->result, result));
    }
    tg_count_free(count);
    tg_replay_free(other);
    free(dead);
    return status;
}

char *other_count_note(const tg_game *game, const tg_count *count, tg_rules_source source)
{
    game_count other = {0};
    tg_rules rules = other_way_of(game, source);
    tg_record *record;
    if (!tg_record_of_game(&record, game, NULL, NULL))
        count_other_way(&other, count, record, NULL, &rules, NULL);
    tg_record_free(record);
    return other.other_note;
}

tg_status count_record(game_count *out, const arguments *args, const tg_record *record,
                       const tg_replay *replay, const tg_network *network, tg_error *err)
{
    tg_status status = count_replay(out, args, record, replay, network, err);
    bool is_midway = out->verdict && out->verdict->stage == TG_STAGE_MIDWAY;
    if (status || is_midway || !are_rules_assumed(replay->terms.source) || chooses_counting(args))
        return status;
    tg_rules rules = rules_from(args, other_way_of(replay->game, replay->terms.source), true);
    return count_other_way(out, out->count, record, replay->node, &rules, err);
}

void game_count_release(game_count *counted)
{
    tg_count_free(counted->count);
    tg_verdict_free(counted->verdict);
    free(counted->other_note);
    *counted = (game_count){0};
}

const char *dead_source_name(dead_source source)
{
    static const char *const names[] = {"given", "record", "rules", "estimate", "proof"};
    return names[source];
}

const char *dead_source_note(const game_count *counted)
{
    dead_source source = counted->source;
    return source == DEAD_ESTIMATED
               ? "The dead stones are an estimate: if it is wrong, name them with --dead."
           : source == DEAD_BY_RULES ? "Under these rules every stone on the board counts as alive."
                                     : NULL;
}
