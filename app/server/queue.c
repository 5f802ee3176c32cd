#include "server/queue.h"

#include <time.h>

void queue_begin(queue *q)
{
    *q = (queue){.end = &q->first};
    pthread_mutex_init(&q->lock, NULL);
    pthread_cond_init(&q->has_news, NULL);
}

void queue_end(queue *q)
{
    pthread_mutex_destroy(&q->lock);
    pthread_cond_destroy(&q->has_news);
}

static void append(queue *q, task *t)
{
    t->next = NULL;
    *q->end = t;
    q->end = &t->next;
    q->count++;
    pthread_cond_signal(&q->has_news);
}

bool queue_offer(queue *q, task *t, int most)
{
    pthread_mutex_lock(&q->lock);
    bool has_room = !q->is_closed && q->count < most;
    if (has_room)
        append(q, t);
    pthread_mutex_unlock(&q->lock);
    return has_room;
}

void queue_put(queue *q, task *t)
{
    pthread_mutex_lock(&q->lock);
    append(q, t);
    pthread_mutex_unlock(&q->lock);
}

static struct timespec time_after(tg_milliseconds span)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t nanoseconds = now.tv_nsec + span * 1000000;
    return (struct timespec){now.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
}

task *queue_take(queue *q, tg_milliseconds patience)
{
    struct timespec limit = time_after(patience);
    pthread_mutex_lock(&q->lock);
    for (bool is_late = patience <= 0; !q->first && !q->is_closed && !is_late;)
        is_late = pthread_cond_timedwait(&q->has_news, &q->lock, &limit) != 0;
    task *t = q->first;
    if (t) {
        q->first = t->next;
        q->end = --q->count ? q->end : &q->first;
    }
    pthread_mutex_unlock(&q->lock);
    return t;
}

void queue_close(queue *q)
{
    pthread_mutex_lock(&q->lock);
    q->is_closed = true;
    pthread_cond_broadcast(&q->has_news);
    pthread_mutex_unlock(&q->lock);
}

bool queue_is_closed(queue *q)
{
    pthread_mutex_lock(&q->lock);
    bool is_closed = q->is_closed;
    pthread_mutex_unlock(&q->lock);
    return is_closed;
}

int queue_length(queue *q)
{
    pthread_mutex_lock(&q->lock);
    int count = q->count;
    pthread_mutex_unlock(&q->lock);
    return count;
}
