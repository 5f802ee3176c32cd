/* tengen score: counts each game at the end of its main line. */
#include <string.h>

#include "cli/commands.h"
#include "common/batch.h"
#include "common/counting.h"
#include "common/model.h"
#include "common/settings.h"
#include "common/wording.h"

enum {
    MOST_NOTES = 4
};

/* One game's count, and all that is said about it. */
typedef struct verdict {
    const tg_game *game;
    record_count counted;
    char rules[TG_RULES_TEXT_SIZE];
    const char *reason; /* for those rules */
    const char *notes[MOST_NOTES];
    int note_count;
} verdict;

static void add_note(verdict *v, bool is_due, const char *note)
{
    if (is_due && note)
        v->notes[v->note_count++] = note;
}

static void explain(verdict *v, const arguments *args, const tg_record *record,
                    const tg_replay *replay)
{
    tg_terms terms = tg_record_terms(record);
    tg_outcome outcome = terms.result.outcome;
    tg_rules_format(tg_game_rules(v->game), false, v->rules);
    v->reason = has_option(args, "rules") ? "--rules names them" : rules_reason(terms.source);
    add_note(v, !terms.has_komi && !has_option(args, "komi"),
             "The record gives no komi, so it counts as 0.");
    add_note(v, true, dead_source_note(v->counted.source));
    add_note(v, replay->illegal_count, "The game has an illegal move: `tengen check` tells which.");
    add_note(v,
             outcome == TG_OUTCOME_RESIGNATION || outcome == TG_OUTCOME_TIME ||
                 outcome == TG_OUTCOME_FORFEIT,
             "The game did not end in a count, so its borders may be unfinished.");
}

static void print_json(const visit *game, const verdict *v)
{
    json_t *object = visit_object(game), *notes = json_array();
    for (int i = 0; i < v->note_count; i++)
        json_array_append_new(notes, json_text(v->notes[i]));
    json_put_count(object, tg_game_graph(v->game), v->counted.count);
    json_put(object, "unsealed", json_array()); /* open borders are not looked for */
    json_put(object, "dead_from", json_text(dead_source_name(v->counted.source)));
    json_put(object, "rules", json_text(tg_game_rules(v->game)->preset));
    json_put(object, "rule_options", json_text(v->rules));
    json_put(object, "rules_reason", json_text(v->reason));
    json_put(object, "recorded_result", json_text(tg_record_info(game->record, "RE")));
    json_put(object, "notes", notes);
    json_put(object, "warnings", json_warnings(game->record));
    json_print(game->out, object);
}

static void print_text(const visit *game, const verdict *v, tg_labels labels)
{
    const tg_count *count = v->counted.count;
    const char *recorded = tg_record_info(game->record, "RE");
    char words[TG_RESULT_TEXT_SIZE], result[TG_RESULT_TEXT_SIZE];
    say_warnings(game);
    say_where(game->out, game);
    say(game->out, "%s (%s)\n", tg_result_describe(count->result, words),
        tg_result_format(count->result, result));
    say_sum(game->out, count);
    say_count_details(game->out, tg_game_graph(v->game), count, labels);
    say(game->out, "Rules: %s, because %s.\n", v->rules, v->reason);
    if (recorded)
        say(game->out, "The record's own result is %s.\n", recorded);
    for (int i = 0; i < v->note_count; i++)
        say(game->out, "%s\n", v->notes[i]);
    fputc('\n', game->out);
}

typedef struct scorer {
    const arguments *args;
    tg_network *network;
} scorer;

static void score_game(visit *game, void *context)
{
    const arguments *args = ((const scorer *)context)->args;
    const tg_network *network = ((const scorer *)context)->network;
    tg_rules rules = rules_for(args, game->record);
    tg_replay *replay;
    tg_error err;
    verdict v = {0};
    if (tg_record_replay(&replay, game->record, NULL, &rules, &err) ||
        count_record(&v.counted, args, game->record, replay, network, &err)) {
        visit_failed(game, "%s", err.message);
    } else {
        v.game = replay->game;
        if (v.counted.source == DEAD_ESTIMATED)
            warn_if_network_is_idle(game->messages, network, v.game);
        explain(&v, args, game->record, replay);
        if (game->json)
            print_json(game, &v);
        else
            print_text(game, &v, labels_from(args));
    }
    if (v.counted.hint)
        say(game->messages, "%s\n", v.counted.hint);
    tg_count_free(v.counted.count);
    tg_replay_free(replay);
}

static int run(const arguments *args)
{
    labels_from(args); /* so that a wrong one is refused before any work */
    scorer shared = {args, network_from(args)};
    int status = run_batch(args, score_game, &shared);
    tg_network_free(shared.network);
    return status;
}

const command SCORE_COMMAND = {"score",
                               "PATH...",
                               "Count finished games",
                               "A PATH is a file, a folder, an archive or - for standard input.\n"
                               "`tengen show --count` draws the same count on the board.\n",
                               {DEAD_OPTIONS, MODEL_OPTIONS, JSON_OPTIONS, READING_OPTIONS,
                                JOBS_OPTIONS, SHARD_OPTIONS, COORDS_OPTIONS},
                               true,
                               run};
