#include "solve/solved_position.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "options/model.h"
#include "options/shared_options.h"

static const char *const TOPIC_OPTIONS[] = {
    [TG_TOPIC_GROUP] = "at", [TG_TOPIC_RACE] = "race", [TG_TOPIC_CAPTURE] = "capture"};

static tg_colour player_from(const arguments *args)
{
    const char *text = option_text(args, "to-play", NULL);
    if (text && !read_colour(text))
        die("--to-play takes B or W, or black or white, not '%.40s'", text);
    return text ? read_colour(text) : TG_EMPTY;
}

solve_options solve_options_from(const arguments *args)
{
    solve_options options = {args, labels_from(args),
                             tg_question_about(TG_TOPIC_GROUP, TG_NO_POINT)};
    tg_question *question = &options.question;
    for (int i = 0; i < COUNT_OF(TOPIC_OPTIONS); i++) {
        refuse_together(args, TOPIC_OPTIONS[i], TOPIC_OPTIONS[(i + 1) % COUNT_OF(TOPIC_OPTIONS)]);
        if (has_option(args, TOPIC_OPTIONS[i])) {
            question->topic = (tg_topic)i;
            options.stones = option_text(args, TOPIC_OPTIONS[i], NULL);
        }
    }
    refuse_together(args, "time", "nodes");
    option_number(args, "move", 0, INT32_MAX, 0);
    question->nodes = option_number(args, "nodes", 1, 1LL << 50, 0);
    question->time =
        question->nodes ? 0 : option_seconds(args, "time", 86400, (double)question->time / 1000);
    question->memory = (size_t)option_number(args, "memory", TG_MIN_SOLVER_MEMORY >> 20, 1 << 20,
                                             (long long)(question->memory >> 20))
                       << 20;
    question->to_play = player_from(args);
    question->wants_trials = has_option(args, "all");
    question->wants_tree = has_option(args, "sgf");
    question->without_network = declines_network(args);
    return options;
}

/* Reads points with commas between. */
static tg_status read_points(solved_position *solved, const char *text, tg_point *out,
                             int32_t *count, int32_t most, tg_error *err)
{
    tg_status status = TG_OK;
    for (*count = 0; !status && text; (*count)++) {
        if (*count == most)
            return wrong_argument(err, "'%.40s' is one point too many", text);
        char *name = text_of("%.*s", (int)strcspn(text, ","), text);
        status = read_point(&out[*count], &solved->hint, tg_game_graph(solved->query.game), name,
                            solved->query.labels, err);
        text = strchr(text, ',') ? strchr(text, ',') + 1 : NULL;
        free(name);
    }
    return status;
}

static tg_status read_stones(solved_position *solved, const char *text, tg_error *err)
{
    tg_question *question = &solved->query.question;
    tg_point stones[2] = {TG_NO_POINT, TG_NO_POINT};
    int32_t count, wanted = question->topic == TG_TOPIC_RACE ? 2 : 1;
    tg_status status = read_points(solved, text, stones, &count, wanted, err);
    if (!status && count < wanted)
        return wrong_argument(err, "--race takes a black stone and a white one, such as C3,D3");
    question->stone = stones[0];
    question->rival = stones[1];
    for (int32_t i = 0; !status && i < count; i++)
        /* The library would name the point by the standard labels. */
        if (stones[i] >= 0 && !tg_position_colour(tg_game_position(solved->query.game), stones[i]))
            return wrong_argument(err, "there is no stone at %s",
                                  QUERY_POINT(&solved->query, stones[i]));
    return status;
}

tg_status solve_as_asked(solved_position *solved, const solve_options *options,
                         const tg_record *record, tg_error *err)
{
    *solved = (solved_position){.query = {.labels = options->labels, .question = options->question},
                                .is_picked = !options->stones};
    const char *tried = option_text(options->args, "try", NULL);
    int32_t move = (int32_t)option_number(options->args, "move", 0, INT32_MAX, -1);
    tg_status status = move < 0 ? tg_record_replay_question(&solved->replay, record, err)
                                : replay_to_move(&solved->replay, record, move, NULL, err);
    if (status)
        return status;
    solved->query.game = solved->replay->game;
    if (options->stones)
        status = read_stones(solved, options->stones, err);
    if (!status && tried)
        status = read_points(solved, tried, solved->tried, &solved->tried_count, MOST_TRIED, err);
    return status ? status
                  : solve_position(solved, solved->replay->game, record,
                                   has_option(options->args, "certificate"), err);
}
