/* Threads that share the tasks of one short step after another, for the length of a network's run.
 */
#ifndef TG_NETWORK_TEAM_H
#define TG_NETWORK_TEAM_H

#include <pthread.h>
#include <stdatomic.h>

#include <tengen/network.h>

/* `thread` is 0 for the caller's own, and under the team's size. */
typedef void tg_task(const void *context, int32_t index, int32_t thread);

typedef struct tg_team {
    int32_t size;
    pthread_t helpers[TG_MAX_SPLIT - 1];
    /* The step. It changes only while no task is claimed and unfinished. */
    tg_task *task;
    const void *context;
    int64_t first;
    /* Tasks are numbered on from step to step, so a thread that is late cannot claim an old one. */
    _Atomic int64_t offered, claimed, finished;
    atomic_int started, sleepers;
    pthread_mutex_t lock;
    pthread_cond_t change;
} tg_team;

/* The size counts the caller. If the system has fewer threads to give, the team is smaller. */
void tg_team_start(tg_team *team, int32_t size);
void tg_team_stop(tg_team *team);

/* Runs a task for each index under `count`, in any order, and returns when all are finished. */
void tg_team_run(tg_team *team, tg_task *task, const void *context, int32_t count);

#endif
