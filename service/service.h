/* The service: games, studies and sets of problems, as the JSON API of docs/http.md. A host, such
 * as the web server, hands it requests and links in the three ports of service/ports.
 *
 * One thread owns a service, so it needs no locks. That thread works in rounds: it runs the tasks
 * that have come in, commits what they wrote, and only then answers and publishes. So nobody ever
 * sees what is not stored. A round is taken back if the store or an allocation fails in it. */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include "service/ports/publisher.h"
#include "service/ports/store.h"
#include "service/ports/workers.h"

/* Is given each record in an archive. It returns false to end the unpacking. */
typedef bool archive_visitor(void *context, const char *bytes, size_t size);

typedef struct service_options {
    store *store;
    workers *workers;
    publisher *publisher;

    tg_engine_options engine; /* those of the workers' engines */
    bool repeats;             /* the same moves get the same replies in every game */
    int review_workers;       /* the jobs that share one request for a review; 0 for one */
    double review_effort;     /* as in tg_review_options */
    int64_t max_games;
    int64_t max_storage; /* bytes in the store, past which it takes only ordinary games */
    double rate;         /* requests a second from one client */
    const char *url;     /* by which others reach the host; NULL if they cannot */
    int port;

    /* Fills up to 256 bytes from the system's source of secrets. */
    void (*random_bytes)(void *out, size_t size);

    /* Tells whoever runs the host of something that needs their attention. */
    void (*warn)(const char *line);

    /* Both are NULL in a host that takes no archives, and must be safe on any thread. unpack()
     * fails with TG_ERROR_LIMIT once the members come to more than `most` bytes. */
    bool (*is_archive)(const char *bytes, size_t size);
    tg_status (*unpack)(const char *bytes, size_t size, size_t most, archive_visitor *visit,
                        void *context, tg_error *err);
} service_options;

/* `now` is the time on a steady clock of the host's. Returns NULL without memory. */
service *service_new(const service_options *options, tg_milliseconds now);

/* No task may be left with the host. */
void service_free(service *s);

/* A round is: begin, any number of tasks and ticks, end. A task is a request that request_route()
 * has accepted, or one that the service has handed to workers_post() or workers_submit(). */
void service_begin_round(service *s, tg_milliseconds now);
void service_run(service *s, task *t);

/* Does what falls due by time alone: ends games on time, and lets idle ones leave memory. */
void service_tick(service *s);

/* Returns the answered requests, as a list of their tasks. They are the host's again. */
task *service_end_round(service *s);

/* How long after the last round the next tick is due, unless a task comes first; or INT64_MAX. */
tg_milliseconds service_idle_time(const service *s);

static inline tg_milliseconds earlier(tg_milliseconds a, tg_milliseconds b)
{
    return a < b ? a : b;
}

/* The requests that have had a turn and no answer yet, linked by `next_open`. The host raises the
 * stop of one whose client has gone. */
request *service_open_requests(const service *s);

/* Stops all jobs and refuses further requests. The host then runs rounds until no task is left. */
void service_close(service *s);

#endif
