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

static tg_status find_position(solved_position *solved, const solve_options *options,
                               const tg_record *record, tg_error *err)
{
    if (!has_option(options->args, "move"))
        return tg_record_replay_question(&solved->replay, record, err);
    int32_t move = (int32_t)option_number(options->args, "move", 0, INT32_MAX, 0);
    tg_status status =
        tg_record_replay(&solved->replay, record, tg_record_node_after(record, move), NULL, err);
    if (!status && tg_game_move_count(solved->replay->game) < move)
        return wrong_argument(err, "there is no move %d: the main line has %d", move,
                              tg_game_move_count(solved->replay->game));
    return status;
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

/* The same question with a part of the budget, which is taken from it. */
static tg_question part_of(tg_question *whole, int parts)
{
    tg_question part = *whole;
    part.time = (whole->time + parts - 1) / parts;
    part.nodes = (whole->nodes + parts - 1) / parts;
    whole->time -= whole->time > part.time ? part.time : 0;
    whole->nodes -= whole->nodes > part.nodes ? part.nodes : 0;
    return part;
}

static tg_status try_moves(solved_position *solved, const char *text, tg_error *err)
{
    tg_status status =
        read_points(solved, text, solved->tried, &solved->tried_count, MOST_TRIED, err);
    tg_question question = part_of(&solved->query.question, 2);
    question.moves = solved->tried;
    question.move_count = solved->tried_count;
    question.wants_tree = question.wants_trials = false;
    return status
               ? status
               : tg_solve(&solved->after_try, tg_game_position(solved->query.game), &question, err);
}

static tg_status pick_group(solved_position *solved, tg_game *game, tg_colour solver, tg_error *err)
{
    tg_question *question = &solved->query.question;
    tg_question search = part_of(question, solved->recorded_count ? 3 : 4);
    tg_question_set_turn(&search, game, solver);
    return tg_position_find_stake(&question->stone, tg_game_position(game), &search,
                                  solved->recorded_count ? solved->recorded[0] : TG_NO_POINT, err);
}

/* The question is solved first, since each of the record's moves is held against the best. */
static tg_status solve_and_check(solved_position *solved, bool wants_certificate, tg_error *err)
{
    const tg_position *position = tg_game_position(solved->query.game);
    tg_question *question = &solved->query.question;
    int count = question->wants_trials ? solved->recorded_count : 0;
    tg_question checks = count ? part_of(question, 2) : *question;
    question->wants_certificate = wants_certificate;
    tg_status status = tg_solve(&solved->query.solution, position, question, err);
    for (int i = 0; i < count && !status; i++) {
        tg_question check = part_of(&checks, count - i);
        status = tg_check_recorded_move(&solved->checks[i], position, &check,
                                        solved->query.solution->findings, solved->recorded[i], err);
    }
    return status;
}

tg_status solve_position(solved_position *solved, const solve_options *options,
                         const tg_record *record, tg_error *err)
{
    *solved = (solved_position){.query = {.labels = options->labels, .question = options->question},
                                .is_picked = !options->stones};
    tg_status status = find_position(solved, options, record, err);
    if (status)
        return status;
    tg_game *game = solved->replay->game;
    tg_question *question = &solved->query.question;
    const char *tried = option_text(options->args, "try", NULL);
    tg_colour solver, to_play = question->to_play;
    solved->query.game = game;
    solved->recorded_count =
        tg_record_solutions(record, solved->replay->node, solved->recorded, MOST_RECORDED, &solver);
    status = options->stones ? read_stones(solved, options->stones, err)
                             : pick_group(solved, game, solver, err);
    if (!to_play && (tried || question->wants_trials))
        to_play = solver ? solver : tg_game_to_move(game);
    tg_question_set_turn(question, game, to_play);
    solved->recorded_count *= solver == to_play;
    if (!status && tried)
        status = try_moves(solved, tried, err);
    if (!status)
        status = solve_and_check(solved, has_option(options->args, "certificate"), err);
    if (!status)
        status = tg_solution_is_no_race(&solved->query.is_no_race, tg_game_position(game), question,
                                        solved->query.solution, err);
    return status;
}

void solved_position_release(solved_position *solved)
{
    tg_solution_free(solved->query.solution);
    tg_solution_free(solved->after_try);
    for (int i = 0; i < solved->recorded_count; i++)
        tg_solution_free(solved->checks[i].after);
    tg_replay_free(solved->replay);
}

tg_grade grade_of_fate(const solved_position *solved, tg_fate fate)
{
    return tg_grade_fate(tg_game_position(solved->query.game), &solved->query.question,
                         solved->query.solution->findings, fate);
}

tg_grade grade_of_trial(const solved_position *solved, const tg_trial *trial)
{
    for (int i = 0; i < solved->recorded_count; i++)
        if (solved->recorded[i] == trial->move)
            return solved->checks[i].grade;
    const tg_finding *best = solved->query.solution->findings;
    return grade_of_fate(solved,
                         trial->move == best->move ? tg_finding_read_fate(best) : trial->fate);
}

tg_grade grade_of_record(const solved_position *solved)
{
    tg_grade grade = solved->recorded_count ? TG_GRADE_RIGHT : TG_GRADE_UNKNOWN;
    for (int i = 0; i < solved->recorded_count && grade != TG_GRADE_WRONG; i++)
        if (solved->checks[i].grade != TG_GRADE_RIGHT)
            grade = solved->checks[i].grade;
    return grade;
}
