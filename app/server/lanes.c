#include "server/lanes.h"

#include <stdlib.h>
#include <sys/resource.h>

enum {
    NICENESS = 10,
    PATIENCE = 60000
};

static void *work_through(void *context)
{
    lane *l = context;
#ifdef __linux__ /* where a thread has a priority of its own */
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
    tg_engine_options options = l->engine;
    options.threads = 1;
    options.seed += atomic_fetch_add(&l->started, 1);
    tg_engine *engine;
    tg_error err;
    require(tg_engine_new(&engine, &options, &err), &err);
    for (;;) {
        job *j = (job *)queue_take(&l->waiting, PATIENCE);
        bool is_closed = queue_is_closed(&l->waiting);
        if (j && !is_closed) {
            j->work(j, engine);
            j->is_done = true;
        }
        if (j)
            queue_put(l->home, &j->task);
        else if (is_closed && !queue_length(&l->waiting))
            break;
    }
    tg_engine_free(engine);
    return NULL;
}

void lane_open(lane *l, queue *home, tg_engine_options engine, int most_waiting)
{
    *l = (lane){.home = home,
                .engine = engine,
                .thread_count = engine.threads,
                .most_waiting = most_waiting};
    queue_begin(&l->waiting);
    l->threads = allocate((size_t)l->thread_count, sizeof(pthread_t));
    for (int i = 0; i < l->thread_count; i++)
        if (pthread_create(&l->threads[i], NULL, work_through, l) != 0)
            die("no thread could be started to think on");
}

bool lane_offer(lane *l, job *j)
{
    return queue_offer(&l->waiting, &j->task, l->most_waiting);
}

bool lane_is_full(lane *l)
{
    return queue_length(&l->waiting) >= l->most_waiting || queue_is_closed(&l->waiting);
}

void lane_close(lane *l)
{
    queue_close(&l->waiting);
    for (int i = 0; i < l->thread_count; i++)
        pthread_join(l->threads[i], NULL);
}

void lane_end(lane *l)
{
    queue_end(&l->waiting);
    free(l->threads);
}
