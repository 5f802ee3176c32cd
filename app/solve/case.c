#include "solve/case.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/messages.h"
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

order order_from(const arguments *args, const tg_network *network)
{
    order wish = {args, labels_from(args), tg_question_about(TG_TOPIC_GROUP, TG_NO_POINT)};
    tg_question *question = &wish.question;
    for (int i = 0; i < COUNT_OF(TOPIC_OPTIONS); i++) {
        refuse_together(args, TOPIC_OPTIONS[i], TOPIC_OPTIONS[(i + 1) % COUNT_OF(TOPIC_OPTIONS)]);
        if (has_option(args, TOPIC_OPTIONS[i])) {
            question->topic = (tg_topic)i;
            wish.stones = option_text(args, TOPIC_OPTIONS[i], NULL);
        }
    }
    refuse_together(args, "time", "nodes");
    option_number(args, "move", 0, INT32_MAX, 0);
    question->nodes = option_number(args, "nodes", 1, 1LL << 50, 0);
    question->time = question->nodes ? 0
                                     : llround(1000 * option_real(args, "time", 0.001, 86400,
                                                                  (double)question->time / 1000));
    question->memory = (size_t)option_number(args, "memory", TG_MIN_SOLVER_MEMORY >> 20, 1 << 20,
                                             (long long)(question->memory >> 20))
                       << 20;
    question->to_play = player_from(args);
    question->wants_trials = has_option(args, "all");
    question->wants_tree = has_option(args, "sgf");
    question->network = network;
    return wish;
}

static tg_status find_position(solved_case *c, const order *wish, const tg_record *record,
                               tg_error *err)
{
    if (!has_option(wish->args, "move"))
        return tg_record_replay_question(&c->replay, record, err);
    int32_t move = (int32_t)option_number(wish->args, "move", 0, INT32_MAX, 0);
    tg_status status =
        tg_record_replay(&c->replay, record, tg_record_node_after(record, move), NULL, err);
    if (!status && tg_game_move_count(c->replay->game) < move)
        return wrong_argument(err, "there is no move %d: the main line has %d", move,
                              tg_game_move_count(c->replay->game));
    return status;
}

/* Reads points with commas between. */
static tg_status read_points(solved_case *c, const char *text, tg_point *out, int32_t *count,
                             int32_t most, tg_error *err)
{
    tg_status status = TG_OK;
    for (*count = 0; !status && text; (*count)++) {
        if (*count == most)
            return wrong_argument(err, "'%.40s' is one point too many", text);
        char *name = text_of("%.*s", (int)strcspn(text, ","), text);
        const char *hint;
        status = read_point(&out[*count], &hint, tg_game_graph(c->asked.game), name,
                            c->asked.labels, err);
        c->hint = hint ? hint : c->hint;
        text = strchr(text, ',') ? strchr(text, ',') + 1 : NULL;
        free(name);
    }
    return status;
}

static tg_status read_stones(solved_case *c, const char *text, tg_error *err)
{
    tg_question *question = &c->asked.question;
    tg_point stones[2] = {TG_NO_POINT, TG_NO_POINT};
    int32_t count, wanted = question->topic == TG_TOPIC_RACE ? 2 : 1;
    tg_status status = read_points(c, text, stones, &count, wanted, err);
    if (!status && count < wanted)
        return wrong_argument(err, "--race takes a black stone and a white one, such as C3,D3");
    question->stone = stones[0];
    question->rival = stones[1];
    for (int32_t i = 0; !status && i < count; i++) {
        char name[TG_NAME_SIZE]; /* the library would name it by the standard labels */
        if (stones[i] >= 0 && !tg_position_colour(tg_game_position(c->asked.game), stones[i]))
            return wrong_argument(err, "there is no stone at %s",
                                  tg_graph_point_name(tg_game_graph(c->asked.game), stones[i],
                                                      c->asked.labels, name));
    }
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

static tg_status try_moves(solved_case *c, const char *text, tg_error *err)
{
    tg_status status = read_points(c, text, c->tried, &c->tried_count, MOST_TRIED, err);
    tg_question question = part_of(&c->asked.question, 2);
    question.moves = c->tried;
    question.move_count = c->tried_count;
    question.wants_tree = question.wants_trials = false;
    return status ? status : tg_solve(&c->sequel, tg_game_position(c->asked.game), &question, err);
}

tg_status case_solve(solved_case *c, const order *wish, const tg_record *record, tg_error *err)
{
    *c = (solved_case){.asked = {.labels = wish->labels, .question = wish->question},
                       .is_picked = !wish->stones};
    tg_status status = find_position(c, wish, record, err);
    if (status)
        return status;
    tg_game *game = c->replay->game;
    tg_question *question = &c->asked.question;
    const char *tried = option_text(wish->args, "try", NULL);
    tg_colour solver, to_play = question->to_play;
    c->asked.game = game;
    c->recorded_count =
        tg_record_solutions(record, c->replay->node, c->recorded, MOST_RECORDED, &solver);
    if (wish->stones) {
        status = read_stones(c, wish->stones, err);
    } else {
        tg_question search = part_of(question, 4);
        status = tg_position_find_stake(&question->stone, tg_game_position(game), &search,
                                        c->recorded_count ? c->recorded[0] : TG_NO_POINT, err);
    }
    if (!to_play && (tried || question->wants_trials))
        to_play = solver ? solver : tg_game_to_move(game);
    tg_question_set_turn(question, game, to_play);
    c->recorded_count *= solver == to_play;
    if (!status && tried)
        status = try_moves(c, tried, err);
    return status ? status : tg_solve(&c->asked.solution, tg_game_position(game), question, err);
}

void case_release(solved_case *c)
{
    tg_solution_free(c->asked.solution);
    tg_solution_free(c->sequel);
    tg_replay_free(c->replay);
}

tg_grade grade_of_fate(const solved_case *c, tg_fate fate)
{
    return tg_grade_fate(tg_game_position(c->asked.game), &c->asked.question,
                         c->asked.solution->findings, fate);
}

tg_grade grade_of_moves(const solved_case *c, const tg_point *moves, int32_t count)
{
    return tg_grade_moves(tg_game_position(c->asked.game), &c->asked.question,
                          c->asked.solution->findings, moves, count);
}
