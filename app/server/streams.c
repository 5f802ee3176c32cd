#include "server/streams.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUCKETS = 4096,
    BEAT_INTERVAL = 5000,
    BLOCK_SIZE = 1024
};

/* One game on one stream. */
typedef struct watch {
    struct watch *next_in_bucket, **link, *next_on_stream;
    stream *stream;
    char id[ID_SIZE];
    char *unsent; /* an event, or NULL */
} watch;

struct stream {
    stream *next, **link;
    streams *all;
    struct MHD_Connection *connection;
    watch *watches, *turn; /* the turn goes round, so that a busy game starves no other */
    char *sending;
    size_t sent;
    tg_milliseconds last_sent;
    bool is_asleep, owes_beat;
};

struct streams {
    pthread_mutex_t lock;
    stream *first;
    watch *buckets[BUCKETS];
    bool is_finished;
};

streams *streams_new(void)
{
    streams *all = allocate(1, sizeof *all);
    pthread_mutex_init(&all->lock, NULL);
    return all;
}

void streams_free(streams *all)
{
    pthread_mutex_destroy(&all->lock);
    free(all);
}

static void wake(stream *s)
{
    if (s->is_asleep)
        MHD_resume_connection(s->connection);
    s->is_asleep = false;
}

void streams_finish(streams *all)
{
    pthread_mutex_lock(&all->lock);
    all->is_finished = true;
    for (stream *s = all->first; s; s = s->next)
        wake(s);
    pthread_mutex_unlock(&all->lock);
}

static char *event_of(const char *state)
{
    return text_of("event: game\ndata: %s\n\n", state);
}

void streams_publish(streams *all, const char *id, const char *state)
{
    pthread_mutex_lock(&all->lock);
    for (watch *w = all->buckets[hash_of(id) % BUCKETS]; w; w = w->next_in_bucket)
        if (strcmp(w->id, id) == 0) {
            free(w->unsent);
            w->unsent = event_of(state);
            wake(w->stream);
        }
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

void streams_beat(streams *all)
{
    tg_milliseconds due = steady_now() - BEAT_INTERVAL;
    pthread_mutex_lock(&all->lock);
    for (stream *s = all->first; s; s = s->next)
        if (s->last_sent <= due) {
            s->owes_beat = true;
            wake(s);
        }
    pthread_mutex_unlock(&all->lock);
}

stream *stream_open(streams *all, struct MHD_Connection *connection)
{
    stream *s = allocate(1, sizeof *s);
    pthread_mutex_lock(&all->lock);
    *s = (stream){all->first, &all->first, all, connection, .sending = text_of("retry: 1000\n\n")};
    if (s->next)
        s->next->link = &s->next;
    all->first = s;
    pthread_mutex_unlock(&all->lock);
    return s;
}

void stream_add(stream *s, const char *id, const char *state)
{
    watch *w = allocate(1, sizeof *w), **bucket = &s->all->buckets[hash_of(id) % BUCKETS];
    pthread_mutex_lock(&s->all->lock);
    *w = (watch){*bucket, bucket, s->watches, s, .unsent = event_of(state)};
    snprintf(w->id, sizeof w->id, "%s", id);
    if (*bucket)
        (*bucket)->link = &w->next_in_bucket;
    *bucket = s->watches = w;
    pthread_mutex_unlock(&s->all->lock);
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
        free(w->unsent);
        free(w);
    }
    *s->link = s->next;
    if (s->next)
        s->next->link = s->link;
    pthread_mutex_unlock(&s->all->lock);
    free(s->sending);
    free(s);
}

static char *next_event(stream *s)
{
    for (const watch *w = s->watches; w; w = w->next_on_stream) {
        s->turn = s->turn && s->turn->next_on_stream ? s->turn->next_on_stream : s->watches;
        char *event = s->turn->unsent;
        s->turn->unsent = NULL;
        if (event)
            return event;
    }
    return s->owes_beat ? text_of("event: beat\ndata: {}\n\n") : NULL;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room)
{
    (void)position;
    stream *s = context;
    ssize_t size = 0;
    pthread_mutex_lock(&s->all->lock);
    if (s->sending || (s->sending = next_event(s))) {
        size = (ssize_t)strnlen(s->sending + s->sent, room);
        memcpy(out, s->sending + s->sent, (size_t)size);
        s->sent += (size_t)size;
        s->last_sent = steady_now();
        s->owes_beat = false;
        if (!s->sending[s->sent]) {
            free(s->sending);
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
