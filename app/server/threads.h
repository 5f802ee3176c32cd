/* The game thread, which owns the service, and the pools of workers that run its jobs. */
#ifndef APP_SERVER_THREADS_H
#define APP_SERVER_THREADS_H

#include "server/collections/collections.h"
#include "server/event_streams.h"
#include "server/fair_queue.h"
#include "service/service.h"

/* The engine's threads are how many moves are searched at once, and likewise analyses. At most
 * `max_thinking` of each wait. For the default network, see server_options. */
workers *workers_new(const tg_engine_options *engine, const tg_network *default_network,
                     int max_thinking);

/* The tasks for the game thread. */
fair_queue *workers_inbox(workers *all);

/* Waits until every job has been posted back. */
void workers_close(workers *all);
void workers_free(workers *all);

/* Works until a signal says to stop, and then answers every request that is left. */
void run_game_thread(service *s, workers *pools, publisher *streams, collections *kept);

#endif
