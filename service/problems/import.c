/* Adding problems to a set, from a study or a file. The job gives {problems, skipped, size}. */

#include "service/problems/problems.h"
#include "service/quota.h"
#include "service/record_files.h"
#include "service/requests/handlers.h"
#include "service/studies/fights.h"
#include "service/studies/study.h"

enum {
    MOST_SKIPPED = 20, /* games that are named */
    /* The problems of one file, which may all repeat a comment. */
    LARGEST_BATCH = 2 * LARGEST_RECORD
};

static void begin_result(job *j)
{
    j->result = json_made(json_pack("{s[] s[]}", "problems", "skipped"));
}

/* With the goal "", the solver is to find it. */
static void keep_problem(job *j, const tg_problem *problem, const char *goal)
{
    tg_record *record;
    if (fails(tg_record_of_problem(&record, problem->replay, problem->comment, NULL)))
        return;
    json_t *text = json_sgf(record);
    int64_t size = number_at(j->result, "size") + (int64_t)json_string_length(text);
    json_add(json_object_get(j->result, "problems"),
             json_pack("{so si si sb so}", "goal", json_text(goal), "hint", problem->first_move,
                       "to_play", problem->to_play, "is_guess", !*goal && !problem->has_moves,
                       "record", text));
    json_put(j->result, "size", json_integer(size));
    if (size > LARGEST_BATCH)
        refuse_as_invalid(
            &j->io, "these problems come to over %d MB with their comments: add fewer at a time",
            LARGEST_BATCH >> 20);
    tg_record_free(record);
}

static bool may_add_problems(request *r, size_t count, size_t size)
{
    int64_t present = take_number(store_read_set(r->service->store, r->id), "problem_count");
    bool fits = (size_t)present + count <= MOST_PROBLEMS;
    if (!fits)
        refuse(&r->io, STATUS_CONFLICT, "too-long", "a set holds at most %d problems",
               MOST_PROBLEMS);
    return fits && may_enlarge(r, r->id, size);
}

static void store_problems(service *s, job *j)
{
    request *r = j->request;
    const json_t *problems = json_object_get(j->result, "problems");
    const char *name = field_secret(&r->io, "request");
    size_t count = json_array_size(problems);
    if (is_refused(&r->io) || !may_change_set(r))
        return;
    bool is_repeated = *name && store_has_problem_from(s->store, r->id, name);
    if (!is_repeated && may_add_problems(r, count, (size_t)number_at(j->result, "size")))
        for (size_t i = 0; i < count; i++)
            store_add_problem(s->store, r->id, json_array_get(problems, i), name);
    respond(&r->io, STATUS_OK,
            json_pack("{si sO}", "added", (int)count, "skipped",
                      json_object_get(j->result, "skipped")));
}

static void take_node(open_study *study)
{
    tg_replay *line = study->replay;
    const tg_position *position = tg_game_position(line->game);
    tg_problem problem = {line, .comment = tg_record_position_comment(study->record, line->node),
                          .to_play =
                              field_colour(study->io, "to_play", tg_game_to_move(line->game)),
                          .first_move = TG_NO_POINT};
    char goal[TG_GOAL_SIZE];
    if (!field_goal(study->io, position, problem.to_play, goal))
        return;
    if (!tg_position_is_legal(position))
        refuse_as_invalid(study->io, "this position has a chain with no liberty");
    begin_result(study->job);
    keep_problem(study->job, &problem, goal);
}

void add_problem(request *r)
{
    const char *study = field_text(&r->io, "study", NULL);
    if (!may_change_set(r) || !may_write_now(r, item_size(r->service, study)))
        return;
    job wanted = study_job(r, study, take_node);
    wanted.finish = store_problems;
    start_job(r, POOL_SHORT, wanted);
}

typedef struct uploaded_game {
    job *job;
    int number;
} uploaded_game;

static void skip(const uploaded_game *game, const char *why)
{
    json_t *skipped = json_object_get(game->job->result, "skipped");
    if (json_array_size(skipped) < MOST_SKIPPED)
        json_add(skipped, json_pack("{si so}", "game", game->number, "why", json_text(why)));
}

static bool wants_more(const job *j)
{
    return json_array_size(json_object_get(j->result, "problems")) <= MOST_PROBLEMS &&
           !is_refused(&j->io) && !tg_stop_is_raised(j->stop);
}

static bool take_problem(void *context, const tg_problem *problem)
{
    const uploaded_game *game = context;
    if (problem->unfit)
        skip(game, problem->unfit);
    else
        keep_problem(game->job, problem, "");
    return wants_more(game->job);
}

static void take_game(void *context, int number, tg_record *record, const char *problem)
{
    uploaded_game game = {context, number};
    tg_error err;
    if (problem)
        skip(&game, problem);
    else if (tg_graph_point_count(tg_record_graph(record)) > LARGEST_PROBLEM)
        skip(&game, "its board is too large for a problem");
    else if (wants_more(game.job) &&
             fails(tg_record_find_problems(record, take_problem, &game, &err)))
        skip(&game, err.message);
    tg_record_free(record);
}

static void take_file(job *j)
{
    begin_result(j);
    read_upload(j, take_game, j);
}

void upload_problems(request *r)
{
    if (may_change_set(r) && may_write_now(r, upload_size(r)))
        start_job(r, POOL_UPLOADS, (job){.work = take_file, .finish = store_problems});
}
