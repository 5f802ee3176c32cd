/* Threads for the work that takes too long to keep other people's moves waiting. */
#ifndef APP_SERVER_LANES_H
#define APP_SERVER_LANES_H

#include <stdatomic.h>

#include "server/queue.h"

typedef struct job job;

/* A job is worked on in a lane, and then goes home, where its task is run. */
struct job {
    task task;
    void (*work)(job *self, tg_engine *engine);
    const tg_stop *stop; /* raised once the work is not wanted */
    bool is_done;        /* false if that happened, or the server closed first */
};

typedef struct lane {
    queue waiting, *home;
    tg_engine_options engine;
    pthread_t *threads;
    int thread_count, most_waiting;
    atomic_uint started;
} lane;

/* Works on as many jobs at once as the engine's options name threads. It has a few threads more,
 * which only a client with no job running gets, so that long jobs of others do not keep it waiting.
 * Each thread has an engine of its own. */
void lane_open(lane *l, queue *home, tg_engine_options engine, int most_waiting);

/* Takes a job, unless its client has its share of them waiting. */
bool lane_offer(lane *l, job *j);
bool lane_has_room(lane *l, client_id client, bool is_urgent);

/* Waits for the jobs in hand, and sends the others home undone. */
void lane_close(lane *l);
void lane_end(lane *l);

#endif
