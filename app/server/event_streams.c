#include "server/event_streams.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "platform/system.h"

enum {
    BUCKETS = 4096,
    BEAT_INTERVAL = 5000,
    BLOCK_SIZE = 4096, /* and a longer event counts as several */
    BURST = 110        /* milliseconds' worth of events that may go at once */
};

/* An event's text, which all who wait for it share. */
typedef struct message {
    int owners;
    size_t size;
    char *text;
} message;

/* One game or study on one stream. */
typedef struct subscription {
    struct subscription *next_in_bucket, **link, *next_on_stream;
    event_stream *stream;
    char id[ID_SIZE];
    message *unsent; /* or NULL */
} subscription;

struct event_stream {
    event_stream *next, **link;
    publisher *all;
    struct MHD_Connection *connection;
    client_id client;
    subscription *subscriptions,
        *turn; /* the turn goes round, so that a busy game starves no other */
    int unsent_count;
    message *sending;
    size_t sent, first_size;
    tg_milliseconds last_sent;
    bool is_suspended, has_paid; /* for its next event */
};

struct publisher {
    pthread_mutex_t lock;
    event_stream *first, **end; /* those that were resumed longest ago come first */
    int count;
    subscription *buckets[BUCKETS];
    double event_cost, paid_until[CLIENT_SLOTS]; /* in milliseconds */
    bool is_finished;
};

publisher *streams_new(double rate)
{
    publisher *all = allocate(1, sizeof *all);
    pthread_mutex_init(&all->lock, NULL);
    all->end = &all->first;
    all->event_cost = 1000 / rate;
    return all;
}

void streams_free(publisher *all)
{
    pthread_mutex_destroy(&all->lock);
    free(all);
}

/* Takes the text over. */
static message *message_of(char *text)
{
    message *m = allocate(1, sizeof *m);
    *m = (message){1, strlen(text), text};
    return m;
}

static message *event_of(const char *kind, const char *state)
{
    return message_of(text_of("event: %s\ndata: %s\n\n", kind, state));
}

static void release(message *m)
{
    if (!m || --m->owners)
        return;
    free(m->text);
    free(m);
}

static void append_stream(event_stream *s)
{
    s->next = NULL;
    s->link = s->all->end;
    *s->link = s;
    s->all->end = &s->next;
    s->all->count++;
}

static void unlink_stream(event_stream *s)
{
    *s->link = s->next;
    *(s->next ? &s->next->link : &s->all->end) = s->link;
    s->all->count--;
}

/* Pays for the stream's next event, if its client can afford that now. */
static bool pay(event_stream *s, tg_milliseconds now)
{
    s->has_paid = s->has_paid ||
                  pay_rate(&s->all->paid_until[slot_of(s->client)], now, s->all->event_cost, BURST);
    return s->has_paid || s->all->is_finished;
}

static bool has_event(const event_stream *s, tg_milliseconds now)
{
    return s->unsent_count || now - s->last_sent >= BEAT_INTERVAL;
}

static void resume(event_stream *s, tg_milliseconds now)
{
    if (!s->is_suspended || !(has_event(s, now) || s->all->is_finished) || !pay(s, now))
        return;
    MHD_resume_connection(s->connection);
    s->is_suspended = false;
    unlink_stream(s);
    append_stream(s);
}

tg_milliseconds streams_tick(publisher *all)
{
    tg_milliseconds now = steady_now(), idle = INT64_MAX;
    pthread_mutex_lock(&all->lock);
    event_stream *s = all->first;
    for (int i = all->count; i > 0; i--) {
        event_stream *next = s->next;
        resume(s, now);
        tg_milliseconds left = has_event(s, now) ? 0 : s->last_sent + BEAT_INTERVAL - now;
        idle = left < idle ? left : idle;
        s = next;
    }
    pthread_mutex_unlock(&all->lock);
    return idle;
}

void streams_finish(publisher *all)
{
    pthread_mutex_lock(&all->lock);
    all->is_finished = true;
    pthread_mutex_unlock(&all->lock);
    streams_tick(all);
}

void publisher_publish(publisher *all, const char *kind, const char *id, const char *state)
{
    message *m = event_of(kind, state);
    tg_milliseconds now = steady_now();
    pthread_mutex_lock(&all->lock);
    for (subscription *w = all->buckets[hash_of(id) % BUCKETS]; w; w = w->next_in_bucket)
        if (strcmp(w->id, id) == 0) {
            w->stream->unsent_count += !w->unsent;
            release(w->unsent);
            w->unsent = m;
            m->owners++;
            resume(w->stream, now);
        }
    release(m);
    pthread_mutex_unlock(&all->lock);
}

bool publisher_has_subscribers(publisher *all, const char *id)
{
    pthread_mutex_lock(&all->lock);
    const subscription *w = all->buckets[hash_of(id) % BUCKETS];
    while (w && strcmp(w->id, id) != 0)
        w = w->next_in_bucket;
    bool is_found = w;
    pthread_mutex_unlock(&all->lock);
    return is_found;
}

event_stream *stream_of(publisher *all, http_request *r)
{
    if (r->stream)
        return r->stream;
    event_stream *s = r->stream = allocate(1, sizeof *s);
    *s = (event_stream){.all = all,
                        .connection = r->connection,
                        .client = r->api.task.client,
                        .sending = message_of(text_of("retry: 1000\n\n"))};
    pthread_mutex_lock(&all->lock);
    append_stream(s);
    pthread_mutex_unlock(&all->lock);
    return s;
}

void publisher_subscribe(publisher *all, request *r, const char *kind, const char *id,
                         const char *state)
{
    event_stream *s = stream_of(all, (http_request *)r);
    for (const subscription *w = s->subscriptions; w; w = w->next_on_stream)
        if (strcmp(w->id, id) == 0)
            return;
    subscription *w = allocate(1, sizeof *w), **bucket = &s->all->buckets[hash_of(id) % BUCKETS];
    pthread_mutex_lock(&s->all->lock);
    *w = (subscription){*bucket, bucket, s->subscriptions, s, .unsent = event_of(kind, state)};
    snprintf(w->id, sizeof w->id, "%s", id);
    if (*bucket)
        (*bucket)->link = &w->next_in_bucket;
    *bucket = s->subscriptions = w;
    s->unsent_count++;
    s->first_size += w->unsent->size;
    pthread_mutex_unlock(&s->all->lock);
}

size_t stream_size(const event_stream *s)
{
    return s->first_size;
}

void stream_close(event_stream *s)
{
    if (!s)
        return;
    pthread_mutex_lock(&s->all->lock);
    for (subscription *w; (w = s->subscriptions);) {
        s->subscriptions = w->next_on_stream;
        *w->link = w->next_in_bucket;
        if (w->next_in_bucket)
            w->next_in_bucket->link = w->link;
        release(w->unsent);
        free(w);
    }
    unlink_stream(s);
    release(s->sending);
    pthread_mutex_unlock(&s->all->lock);
    free(s);
}

static message *next_event(event_stream *s, tg_milliseconds now)
{
    if (!has_event(s, now) || !pay(s, now))
        return NULL;
    s->has_paid = false;
    if (!s->unsent_count)
        return event_of("beat", "{}");
    do
        s->turn = s->turn && s->turn->next_on_stream ? s->turn->next_on_stream : s->subscriptions;
    while (!s->turn->unsent);
    message *m = s->turn->unsent;
    s->turn->unsent = NULL;
    s->unsent_count--;
    size_t further_blocks = m->size / BLOCK_SIZE;
    s->all->paid_until[slot_of(s->client)] += (double)further_blocks * s->all->event_cost;
    return m;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room)
{
    (void)position;
    event_stream *s = context;
    ssize_t size = 0;
    tg_milliseconds now = steady_now();
    pthread_mutex_lock(&s->all->lock);
    if (s->sending || (s->sending = next_event(s, now))) {
        size = (ssize_t)strnlen(s->sending->text + s->sent, room);
        memcpy(out, s->sending->text + s->sent, (size_t)size);
        s->sent += (size_t)size;
        s->last_sent = now;
        if (s->sent == s->sending->size) {
            release(s->sending);
            s->sending = NULL;
            s->sent = 0;
        }
    } else if (s->all->is_finished) {
        size = MHD_CONTENT_READER_END_OF_STREAM;
    } else if (!s->is_suspended) {
        s->is_suspended = true;
        MHD_suspend_connection(s->connection);
    }
    pthread_mutex_unlock(&s->all->lock);
    return size;
}

static void release_stream(void *context)
{
    stream_close(context);
}

struct MHD_Response *stream_response(event_stream *s)
{
    return present(MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_stream, s,
                                                     release_stream));
}
