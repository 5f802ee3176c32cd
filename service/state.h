/* What a service holds in memory, and how its handlers defer their work. */
#ifndef SERVICE_STATE_H
#define SERVICE_STATE_H

#include "service/requests/start_job.h"
#include "service/service.h"

enum {
    GAME_BUCKETS = 1024
};

struct service {
    service_options options;
    store *store;
    tg_stop *closing;
    int64_t computer_moves; /* asked for so far */

    hosted_game *games[GAME_BUCKETS]; /* those in memory, by id */
    int game_count;
    hosted_game *loading; /* those that jobs are replaying from the store */

    request *open_requests;
    task *parked; /* requests that try again at the next tick */
    double writes_paid_until[CLIENT_SLOTS];
    usage_table game_bytes, copied_bytes;

    /* The service's time passes only while its host runs and can write, so that a player pays for
     * neither a crash nor a full disk. It is constant through a round, and is the host's less the
     * origin. */
    tg_milliseconds now, origin;
    char trouble[200];    /* why the last commit failed, or "" */
    char read_error[200]; /* the last that the host was told of */
    bool has_failed_read; /* in the present task */

    /* Of this round. */
    hosted_game *changed_games;
    json_t *news; /* of studies and deleted games: {kind, state} by id */
    task *answered;
    bool must_store_time, must_take_back;
    bool needs_tick; /* a failure in the last round left something for a tick to do */
};

/* The task of every request. */
void run_request(service *s, task *t);

/* Ends a turn of a request. Unless it is deferred, its answer is sent at the end of the round. */
void end_turn(request *r);

/* Has a request run again from its start, when its client next has a turn. */
void retry_request(request *r);

/* The same at the next tick. */
void park_request(request *r);

/* As store_take_read_error(). The host is warned, and what the task writes is taken back. */
const char *take_read_error(service *s);

/* Has a state published at the end of the round, and takes the reference. */
void add_news(service *s, const char *kind, const char *id, json_t *state);

#endif
