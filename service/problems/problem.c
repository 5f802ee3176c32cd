/* One problem (tsumego) of a set: checking it, changing its goal, and grading a pupil's move. The
 * input of each job is the problem's row:
 *
 *   record, to_play   its position, with nothing that a pupil could read the answer from
 *   goal, is_guess    "" until the solver finds one; and whether nothing said what it is about
 *   hint              the first move in the file that it came from, or TG_NO_POINT
 *   best, flaw        once it is checked: the best result, and why it makes a poor problem or ""
 *   stamp             how often its teacher has changed it */
#include <string.h>

#include "service/json/board.h"
#include "service/problems/problems.h"
#include "service/requests/handlers.h"
#include "service/studies/fights.h"
#include "service/studies/tree_json.h"

typedef struct open_problem {
    tg_record *record;
    tg_replay *replay;
} open_problem;

static bool is_checked(const json_t *row)
{
    return *text_at(row, "best");
}

static tg_fate best_of(const json_t *row)
{
    tg_fate fate = TG_FATE_UNSTABLE;
    while (fate && strcmp(tg_fate_name(fate), text_at(row, "best")) != 0)
        fate--;
    return fate;
}

/* Returns false after a refusal. Close it either way. */
static bool open_position(open_problem *p, job *j, tg_colour to_play)
{
    const char *text = text_at(j->input, "record");
    tg_error err;
    *p = (open_problem){0};
    if (!fails(tg_record_parse(&p->record, text, strlen(text), &err)) &&
        !fails(tg_record_replay(&p->replay, p->record, NULL, NULL, &err)))
        return give_turn(&j->io, p->replay->game, to_play);
    refuse(&j->io, STATUS_DAMAGED, "damaged", "this problem cannot be read from the database: %s",
           err.message);
    return false;
}

static void close_position(open_problem *p)
{
    tg_replay_free(p->replay);
    tg_record_free(p->record);
}

/* Gives a row its best result and its flaw, and a goal if it has none. The check has the limits
 * that a pupil's answers get, so that it comes to the same grades. */
static void check(json_t *row, job *j, const tg_game *game)
{
    tg_exercise_options goal_limits = solver_limits(j, true), limits = solver_limits(j, false);
    tg_point hint = (tg_point)number_at(row, "hint");
    char goal[TG_GOAL_SIZE];
    const char *flaw = NULL;
    tg_fate best = TG_FATE_UNKNOWN;
    tg_exercise *exercise = NULL;
    tg_error err;
    if (!*text_at(row, "goal") && !fails(tg_goal_find(goal, game, hint, &goal_limits, &err)))
        json_put(row, "goal", json_text(goal));
    if (!*text_at(row, "goal") ||
        fails(tg_exercise_new(&exercise, game, text_at(row, "goal"), &limits, &err)) ||
        fails(tg_exercise_check(&flaw, exercise, hint, &best, &err)) ||
        (!flaw && number_at(row, "is_guess") &&
         fails(tg_exercise_check_guess(&flaw, exercise, &err))))
        flaw = is_out_of_memory() ? NULL : err.message;
    json_put(row, "best", json_text(tg_fate_name(best)));
    json_put(row, "flaw", json_text(flaw ? flaw : ""));
    tg_exercise_free(exercise);
}

/* The job's result is the row as it is to be stored. */
static void check_and_respond(job *j, const open_problem *p)
{
    const json_t *row = j->result;
    json_t *object = json_object();
    json_put_markup(object, p->record, p->replay);
    if (!is_checked(row))
        check(j->result, j, p->replay->game);
    json_put(object, "goal", text_or_null(text_at(row, "goal")));
    json_put(object, "flaw", text_or_null(text_at(row, "flaw")));
    json_put(object, "stamp", json_integer(number_at(row, "stamp")));
    json_put(object, "best", json_text(tg_fate_name(best_of(row))));
    json_put(object, "comment", json_text(tg_node_value(p->replay->node, "C")));
    json_put(object, "layout", json_board(tg_record_graph(p->record), TG_LABELS_STANDARD));
    respond(&j->io, STATUS_OK, object);
}

void search_problem_check(job *j)
{
    open_problem p;
    j->result = json_made(json_copy(j->input));
    if (open_position(&p, j, (tg_colour)number_at(j->input, "to_play")))
        check_and_respond(j, &p);
    close_position(&p);
}

void search_problem_change(job *j)
{
    json_t *row = j->result = json_made(json_copy(j->input));
    tg_colour before = (tg_colour)number_at(j->input, "to_play");
    tg_colour to_play = field_colour(&j->io, "to_play", before);
    char goal[TG_GOAL_SIZE];
    open_problem p;
    if (open_position(&p, j, to_play) &&
        field_goal(&j->io, tg_game_position(p.replay->game), to_play, goal)) {
        bool is_changed = to_play != before || strcmp(goal, text_at(row, "goal")) != 0;
        if (is_changed || *text_at(row, "flaw")) {
            json_object_del(row, "best");
            json_put(row, "hint", json_integer(TG_NO_POINT));
        }
        json_put(row, "goal", json_text(goal));
        json_put(row, "to_play", json_integer(to_play));
        json_put(row, "is_guess", json_false());
        json_put(row, "stamp", json_integer(number_at(row, "stamp") + is_changed));
        check_and_respond(j, &p);
    }
    close_position(&p);
}

void search_problem_answer(job *j)
{
    const json_t *row = j->input;
    tg_exercise_options limits = solver_limits(j, false);
    open_problem p;
    tg_point hint = (tg_point)number_at(row, "hint");
    limits.best = best_of(row);
    limits.intended = hint >= 0 ? &hint : NULL;
    if (open_position(&p, j, (tg_colour)number_at(row, "to_play"))) {
        if (!*text_at(row, "goal"))
            refuse_as_invalid(&j->io, "%s",
                              is_checked(row) ? text_at(row, "flaw")
                                              : "this problem must be checked first");
        answer_exercise(j, p.replay->game, text_at(row, "goal"), limits);
    }
    close_position(&p);
}

/* The row of the problem that the request names; or NULL, and the request is refused. */
static json_t *find_problem(request *r, bool wants_record)
{
    int64_t number = field_number(&r->io, "problem", 1, INT64_MAX, 0);
    if (is_refused(&r->io))
        return NULL;
    json_t *row = store_read_problem(r->service->store, r->id, number, wants_record);
    if (!row)
        refuse(&r->io, STATUS_NOT_FOUND, "no-problem", "this set has no such problem");
    return row;
}

static job problem_job(request *r, job_work *work, void (*finish)(service *, job *))
{
    json_t *row = find_problem(r, true);
    return (job){
        .work = work, .input = row, .finish = finish, .copied = strlen(text_at(row, "record"))};
}

/* Whether the problem still exists and has this stamp. If not, the request is refused. */
static bool has_stamp(request *r, int64_t stamp)
{
    json_t *row = find_problem(r, false);
    if (row && take_number(row, "stamp") != stamp)
        refuse(&r->io, STATUS_CONFLICT, "stale", "the teacher has changed this problem");
    return !is_refused(&r->io);
}

/* A check that comes after the teacher's change is for the old goal, and is dropped. */
static void store_check(service *s, job *j)
{
    json_t *row =
        store_read_problem(s->store, j->request->id, number_at(j->input, "number"), false);
    if (row && !is_checked(row))
        store_update_problem(s->store, j->result);
    json_decref(row);
}

void check_problem(request *r)
{
    job wanted = problem_job(r, search_problem_check, store_check);
    start_job(r, is_checked(wanted.input) ? POOL_SHORT : POOL_ANALYSIS, wanted);
}

static void store_change(service *s, job *j)
{
    if (!has_stamp(j->request, number_at(j->input, "stamp")))
        return;
    store_update_problem(s->store, j->result);
    if (number_at(j->result, "stamp") != number_at(j->input, "stamp"))
        store_delete_attempts(s->store, number_at(j->input, "number"));
}

void change_problem(request *r)
{
    if (may_change_set(r))
        start_job(r, POOL_ANALYSIS, problem_job(r, search_problem_change, store_change));
}

/* Nothing is a mistake in a problem that is itself in doubt. */
static void store_attempt(service *s, job *j)
{
    (void)s;
    request *r = j->request;
    tg_grade grade = (tg_grade)number_at(j->result, "grade");
    if (grade == TG_GRADE_WRONG && *text_at(j->input, "flaw"))
        grade = TG_GRADE_UNKNOWN;
    if (has_stamp(r, number_at(j->input, "stamp")) && *field_secret(&r->io, "pupil") &&
        enrol_pupil(r) && j->result)
        note_answer(r, number_at(j->input, "number"), grade,
                    (uint32_t)number_at(j->result, "line"));
}

void try_problem(request *r)
{
    int64_t stamp = field_number(&r->io, "stamp", 0, INT32_MAX, -1);
    char name[NAME_SIZE];
    field_secret(&r->io, "pupil");
    field_name(&r->io, "name", name);
    if (stamp < 0 || has_stamp(r, stamp))
        start_job(r, field(&r->io, "answer") ? POOL_ANALYSIS : POOL_SHORT,
                  problem_job(r, search_problem_answer, store_attempt));
}
