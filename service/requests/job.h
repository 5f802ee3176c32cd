/* Work that would keep other people's moves waiting if the service's thread did it. A job touches
 * nothing of the service: it gets a copy of what it needs, and its result is applied when it is
 * back.
 *
 * A job that searches has a name, and is plain data. It reads only its input and its exchange's
 * fields, and writes only its result and its exchange's answer. So a host can send it to another
 * process, and run it there as {job_work_named(name)}. Other jobs convert data, and may hold
 * pointers. */
#ifndef SERVICE_REQUESTS_JOB_H
#define SERVICE_REQUESTS_JOB_H

#include "service/requests/request.h"

struct open_study;
typedef struct job job;
typedef void job_work(job *j);

struct job {
    task task;
    job_work *work;
    exchange io;
    json_t *input, *result;
    const tg_stop *stop; /* raised once the work is not wanted */
    bool is_done;        /* false if that happened first */

    /* The worker's, while it works. */
    tg_engine *engine;
    const tg_engine_options *options;

    /* Only in jobs with no name. The job owns all but the request's body. */
    const tg_buffer *body;
    const struct service_options *host;
    void (*use_study)(struct open_study *study);
    tg_record *record;
    hosted_game *game;

    /* For the service's thread alone. When a job for a request is back, its answer moves to the
     * request, and `finish` is called unless that is a refusal. `end` is called for every job.
     * Either may be NULL. */
    void (*finish)(service *s, job *j);
    void (*end)(service *s, job *j);
    request *request;
    tg_stop *own_stop;
    size_t copied; /* about the bytes that it was given */

    void *context; /* in a job of a host's own routes, which also frees it */
};

/* For a worker. Its engine has one thread, and these options. */
void job_run(job *j, tg_engine *engine, const tg_engine_options *options);

/* NULL for a job with no name, and for an unknown name. */
const char *job_name(const job *j);
job_work *job_work_named(const char *name);

/* Frees what a job owns. */
void job_release(job *j);

#endif
