#include "server/lanes.h"

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    SPARE_THREADS = 2,
    PATIENCE = 60000
};

/* On Linux a thread has a priority of its own. Being nice is not enough there: a thread that wakes
 * must still wait for the end of each nice one's slice of time, unless its own slice is the
 * shorter. So these ask for a long one. Kernels before 6.12 ignore that, and take only the
 * niceness. */
static void give_way(void)
{
#ifdef SYS_sched_setattr
    const struct { /* the kernel's sched_attr, for which the C library may have no header */
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t slice_nanoseconds, deadline, period;
    } wish = {sizeof wish, .nice = 19, .slice_nanoseconds = 10000000};
    syscall(SYS_sched_setattr, 0, &wish, 0);
#endif
}

static void *work_through(void *context)
{
    lane *l = context;
    give_way();
    tg_engine_options options = l->engine;
    options.threads = 1;
    options.seed += atomic_fetch_add(&l->started, 1);
    tg_engine *engine;
    tg_error err;
    require(tg_engine_new(&engine, &options, &err), &err);
    for (;;) {
        bool is_closed = queue_is_closed(&l->waiting);
        turn taken = queue_take(&l->waiting, PATIENCE);
        job *j = (job *)taken.task;
        if (!j && is_closed)
            break;
        if (!j)
            continue;
        if (!is_closed && !tg_stop_is_raised(j->stop)) {
            j->work(j, engine);
            j->is_done = !tg_stop_is_raised(j->stop);
        }
        queue_end_turn(&l->waiting, taken);
        queue_put(l->home, &j->task);
    }
    tg_engine_free(engine);
    return NULL;
}

void lane_open(lane *l, queue *home, tg_engine_options engine, int most_waiting)
{
    *l = (lane){.home = home,
                .engine = engine,
                .thread_count = engine.threads + SPARE_THREADS,
                .most_waiting = most_waiting};
    queue_begin(&l->waiting, engine.threads);
    l->threads = allocate((size_t)l->thread_count, sizeof(pthread_t));
    for (int i = 0; i < l->thread_count; i++)
        if (pthread_create(&l->threads[i], NULL, work_through, l) != 0)
            die("no thread could be started to think on");
}

bool lane_offer(lane *l, job *j)
{
    return queue_offer(&l->waiting, &j->task, l->most_waiting);
}

bool lane_has_room(lane *l, client_id client, bool is_urgent)
{
    const task wish = {.client = client, .is_urgent = is_urgent};
    return queue_has_room(&l->waiting, &wish, l->most_waiting);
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
