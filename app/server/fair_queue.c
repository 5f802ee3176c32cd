#include "server/fair_queue.h"

#include <stdlib.h>
#include <time.h>

#include "base/allocation.h"

/* It exists while it has a task waiting or running. */
struct flow {
    flow *next;
    client_id client;
    bool is_urgent;
    task_list tasks;
    int waiting, running;
    int64_t spent; /* on the scale of the virtual time */
};

void queue_init(fair_queue *q, int width, void (*wake)(void))
{
    *q = (fair_queue){.width = width, .wake = wake};
    pthread_mutex_init(&q->lock, NULL);
    pthread_cond_init(&q->has_changed, NULL);
}

void queue_destroy(fair_queue *q)
{
    pthread_mutex_destroy(&q->lock);
    pthread_cond_destroy(&q->has_changed);
}

static flow **link_to(fair_queue *q, client_id client, bool is_urgent)
{
    flow **link = &q->flows;
    while (*link && ((*link)->client != client || (*link)->is_urgent != is_urgent))
        link = &(*link)->next;
    return link;
}

static void append(fair_queue *q, task *t)
{
    flow **link = link_to(q, t->client, t->is_urgent), *f = *link;
    if (!f) { /* it starts level with the others, with no credit for having been idle */
        *link = f = allocate(1, sizeof *f);
        *f = (flow){NULL, t->client, t->is_urgent, .spent = q->virtual_time};
        q->flow_count++;
    }
    task_list_append(&f->tasks, t);
    f->waiting++;
    q->waiting++;
    pthread_cond_signal(&q->has_changed);
    if (q->must_wake)
        q->wake();
    q->must_wake = false;
}

bool queue_has_room(fair_queue *q, client_id client, bool is_urgent, int most)
{
    pthread_mutex_lock(&q->lock);
    const flow *f = *link_to(q, client, is_urgent);
    bool has_room = is_within_share(f ? f->waiting : 0, q->waiting, most);
    pthread_mutex_unlock(&q->lock);
    return has_room;
}

bool queue_offer(fair_queue *q, task *t)
{
    pthread_mutex_lock(&q->lock);
    bool is_open = !q->is_closed;
    if (is_open)
        append(q, t);
    pthread_mutex_unlock(&q->lock);
    return is_open;
}

void queue_put(fair_queue *q, task *t)
{
    pthread_mutex_lock(&q->lock);
    append(q, t);
    pthread_mutex_unlock(&q->lock);
}

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* A running task has not been charged yet, so fewer running counts before less spent. */
static flow *next_flow(const fair_queue *q)
{
    flow *best = NULL;
    for (flow *f = q->flows; f; f = f->next)
        if (f->tasks.first && (!best || f->running < best->running ||
                               (f->running == best->running && f->spent < best->spent)))
            best = f;
    return best && (!best->running || q->running < q->width || q->is_closed) ? best : NULL;
}

queue_turn queue_take(fair_queue *q, bool waits)
{
    pthread_mutex_lock(&q->lock);
    flow *f;
    while (!(f = next_flow(q)) && waits && !q->is_closed)
        pthread_cond_wait(&q->has_changed, &q->lock);
    q->must_wake = !f && q->wake;
    queue_turn taken = {f ? task_list_take(&f->tasks) : NULL, f, microseconds()};
    if (f) {
        f->waiting--;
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

void queue_end_turn(fair_queue *q, queue_turn ended)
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
        pthread_cond_signal(&q->has_changed);
    pthread_mutex_unlock(&q->lock);
}

void queue_close(fair_queue *q)
{
    pthread_mutex_lock(&q->lock);
    q->is_closed = true;
    pthread_cond_broadcast(&q->has_changed);
    pthread_mutex_unlock(&q->lock);
}
