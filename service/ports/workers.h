/* The port for running things later and elsewhere. A host defines these functions and the type. */
#ifndef SERVICE_PORTS_WORKERS_H
#define SERVICE_PORTS_WORKERS_H

#include "service/requests/job.h"

typedef struct workers workers;

/* Jobs of one pool never wait behind those of another. */
typedef enum worker_pool {
    POOL_MOVES,    /* the computer's moves, and hints */
    POOL_GAMES,    /* the rest of what games need: their boards, records and dead stones */
    POOL_ANALYSIS, /* reviews and proofs */
    POOL_SHORT,    /* short jobs for studies and lessons */
    POOL_UPLOADS,
    POOL_COLLECTIONS, /* questions about them, in a host that has routes for them */
    POOL_INDEXING,
    POOL_COUNT
} worker_pool;

/* Has a task passed to service_run() later, and never within this call. */
void workers_post(workers *all, task *t);

/* Whether a client is within its share of the jobs that wait in a pool. */
bool workers_have_room(workers *all, worker_pool pool, client_id client, bool is_urgent);

/* Has job_run() called later, on any thread, and then posts the job's task. A search ends soon
 * after its stop is raised. Where a worker cannot see the stop, the host looks at it after each
 * round, ends that worker, and posts the job as not done. */
void workers_submit(workers *all, worker_pool pool, job *j);

#endif
