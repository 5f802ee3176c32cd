/* Each thread claims the next task that is free. So the caller waits only for tasks that have been
 * begun, and not for a helper that a busy machine has left without a core. */
#include "network/team.h"

enum {
    /* Looks before a thread sleeps: about 0.1 ms. Most waits are shorter than waking it would be.
     */
    SPINS = 200000
};

/* In place of the number of tasks offered. */
static const int64_t STOPPED = INT64_MAX;

/* A sleeper is counted before its last look, and a counter is raised before the sleepers are read,
 * so one of the two threads sees the other. */
static void wait_until(tg_team *team, const _Atomic int64_t *counter, int64_t least)
{
    for (int32_t i = 0; i < SPINS; i++)
        if (atomic_load(counter) >= least)
            return;
    pthread_mutex_lock(&team->lock);
    atomic_fetch_add(&team->sleepers, 1);
    while (atomic_load(counter) < least)
        pthread_cond_wait(&team->change, &team->lock);
    atomic_fetch_sub(&team->sleepers, 1);
    pthread_mutex_unlock(&team->lock);
}

static void wake_sleepers(tg_team *team)
{
    if (!atomic_load(&team->sleepers))
        return;
    pthread_mutex_lock(&team->lock);
    pthread_cond_broadcast(&team->change);
    pthread_mutex_unlock(&team->lock);
}

static void run_tasks(tg_team *team, int64_t offered, int32_t thread)
{
    int64_t next = atomic_load(&team->claimed), done = 0;
    while (next < offered)
        if (atomic_compare_exchange_weak(&team->claimed, &next, next + 1)) {
            team->task(team->context, (int32_t)(next++ - team->first), thread);
            done++;
        }
    if (done && atomic_fetch_add(&team->finished, done) + done == offered && thread)
        wake_sleepers(team);
}

static void *help(void *context)
{
    tg_team *team = context;
    int32_t thread = atomic_fetch_add(&team->started, 1) + 1;
    for (int64_t offered = 0;;) {
        wait_until(team, &team->offered, offered + 1);
        offered = atomic_load(&team->offered);
        if (offered == STOPPED)
            return NULL;
        run_tasks(team, offered, thread);
    }
}

void tg_team_start(tg_team *team, int32_t size)
{
    *team = (tg_team){1, .lock = PTHREAD_MUTEX_INITIALIZER, .change = PTHREAD_COND_INITIALIZER};
    while (team->size < size && !pthread_create(&team->helpers[team->size - 1], NULL, help, team))
        team->size++;
}

void tg_team_stop(tg_team *team)
{
    atomic_store(&team->offered, STOPPED);
    wake_sleepers(team);
    for (int32_t i = 0; i < team->size - 1; i++)
        pthread_join(team->helpers[i], NULL);
    pthread_cond_destroy(&team->change);
    pthread_mutex_destroy(&team->lock);
}

void tg_team_run(tg_team *team, tg_task *task, const void *context, int32_t count)
{
    if (team->size == 1 || count == 1) {
        for (int32_t i = 0; i < count; i++)
            task(context, i, 0);
        return;
    }
    team->task = task;
    team->context = context;
    team->first = atomic_load(&team->offered);
    int64_t offered = team->first + count;
    atomic_store(&team->offered, offered);
    wake_sleepers(team);
    run_tasks(team, offered, 0);
    wait_until(team, &team->finished, offered);
}
