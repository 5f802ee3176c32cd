#include "server/queue.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"

/* It exists while it has a task waiting or running. */
struct flow {
    flow *next;
    client_id client;
    bool is_urgent;
    task *first, **end;
    int waiting, running;
    int64_t spent; /* on the scale of the virtual time */
};

void queue_begin(queue *q, int width)
{
    *q = (queue){.width = width};
    pthread_mutex_init(&q->lock, NULL);
    pthread_cond_init(&q->has_news, NULL);
}

void queue_end(queue *q)
{
    pthread_mutex_destroy(&q->lock);
    pthread_cond_destroy(&q->has_news);
}

static flow **link_to(queue *q, client_id client, bool is_urgent)
{
    flow **link = &q->flows;
    while (*link && ((*link)->client != client || (*link)->is_urgent != is_urgent))
        link = &(*link)->next;
    return link;
}

static void append(queue *q, task *t)
{
    flow **link = link_to(q, t->client, t->is_urgent), *f = *link;
    if (!f) { /* it starts level with the others, with no credit for having been idle */
        *link = f = allocate(1, sizeof *f);
        *f = (flow){NULL, t->client, t->is_urgent, .end = &f->first, .spent = q->virtual_time};
        q->flow_count++;
    }
    t->next = NULL;
    *f->end = t;
    f->end = &t->next;
    f->waiting++;
    q->waiting++;
    pthread_cond_signal(&q->has_news);
}

static bool has_room(queue *q, const task *t, int most)
{
    const flow *f = *link_to(q, t->client, t->is_urgent);
    return !q->is_closed && is_within_share(f ? f->waiting : 0, q->waiting, most);
}

bool queue_has_room(queue *q, const task *t, int most)
{
    pthread_mutex_lock(&q->lock);
    bool has = has_room(q, t, most);
    pthread_mutex_unlock(&q->lock);
    return has;
}

bool queue_offer(queue *q, task *t, int most)
{
    pthread_mutex_lock(&q->lock);
    bool has = has_room(q, t, most);
    if (has)
        append(q, t);
    pthread_mutex_unlock(&q->lock);
    return has;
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

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* A running task has not been charged yet, so fewer running counts before less spent. */
static flow *next_flow(const queue *q)
{
    flow *best = NULL;
    for (flow *f = q->flows; f; f = f->next)
        if (f->first && (!best || f->running < best->running ||
                         (f->running == best->running && f->spent < best->spent)))
            best = f;
    return best && (!best->running || q->running < q->width || q->is_closed) ? best : NULL;
}

turn queue_take(queue *q, tg_milliseconds patience)
{
    struct timespec limit = time_after(patience);
    pthread_mutex_lock(&q->lock);
    flow *f;
    for (bool is_late = patience <= 0; !(f = next_flow(q)) && !q->is_closed && !is_late;)
        is_late = pthread_cond_timedwait(&q->has_news, &q->lock, &limit) != 0;
    turn taken = {f ? f->first : NULL, f, microseconds()};
    if (f) {
        f->first = f->first->next;
        f->end = --f->waiting ? f->end : &f->first;
        /* Nobody who waits has spent less, so a newcomer need not start any lower. */
        if (!f->running && f->spent > q->virtual_time)
            q->virtual_time = f->spent;
        f->running++;
        q->waiting--;
        q->running++;
    }
    pthread_mutex_unlock(&q->lock);
    return taken;
}

void queue_end_turn(queue *q, turn ended)
{
    int64_t cost = microseconds() - ended.began;
    flow *f = ended.flow;
    pthread_mutex_lock(&q->lock);
    f->spent += cost;
    q->virtual_time += (cost + q->flow_count - 1) / q->flow_count;
    q->running--;
    if (!--f->running && !f->waiting) {
        *link_to(q, f->client, f->is_urgent) = f->next;
        q->flow_count--;
        free(f);
    }
    if (q->waiting)
        pthread_cond_signal(&q->has_news);
    pthread_mutex_unlock(&q->lock);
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
