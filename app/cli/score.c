/* tengen score: counts each game at the end of its main line. */
#include <stdatomic.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/dead_stones.h"
#include "options/model.h"
#include "options/shared_options.h"
#include "service/wording/count.h"
#include "service/wording/game.h"
#include "service/wording/verdict.h"

static void print_json(const batch_game *game, scored_game *scored)
{
    json_t *object = json_of_game(game);
    json_put_scored_game(object, scored);
    print_game_json(game, object);
}

static void print_groups(const batch_game *game, const scored_game *scored, tg_labels labels,
                         bool wants_all)
{
    const tg_verdict *judged = scored->verdict;
    for (int32_t i = 0; i < judged->group_count; i++) {
        tg_fate status = judged->groups[i].status;
        bool is_notable = status != TG_FATE_ALIVE && judged->stage != TG_STAGE_MIDWAY;
        if (status != TG_FATE_UNSTABLE && (wants_all || is_notable))
            say_group(game->out, tg_game_graph(scored->game), &judged->groups[i], labels);
    }
    say_left_to_play(game->out, tg_game_graph(scored->game), judged, labels);
}

static void print_text(const batch_game *game, scored_game *scored, const arguments *args)
{
    tg_labels labels = labels_from(args);
    const tg_verdict *judged = scored->verdict;
    const tg_count *count = scored->count;
    const char *recorded = tg_record_info(game->record, "RE");
    char words[TG_RESULT_TEXT_SIZE], result[TG_RESULT_TEXT_SIZE];
    say_warnings(game);
    say_game_source(game->out, game);
    if (judged && judged->stage) {
        say(game->out, "Not finished. By an estimate, ");
        say_lead(game->out, judged->lead);
        say(game->out, ".\n");
    }
    if (judged)
        say_doubts(game->out, tg_game_graph(scored->game), judged, labels);
    if (judged && (judged->stage || judged->doubt))
        say(game->out, "Counted %s: ", judged->stage ? "as it stands" : "that way");
    say(game->out, "%s (%s)\n", tg_result_describe(count->result, words),
        tg_result_format(count->result, result));
    say_count_table(game->out, count);
    say_count_details(game->out, tg_game_graph(scored->game), count, labels);
    if (judged)
        print_groups(game, scored, labels, has_option(args, "groups"));
    say(game->out, "Rules: %s, because %s.\n", scored->rules, scored->reason);
    if (recorded)
        say(game->out, "The record's own result is %s.\n", recorded);
    say(game->out, "%s\n", checked_text(&scored->notes));
}

typedef struct scorer {
    const arguments *args;
    tg_network *network;
    tg_judge *judge;
    atomic_size_t games, mismatches; /* those whose recorded result is not the count */
} scorer;

static void note_mismatch(scorer *all, const batch_game *game, const scored_game *scored)
{
    char result[TG_RESULT_TEXT_SIZE];
    const tg_verdict *judged = scored->verdict;
    all->mismatches++;
    say(game->kept, "  %s, game %d: recorded %s, counted %s%s%s\n", game->file, game->game,
        tg_record_info(game->record, "RE"), tg_result_format(scored->count->result, result),
        judged && judged->stage ? ", not finished" : "",
        judged && judged->doubt ? ", not sure" : "");
}

static void score_game(batch_game *game, void *context)
{
    scorer *all = context;
    const arguments *args = all->args;
    tg_rules rules = rules_for(args, game->record);
    tg_replay *replay;
    tg_error err;
    record_count counted = {0};
    if (tg_record_replay(&replay, game->record, NULL, &rules, &err) ||
        count_record(&counted, args, game->record, replay, all->judge, &err)) {
        game_failed(game, "%s", err.message);
    } else {
        scored_game scored = {game->record,
                              replay,
                              counted.final,
                              counted.other_rules,
                              counted.other_result,
                              .names_rules = has_option(args, "rules"),
                              .names_komi = has_option(args, "komi"),
                              .wants_groups = has_option(args, "groups")};
        describe_scored_game(&scored);
        if (scored.verdict)
            say_if_network_is_unused(game->messages, all->network, scored.game);
        all->games++;
        if (scored.differs && !game->json)
            note_mismatch(all, game, &scored);
        if (game->json)
            print_json(game, &scored);
        else
            print_text(game, &scored, args);
        tg_buffer_release(&scored.notes);
    }
    if (counted.hint)
        say(game->messages, "%s\n", counted.hint);
    tg_final_count_free(counted.final);
    tg_replay_free(replay);
}

static int run(const arguments *args)
{
    labels_from(args); /* so that a wrong one is refused before any work */
    scorer shared = {args, named_network_from(args)};
    shared.judge = judge_from(args, shared.network);
    batch_work work = {score_game, &shared};
    int status = run_batch(args, &work);
    if (shared.mismatches && shared.games > 1)
        printf("The recorded result differs from the count in %zu of %zu games:\n%s",
               (size_t)shared.mismatches, (size_t)shared.games, checked_text(&work.kept));
    tg_buffer_release(&work.kept);
    tg_judge_free(shared.judge);
    tg_network_free(shared.network);
    return status;
}

static const option OPTIONS[] = {{"groups", NULL, "give the reason for living groups too"}, {0}};

const command SCORE_COMMAND = {
    "score",
    "PATH...",
    "Score finished games: territory, dead stones and the result",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "Neutral points (dame) may be left unfilled. Each group is alive, dead, in seki or unstable.\n"
    "`tengen show --count` draws the same count on the board.\n",
    {DEAD_OPTIONS, OPTIONS, COUNTING_MODEL_OPTIONS, JSON_OPTIONS, READING_OPTIONS, JOBS_OPTIONS,
     SHARD_OPTIONS, COORDS_OPTIONS},
    true,
    run};
