/* How work passes between threads: a fair queue. Each client's tasks keep their order, and the next
 * task is from the client that has had the least of the threads' time. */
#ifndef APP_SERVER_QUEUE_H
#define APP_SERVER_QUEUE_H

#include <pthread.h>

#include "server/client.h"

typedef struct club club;
typedef struct task task;

/* The first member of whatever is queued. */
struct task {
    task *next;
    void (*run)(club *c, task *self); /* on the keeper's thread */
    client_id client;
    bool is_urgent; /* a game waits for it, so it does not queue behind its client's other work */
};

/* The tasks of one client and one urgency. */
typedef struct flow flow;

typedef struct queue {
    pthread_mutex_t lock;
    pthread_cond_t has_news;
    flow *flows;
    int flow_count, waiting, running, width;
    int64_t virtual_time; /* the microseconds that each flow has been due so far */
    bool is_closed;
} queue;

/* A task that has been taken, and is being timed. */
typedef struct turn {
    task *task;
    flow *flow;
    int64_t began;
} turn;

/* While `width` tasks are running, only a flow with none running is served. */
void queue_begin(queue *q, int width);
void queue_end(queue *q);

/* Whether the queue is open, and a task's flow is within its share of `most` waiting tasks. */
bool queue_has_room(queue *q, const task *t, int most);

/* Adds a task if it has room. */
bool queue_offer(queue *q, task *t, int most);

/* Adds it regardless. */
void queue_put(queue *q, task *t);

/* The turn has no task if none comes in time, or the queue is closed and empty. */
turn queue_take(queue *q, tg_milliseconds patience);

/* Charges the flow for the time of a turn that had a task, which may have been freed. */
void queue_end_turn(queue *q, turn ended);

void queue_close(queue *q);
bool queue_is_closed(queue *q);

#endif
