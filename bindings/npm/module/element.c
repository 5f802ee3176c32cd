/* The calls of <tengen-board>. They run the service's own jobs, so the element shows a record and
 * grades an answer just as the page does. */
#include "bindings/npm/module/call.h"
#include "service/json/board.h"
#include "service/requests/handlers.h"
#include "service/studies/tree_json.h"

/* Runs work as a job with the call's fields, and answers as it does. */
static void run_as_job(call *c, job_work *work, job *j)
{
    tg_stop *never_raised;
    if (!WORKS(c, tg_stop_new, &never_raised))
        return;
    j->stop = never_raised;
    j->io.fields = c->io->fields;
    work(j);
    move_answer(c->io, &j->io);
    tg_stop_free(never_raised);
}

static void describe_record(job *j)
{
    tg_buffer nodes = nodes_text(j, j->record);
    json_t *object = json_pack("{so so}", "info", json_record_info(j->record), "layout",
                               json_board(tg_record_graph(j->record), TG_LABELS_STANDARD));
    respond_with_list(&j->io, STATUS_OK, object, "nodes", &nodes);
}

/* The subject is a record. */
CALL(record_to_show)
{
    run_as_job(c, describe_record, &(job){.record = c->subject});
}

/* Answers with the first problem's row, as service/problems/problem.c describes it. */
static bool take_problem(void *context, const tg_problem *problem)
{
    call *c = context;
    const char *goal = field_text(c->io, "goal", "");
    tg_record *record = NULL;
    char *text = NULL;
    if (problem->unfit)
        refuse_as_invalid(c->io, "this is no problem: %s", problem->unfit);
    if (WORKS(c, tg_record_of_problem, &record, problem->replay, problem->comment) &&
        WORKS(c, tg_record_write, &text, record))
        answer(c, json_pack("{so si si sb so}", "goal", json_text(goal), "hint",
                            problem->first_move, "to_play", problem->to_play, "is_guess",
                            !*goal && !problem->has_moves, "record", json_text(text)));
    tg_free(text);
    tg_record_free(record);
    return false;
}

/* The subject is a record. */
CALL(problem_of_record)
{
    if (tg_graph_point_count(tg_record_graph(c->subject)) > LARGEST_PROBLEM)
        refuse_as_invalid(c->io, "this board is too large for a problem");
    if (WORKS(c, tg_record_find_problems, c->subject, take_problem, c) && !c->io->status)
        refuse_as_invalid(c->io, "this record sets up no problem");
}

/* The two calls below have the row as the field "problem". */

CALL(check_problem_row)
{
    job j = {.input = field(c->io, "problem")};
    run_as_job(c, search_problem_check, &j);
    json_decref(j.result);
}

CALL(answer_problem)
{
    job j = {.input = field(c->io, "problem")};
    run_as_job(c, search_problem_answer, &j);
    json_decref(j.result);
}
