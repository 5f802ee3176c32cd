#include "server/streams.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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
typedef struct watch {
    struct watch *next_in_bucket, **link, *next_on_stream;
    stream *stream;
    char id[ID_SIZE];
    message *unsent; /* or NULL */
} watch;

struct stream {
    stream *next, **link;
    streams *all;
    struct MHD_Connection *connection;
    client_id client;
    watch *watches, *turn; /* the turn goes round, so that a busy game starves no other */
    int unsent_count;
    message *sending;
    size_t sent, first_size;
    tg_milliseconds last_sent;
    bool is_asleep, has_paid; /* for its next event */
};

struct streams {
    pthread_mutex_t lock;
    stream *first, **end; /* those that were woken longest ago come first */
    int count;
    watch *buckets[BUCKETS];
    double event_cost, paid_until[CLIENT_SLOTS]; /* in milliseconds */
    bool is_finished;
};

streams *streams_new(double rate)
{
    streams *all = allocate(1, sizeof *all);
    pthread_mutex_init(&all->lock, NULL);
    all->end = &all->first;
    all->event_cost = 1000 / rate;
    return all;
}

void streams_free(streams *all)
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

static void enlist(stream *s)
{
    s->next = NULL;
    s->link = s->all->end;
    *s->link = s;
    s->all->end = &s->next;
    s->all->count++;
}

static void unlist(stream *s)
{
    *s->link = s->next;
    *(s->next ? &s->next->link : &s->all->end) = s->link;
    s->all->count--;
}

/* Pays for the stream's next event, if its client can afford that now. */
static bool pay(stream *s, tg_milliseconds now)
{
    s->has_paid = s->has_paid ||
                  pay_rate(&s->all->paid_until[slot_of(s->client)], now, s->all->event_cost, BURST);
    return s->has_paid || s->all->is_finished;
}

static bool has_news(const stream *s, tg_milliseconds now)
{
    return s->unsent_count || now - s->last_sent >= BEAT_INTERVAL;
}

static void wake(stream *s, tg_milliseconds now)
{
    if (!s->is_asleep || !(has_news(s, now) || s->all->is_finished) || !pay(s, now))
        return;
    MHD_resume_connection(s->connection);
    s->is_asleep = false;
    unlist(s);
    enlist(s);
}

void streams_tick(streams *all)
{
    tg_milliseconds now = steady_now();
    pthread_mutex_lock(&all->lock);
    stream *s = all->first;
    for (int left = all->count; left > 0; left--) {
        stream *next = s->next;
        wake(s, now);
        s = next;
    }
    pthread_mutex_unlock(&all->lock);
}

void streams_finish(streams *all)
{
    pthread_mutex_lock(&all->lock);
    all->is_finished = true;
    pthread_mutex_unlock(&all->lock);
    streams_tick(all);
}

void streams_publish(streams *all, const char *kind, const char *id, const char *state)
{
    message *m = event_of(kind, state);
    tg_milliseconds now = steady_now();
    pthread_mutex_lock(&all->lock);
    for (watch *w = all->buckets[hash_of(id) % BUCKETS]; w; w = w->next_in_bucket)
        if (strcmp(w->id, id) == 0) {
            w->stream->unsent_count += !w->unsent;
            release(w->unsent);
            w->unsent = m;
            m->owners++;
            wake(w->stream, now);
        }
    release(m);
    pthread_mutex_unlock(&all->lock);
}

bool streams_watch(streams *all, const char *id)
{
    pthread_mutex_lock(&all->lock);
    const watch *w = all->buckets[hash_of(id) % BUCKETS];
    while (w && strcmp(w->id, id) != 0)
        w = w->next_in_bucket;
    bool is_found = w;
    pthread_mutex_unlock(&all->lock);
    return is_found;
}

stream *stream_open(streams *all, struct MHD_Connection *connection, client_id client)
{
    stream *s = allocate(1, sizeof *s);
    *s = (stream){.all = all,
                  .connection = connection,
                  .client = client,
                  .sending = message_of(text_of("retry: 1000\n\n"))};
    pthread_mutex_lock(&all->lock);
    enlist(s);
    pthread_mutex_unlock(&all->lock);
    return s;
}

void stream_add(stream *s, const char *kind, const char *id, const char *state)
{
    for (const watch *w = s->watches; w; w = w->next_on_stream)
        if (strcmp(w->id, id) == 0)
            return;
    watch *w = allocate(1, sizeof *w), **bucket = &s->all->buckets[hash_of(id) % BUCKETS];
    pthread_mutex_lock(&s->all->lock);
    *w = (watch){*bucket, bucket, s->watches, s, .unsent = event_of(kind, state)};
    snprintf(w->id, sizeof w->id, "%s", id);
    if (*bucket)
        (*bucket)->link = &w->next_in_bucket;
    *bucket = s->watches = w;
    s->unsent_count++;
    s->first_size += w->unsent->size;
    pthread_mutex_unlock(&s->all->lock);
}

size_t stream_size(const stream *s)
{
    return s->first_size;
}

void stream_close(stream *s)
{
    if (!s)
        return;
    pthread_mutex_lock(&s->all->lock);
    for (watch *w; (w = s->watches);) {
        s->watches = w->next_on_stream;
        *w->link = w->next_in_bucket;
        if (w->next_in_bucket)
            w->next_in_bucket->link = w->link;
        release(w->unsent);
        free(w);
    }
    unlist(s);
    release(s->sending);
    pthread_mutex_unlock(&s->all->lock);
    free(s);
}

static message *next_event(stream *s, tg_milliseconds now)
{
    if (!has_news(s, now) || !pay(s, now))
        return NULL;
    s->has_paid = false;
    if (!s->unsent_count)
        return event_of("beat", "{}");
    do
        s->turn = s->turn && s->turn->next_on_stream ? s->turn->next_on_stream : s->watches;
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
    stream *s = context;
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
    } else if (!s->is_asleep) {
        s->is_asleep = true;
        MHD_suspend_connection(s->connection);
    }
    pthread_mutex_unlock(&s->all->lock);
    return size;
}

static void release_stream(void *context)
{
    stream_close(context);
}

struct MHD_Response *stream_response(stream *s)
{
    return present(MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_stream, s,
                                                     release_stream));
}
