/* How a handler hands its work to a job. A host's own routes may use this too. */
#ifndef SERVICE_REQUESTS_START_JOB_H
#define SERVICE_REQUESTS_START_JOB_H

#include "service/ports/workers.h"

/* Each takes over what the job owns. The first defers the request until all its jobs are back, or
 * refuses it; it does nothing for one that is refused already, and says whether the job has
 * started. The second is for a job that has its client and its stop, and returns it; or NULL
 * without memory. */
bool start_job(request *r, worker_pool pool, job wanted);
job *start_background_job(service *s, worker_pool pool, job wanted);

#endif
