/* How work passes between threads. */
#ifndef APP_SERVER_QUEUE_H
#define APP_SERVER_QUEUE_H

#include <pthread.h>

#include "common/report.h"

typedef struct club club;
typedef struct task task;

/* The first member of whatever is queued. */
struct task {
    task *next;
    void (*run)(club *c, task *self); /* on the keeper's thread */
};

typedef struct queue {
    pthread_mutex_t lock;
    pthread_cond_t has_news;
    task *first, **end;
    int count;
    bool is_closed;
} queue;

void queue_begin(queue *q);
void queue_end(queue *q);

/* Adds a task, unless the queue is closed or holds `most` already. */
bool queue_offer(queue *q, task *t, int most);

/* Adds it regardless. */
void queue_put(queue *q, task *t);

/* Takes the first task, or returns NULL if none comes in time or the queue is closed and empty. */
task *queue_take(queue *q, tg_milliseconds patience);

void queue_close(queue *q);
bool queue_is_closed(queue *q);
int queue_length(queue *q);

#endif
