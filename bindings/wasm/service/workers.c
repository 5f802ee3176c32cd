/* The service's port for workers. A job with a name is a search, and goes to another worker as
 * text. Any other only converts data, and runs on the service's own thread, which is no page's. */
#include "bindings/wasm/service/host.h"

/* JavaScript later hands the job to end_search(). */
IMPORT(void, start_search)(job *j, const char *name, const char *question);

static task_list tasks;

void workers_post(workers *all, task *t)
{
    (void)all;
    task_list_append(&tasks, t);
}

bool has_task(void)
{
    return tasks.first;
}

task *take_task(void)
{
    return task_list_take(&tasks);
}

/* There is one user, and so no share to keep to. */
bool workers_have_room(workers *all, worker_pool pool, client_id client, bool is_urgent)
{
    (void)all, (void)pool, (void)client, (void)is_urgent;
    return true;
}

void workers_submit(workers *all, worker_pool pool, job *j)
{
    (void)pool;
    if (job_name(j)) {
        char *question = job_question_text(j);
        host_start_search(j, job_name(j), question);
        tg_free(question);
    } else {
        job_run(j, NULL, NULL);
        workers_post(all, &j->task);
    }
}

EXPORT(bool, is_search_wanted)(const job *j)
{
    return !tg_stop_is_raised(j->stop);
}

/* The outcome is NULL for a search that was stopped, or whose worker failed. */
EXPORT(void, end_search)(job *j, const char *outcome)
{
    if (outcome && !tg_stop_is_raised(j->stop))
        job_read_outcome(j, outcome);
    workers_post(NULL, &j->task);
}
