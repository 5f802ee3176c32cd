/* The calls that count a game or a record. The helper is a judge, or NULL if "dead" lists the
 * stones. */
#include "bindings/npm/module/records.h"
#include "service/answers/scored_game.h"
#include "service/json/answers.h"

/* The subject is a network, or NULL. */
CALL(new_judge)
{
    tg_judge_options options = {c->subject,
                                .only_playouts = field_flag(c->io, "only_playouts", false)};
    tg_judge *judge;
    if (WORKS(c, tg_judge_new, &judge, &options))
        answer_handle(c, judge, 0);
}

CALL(free_judge)
{
    tg_judge_free(c->subject);
}

static bool count_as_asked(call *c, tg_final_count **out, const tg_game *game)
{
    if (c->helper)
        return WORKS(c, tg_game_final_count, out, game, NULL, TG_DEAD_UNKNOWN, c->helper);
    tg_buffer dead = field_point_list(c, "dead", tg_game_graph(game));
    bool is_counted = WORKS(c, tg_game_final_count, out, game, POINTS_IN(dead), NULL);
    tg_buffer_release(&dead);
    return is_counted;
}

CALL(count_game)
{
    const tg_graph *graph = tg_game_graph(c->subject);
    tg_final_count *final;
    if (!count_as_asked(c, &final, c->subject))
        return;
    json_t *object = json_object();
    json_put_count(object, graph, final->count);
    json_put_verdict(object, graph, final->verdict, TG_LABELS_STANDARD);
    json_put(object, "dead_from", json_text(tg_dead_source_name(final->source)));
    answer(c, object);
    tg_final_count_free(final);
}

/* Where the way of counting is a guess, it is checked whether the other way names another winner.
 */
static bool check_other_rules(call *c, scored_game *scored)
{
    const tg_replay *replay = scored->replay;
    if (!tg_rules_are_assumed(replay->terms.source) || scored->names_rules ||
        changes_rule(c, "counting") || is_midway(scored->final))
        return true;
    scored->other_rules =
        field_rules(c, tg_game_other_rules(replay->game, replay->terms.source), true);
    return WORKS(c, tg_record_other_winner, &scored->other_result, scored->record, replay->node,
                 scored->final->count, &scored->other_rules);
}

CALL(count_record)
{
    tg_replay *replay;
    tg_final_count *final = NULL;
    bool is_counted = replay_as_asked(c, &replay) &&
                      (field(c->io, "dead") ? count_as_asked(c, &final, replay->game)
                                            : WORKS(c, tg_replay_final_count, &final, replay,
                                                    c->subject, c->helper));
    scored_game scored = {c->subject, replay, final, .names_rules = field(c->io, "preset"),
                          .names_komi = changes_rule(c, "komi")};
    if (is_counted && check_other_rules(c, &scored)) {
        json_t *object = json_object();
        describe_scored_game(&scored);
        json_put_scored_game(object, &scored);
        answer(c, object);
    }
    tg_final_count_free(final);
    tg_replay_free(replay);
}
