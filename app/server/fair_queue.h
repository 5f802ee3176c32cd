/* How tasks pass between threads. Each client's tasks keep their order, and the next task is from
 * the client that has had the least of the threads' time. */
#ifndef APP_SERVER_FAIR_QUEUE_H
#define APP_SERVER_FAIR_QUEUE_H

#include <pthread.h>

#include "service/requests/task.h"

/* The tasks of one client and one urgency. */
typedef struct flow flow;

typedef struct fair_queue {
    pthread_mutex_t lock;
    pthread_cond_t has_changed;
    void (*wake)(void);
    flow *flows;
    int flow_count, waiting, running, width;
    int64_t virtual_time; /* the microseconds that each flow has been due so far */
    bool is_closed, must_wake;
} fair_queue;

/* A task that has been taken, and is being timed. */
typedef struct queue_turn {
    task *task;
    flow *flow;
    int64_t began;
} queue_turn;

/* While `width` tasks are running, only a flow with none running is served. Unless it is NULL,
 * `wake` is called for the first task that comes after queue_take() has found none. */
void queue_init(fair_queue *q, int width, void (*wake)(void));
void queue_destroy(fair_queue *q);

/* Whether a flow is within its share of `most` waiting tasks. */
bool queue_has_room(fair_queue *q, client_id client, bool is_urgent, int most);

/* The first adds a task unless the queue is closed; the second regardless. */
bool queue_offer(fair_queue *q, task *t);
void queue_put(fair_queue *q, task *t);

/* The turn has no task if there is none; or if it waits, once the queue is closed and empty. */
queue_turn queue_take(fair_queue *q, bool waits);

/* Charges the flow for the time of a turn that had a task, which may have been freed. */
void queue_end_turn(fair_queue *q, queue_turn ended);

void queue_close(fair_queue *q);

#endif
