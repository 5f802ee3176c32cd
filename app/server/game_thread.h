/* The thread that owns the service. It sleeps until a task comes, a client hangs up, or something
 * falls due. */
#ifndef APP_SERVER_GAME_THREAD_H
#define APP_SERVER_GAME_THREAD_H

#include "server/event_streams.h"
#include "server/worker_pools.h"

/* Works until a signal says to stop, and then answers every request that is left. */
void run_game_thread(service *s, workers *pools, publisher *streams);

#endif
