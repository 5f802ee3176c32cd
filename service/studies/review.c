/* The library's review of a study's main line, a little in each request. So people take turns, and
 * a review stops when its page does. Nothing is kept: each answer has the results that it added, as
 * text, and the next request brings all of them back. That text begins with a hash of the game. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "service/games/terms.h"
#include "service/requests/handlers.h"
#include "service/studies/study.h"

enum {
    SLICE = 500, /* milliseconds, after which a request begins no further search */
    GAME_NAME_SIZE = sizeof "01234567 ",
    RESULT_NUMBERS = 9 /* whole numbers, each with a space after it */
};

static const double SCALE = 1e9; /* of a lead or a win rate */

/* Of a best line only the first move is needed. */
static void write_result(tg_buffer *text, const tg_review_result *result)
{
    const tg_review_search *search = &result->search;
    const tg_appraisal *found = &result->found;
    tg_buffer_format(text, "%d %d %d %" PRId64 " %" PRId64 " %lld %lld %d %d ", search->steps,
                     search->colour, search->move, search->visits, found->visits,
                     llround(found->lead * SCALE), llround(found->win_rate * SCALE), found->to_move,
                     found->line_length ? found->line[0] : TG_NO_POINT);
}

/* A result does not name its game, so this covers all that a search depends on. */
static void name_game(char name[GAME_NAME_SIZE], const tg_game *game)
{
    char text[TG_RULES_TEXT_SIZE];
    uint32_t hash = hash_of(tg_rules_format(tg_game_rules(game), true, text)) ^
                    hash_of(tg_graph_description(tg_game_graph(game)));
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        hash = (hash * 1000003 + (uint32_t)step.point) * 9 + step.colour * 3 + step.to_move;
        for (int32_t k = 0; k < step.change_count; k++)
            hash = hash * 1000003 + (uint32_t)step.changes[k].point * 3 + step.changes[k].after;
    }
    snprintf(name, GAME_NAME_SIZE, "%08x ", (unsigned)(hash + (uint32_t)tg_game_komi(game)));
}

/* Returns the results as an array. The library checks their values. */
static tg_buffer read_results(exchange *io, const char *game_name)
{
    tg_buffer results = {0};
    const char *text = field_text(io, "progress", "");
    if (*text && strncmp(text, game_name, strlen(game_name)) != 0)
        refuse_as_invalid(io, "this progress is not of the study's main line as it stands");
    else if (*text)
        text += strlen(game_name);
    while (*text && !is_refused(io)) {
        long long n[RESULT_NUMBERS] = {0};
        for (int i = 0; i < RESULT_NUMBERS; i++) {
            char *end;
            n[i] = strtoll(text, &end, 10);
            if (end == text || *end != ' ')
                refuse_as_invalid(io, "progress must be that of the earlier answers, joined");
            text = end + (*end == ' ');
        }
        tg_review_result result = {{(int32_t)n[0], (tg_colour)n[1], (tg_point)n[2], n[3]},
                                   {n[4],
                                    (double)n[5] / SCALE,
                                    (double)n[6] / SCALE,
                                    (tg_colour)n[7],
                                    n[8] != TG_NO_POINT,
                                    {(tg_point)n[8]}}};
        append_item(&results, &result, sizeof result);
    }
    return results;
}

static tg_milliseconds time_now(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (tg_milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Makes the next few searches, and returns their results as text. They get an engine of their own,
 * since the worker's has another seed than `tengen review`. */
static json_t *advance(open_study *study, tg_review *review, const tg_engine_options *options,
                       const char *heading)
{
    exchange *io = study->io;
    const tg_request control = {.stop = study->job->stop};
    tg_milliseconds start = time_now();
    tg_buffer text = {0};
    tg_engine *engine;
    tg_review_result result;
    tg_error err;
    succeeds(io, tg_engine_new(&engine, options, &err), &err);
    tg_buffer_text(&text, heading);
    while (!is_refused(io) && review->wanted_count && !tg_stop_is_raised(control.stop) &&
           (text.size == strlen(heading) || llabs(time_now() - start) < SLICE))
        if (succeeds(io,
                     tg_review_search_run(&result, review->wanted, study->record, NULL, engine,
                                          &control, &err),
                     &err) &&
            succeeds(io, tg_review_add_results(review, &result, 1, &err), &err))
            write_result(&text, &result);
    tg_engine_free(engine);
    return json_text_of(&text);
}

static json_t *json_lead(const tg_appraisal *position)
{
    return position ? json_estimate(position->lead) : json_null();
}

/* A loss has three decimals, so that the page rounds it to the points that the program says. */
static json_t *json_review_so_far(const tg_review *review)
{
    json_t *moves = json_array(), *mistakes = json_array();
    for (const tg_reviewed_move *m = review->moves; m < review->moves + review->move_count; m++) {
        bool is_judged = m->assessment <= TG_ASSESSMENT_MISTAKE;
        tg_point best = is_judged && m->before->line_length ? m->before->line[0] : TG_NO_POINT;
        json_add(moves, json_pack("[ooo]", json_lead(m->after),
                                  is_judged ? json_rate(m->loss) : json_null(),
                                  json_point(review->graph, best)));
    }
    for (int32_t i = 0; i < review->mistake_count; i++)
        json_add(mistakes, json_integer(review->mistakes[i]));
    return json_pack("{so sb so so so}", "done", json_rate(review->done), "complete",
                     !review->wanted_count, "start", json_lead(review->start), "moves", moves,
                     "mistakes", mistakes);
}

static void continue_review(open_study *study)
{
    exchange *io = study->io;
    tg_review_options options = tg_review_defaults();
    char game_name[GAME_NAME_SIZE];
    tg_replay *line;
    tg_review *review = NULL;
    tg_error err;
    if (!succeeds(io, tg_record_replay(&line, study->record, NULL, NULL, &err), &err))
        return;
    if (tg_game_move_count(line->game) > MOST_REVIEWED_MOVES)
        refuse_as_invalid(io, "a review here takes at most %d moves: use tengen review",
                          MOST_REVIEWED_MOVES);
    name_game(game_name, line->game);
    tg_replay_free(line);
    tg_buffer results = read_results(io, game_name);
    int32_t count = (int32_t)(results.size / sizeof(tg_review_result));
    options.engine.only_playouts = study->job->options->only_playouts;
    check_board_size(io, tg_record_graph(study->record));
    if (!is_refused(io) &&
        !fails(
            tg_judge_network(&options.engine.network, tg_engine_judge(study->job->engine), NULL)) &&
        succeeds(io, tg_review_begin(&review, study->record, NULL, &options, &err), &err) &&
        succeeds(
            io, tg_review_add_results(review, (const tg_review_result *)results.bytes, count, &err),
            &err)) {
        json_t *progress = advance(study, review, &options.engine,
                                   *field_text(io, "progress", "") ? "" : game_name);
        json_t *object = json_review_so_far(review);
        json_put(object, "progress", progress);
        respond(io, STATUS_OK, object);
    }
    tg_review_free(review);
    tg_buffer_release(&results);
}

void search_review(job *j)
{
    with_study(j, continue_review);
}

void review_study(request *r)
{
    start_study_search(r, search_review);
}
