#include "options/dead_stones.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/allocation.h"
#include "options/shared_options.h"

const option DEAD_OPTIONS[] = {
    {"dead", "auto|none|POINT,...",
     "the dead stones, one of each chain (default: the record's marks, else auto)"},
    {0}};

static tg_status read_dead_stone(tg_point *out, const char **hint, const tg_game *game,
                                 const char *name, tg_labels labels, tg_error *err)
{
    tg_error why;
    if (read_point(out, hint, tg_game_graph(game), name, labels, &why))
        return wrong_argument(err, "--dead: %s", why.message);
    if (*out < 0 || !tg_position_colour(tg_game_position(game), *out))
        return wrong_argument(err, "--dead: %s holds no stone, so it cannot be dead", name);
    return TG_OK;
}

static tg_status count_with_list(record_count *out, const tg_game *game, const char *text,
                                 tg_labels labels, tg_error *err)
{
    char *list = text_of("%s", text), *rest;
    tg_point *dead = allocate(strlen(list), sizeof *dead);
    int32_t count = 0;
    tg_status status = TG_OK;
    for (char *name = strtok_r(list, ",; ", &rest); name && !status;
         name = strtok_r(NULL, ",; ", &rest))
        status = read_dead_stone(&dead[count++], &out->hint, game, name, labels, err);
    if (!count)
        status = wrong_argument(err, "--dead names no point: for no dead stones, say none");
    if (!status)
        status = tg_game_final_count(&out->final, game, dead, count, NULL, err);
    free(dead);
    free(list);
    return status;
}

static tg_status count_replay(record_count *out, const arguments *args, const tg_record *record,
                              const tg_replay *replay, const tg_judge *judge, tg_error *err)
{
    const char *wanted = option_text(args, "dead", NULL);
    if (!wanted)
        return tg_replay_final_count(&out->final, replay, record, judge, err);
    if (strcasecmp(wanted, "auto") == 0)
        return tg_game_final_count(&out->final, replay->game, NULL, TG_DEAD_UNKNOWN, judge, err);
    if (strcasecmp(wanted, "none") == 0)
        return tg_game_final_count(&out->final, replay->game, NULL, 0, NULL, err);
    return count_with_list(out, replay->game, wanted, labels_from(args), err);
}

bool is_counting_assumed(const arguments *args, tg_rules_source source)
{
    return tg_rules_are_assumed(source) && !has_option(args, "rules") &&
           !has_option(args, "counting");
}

tg_status count_record(record_count *out, const arguments *args, const tg_record *record,
                       const tg_replay *replay, const tg_judge *judge, tg_error *err)
{
    *out = (record_count){0};
    tg_status status = count_replay(out, args, record, replay, judge, err);
    if (status || !is_counting_assumed(args, replay->terms.source) || is_midway(out->final))
        return status;
    out->other_rules =
        rules_from(args, tg_game_other_rules(replay->game, replay->terms.source), true);
    return tg_record_other_winner(&out->other_result, record, replay->node, out->final->count,
                                  &out->other_rules, err);
}
