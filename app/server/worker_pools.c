/* The service's port for workers, as threads. Each that needs an engine has its own, and they share
 * the weights of their networks. */
#include "server/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/allocation.h"
#include "platform/serving.h"
#include "platform/signals.h"

enum {
    MOST_SHORT_JOBS = 512, /* waiting, in each pool that no flag is for */
    SHORT_JOB_THREADS = 2,
    /* Only a client with no job running gets these, so others' long jobs do not keep it waiting. */
    SPARE_THREADS = 2
};

typedef struct thread_pool {
    fair_queue waiting, *inbox;
    tg_engine_options engine;
    pthread_t *threads;
    int thread_count, most_waiting;
    bool needs_engine;
    atomic_uint started;
} thread_pool;

struct workers {
    fair_queue inbox;
    tg_network *builtin; /* an engine that was given no network would load its own copy */
    thread_pool pools[POOL_COUNT];
};

static void *run_jobs(void *context)
{
    thread_pool *pool = context;
    lower_thread_priority();
    tg_engine_options options = pool->engine;
    options.threads = 1;
    options.seed += atomic_fetch_add(&pool->started, 1);
    tg_engine *engine = NULL;
    tg_error err;
    if (pool->needs_engine)
        require(tg_engine_new(&engine, &options, &err), &err);
    for (queue_turn turn; (turn = queue_take(&pool->waiting, true)).task;) {
        job_run((job *)turn.task, engine, &options);
        queue_end_turn(&pool->waiting, turn);
        queue_put(pool->inbox, turn.task);
    }
    tg_engine_free(engine);
    return NULL;
}

workers *workers_new(const tg_engine_options *engine, const tg_network *default_network,
                     int max_thinking)
{
    workers *all = allocate(1, sizeof *all);
    if (!engine->network && !engine->only_playouts)
        REQUIRE(tg_network_builtin, &all->builtin);
    queue_init(&all->inbox, 1, wake_waiting_thread);
    for (int kind = 0; kind < POOL_COUNT; kind++) {
        thread_pool *pool = &all->pools[kind];
        bool searches = kind == POOL_MOVES || kind == POOL_ANALYSIS;
        bool reads_files = kind == POOL_UPLOADS || kind == POOL_INDEXING;
        int width = searches ? engine->threads : reads_files ? 1 : SHORT_JOB_THREADS;
        pool->inbox = &all->inbox;
        pool->engine = *engine;
        pool->needs_engine = kind != POOL_COLLECTIONS && kind != POOL_INDEXING;
        bool counts = kind == POOL_GAMES;
        if (all->builtin)
            pool->engine.network = default_network && !counts ? default_network : all->builtin;
        pool->thread_count = width + SPARE_THREADS;
        pool->most_waiting = searches ? max_thinking : MOST_SHORT_JOBS;
        pool->threads = allocate((size_t)pool->thread_count, sizeof(pthread_t));
        queue_init(&pool->waiting, width, NULL);
        for (int i = 0; i < pool->thread_count; i++)
            if (pthread_create(&pool->threads[i], NULL, run_jobs, pool) != 0)
                die("no thread could be started to think on");
    }
    return all;
}

fair_queue *workers_inbox(workers *all)
{
    return &all->inbox;
}

void workers_post(workers *all, task *t)
{
    queue_put(&all->inbox, t);
}

bool workers_have_room(workers *all, worker_pool pool, client_id client, bool is_urgent)
{
    return queue_has_room(&all->pools[pool].waiting, client, is_urgent,
                          all->pools[pool].most_waiting);
}

void workers_submit(workers *all, worker_pool pool, job *j)
{
    queue_put(&all->pools[pool].waiting, &j->task);
}

void workers_close(workers *all)
{
    for (thread_pool *pool = all->pools; pool < all->pools + POOL_COUNT; pool++) {
        queue_close(&pool->waiting);
        for (int i = 0; i < pool->thread_count; i++)
            pthread_join(pool->threads[i], NULL);
    }
}

void workers_free(workers *all)
{
    for (thread_pool *pool = all->pools; pool < all->pools + POOL_COUNT; pool++) {
        queue_destroy(&pool->waiting);
        free(pool->threads);
    }
    queue_destroy(&all->inbox);
    tg_network_free(all->builtin);
    free(all);
}
