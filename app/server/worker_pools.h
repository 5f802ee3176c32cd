/* The service's port for workers, as threads. Each has an engine of its own. */
#ifndef APP_SERVER_WORKER_POOLS_H
#define APP_SERVER_WORKER_POOLS_H

#include "server/fair_queue.h"
#include "service/service.h"

/* The engine's threads are how many moves are searched at once, and likewise analyses. At most
 * `max_thinking` of each wait. */
workers *workers_new(const tg_engine_options *engine, int max_thinking);

/* The tasks for the game thread. */
fair_queue *workers_inbox(workers *all);

/* Waits until every job has been posted back. */
void workers_close(workers *all);
void workers_free(workers *all);

#endif
