/* The rounds of service.h: running tasks, committing, publishing, and what falls due by time. */
#include <stdio.h>
#include <string.h>

#include "service/games/games.h"

enum {
    /* While a clock runs. So a crash gives the player to move at most this much back. */
    TIME_STORED_EVERY = 1000
};

/* Goes on from the time of the last commit. An event's time is never 0. */
static void rewind_time(service *s)
{
    s->origin += s->now - store_time(s->store) - 1;
    s->now = store_time(s->store) + 1;
}

service *service_new(const service_options *options, tg_milliseconds now)
{
    service *s = memory_new(1, sizeof *s);
    if (s) {
        s->options = *options;
        s->store = options->store;
        s->now = now;
        rewind_time(s);
        s->news = json_made(json_object());
        fails(tg_stop_new(&s->closing, NULL));
    }
    if (!take_out_of_memory())
        return s;
    service_free(s);
    return NULL;
}

void service_free(service *s)
{
    if (!s)
        return;
    for (hosted_game *g = next_cached_game(s, NULL), *next; g; g = next) {
        next = next_cached_game(s, g);
        cache_remove(s, g);
    }
    json_decref(s->news);
    tg_stop_free(s->closing);
    memory_free(s);
}

void service_begin_round(service *s, tg_milliseconds now)
{
    s->now = now - s->origin;
}

const char *take_read_error(service *s)
{
    const char *error = store_take_read_error(s->store);
    char line[TG_MESSAGE_SIZE];
    if (error && strcmp(error, s->read_error) != 0) {
        snprintf(s->read_error, sizeof s->read_error, "%s", error);
        snprintf(line, sizeof line, "the database cannot be read: %s", error);
        s->options.warn(line);
    }
    s->has_failed_read |= error != NULL;
    return error;
}

/* A write may rest on a row that only seemed to be missing. */
void service_run(service *s, task *t)
{
    int64_t writes = store_write_count(s->store);
    s->has_failed_read = false;
    t->run(s, t);
    take_read_error(s);
    s->must_take_back |=
        take_out_of_memory() || (s->has_failed_read && store_write_count(s->store) != writes);
}

request *service_open_requests(const service *s)
{
    return s->open_requests;
}

void add_news(service *s, const char *kind, const char *id, json_t *state)
{
    json_put(s->news, id, json_pack("{ss so}", "kind", kind, "state", json_encoded(state)));
}

static void retry_parked(service *s)
{
    for (task *t; (t = s->parked);) {
        s->parked = t->next;
        retry_request((request *)t);
    }
}

void service_tick(service *s)
{
    bool has_running_clock = false;
    retry_parked(s);
    for (hosted_game *g = next_cached_game(s, NULL), *next; g; g = next) {
        next = next_cached_game(s, g);
        if (g->is_deleted)
            continue;
        if (g->alarm && g->alarm <= s->now)
            check_clock(s, g);
        if (!g->has_changed) /* or else once its change is stored */
            update_search(s, g);
        has_running_clock |= g->alarm != 0;
        cache_remove_if_idle(s, g);
    }
    s->must_store_time =
        (*s->trouble || has_running_clock) && s->now - store_time(s->store) >= TIME_STORED_EVERY;
    s->must_take_back |= take_out_of_memory();
}

tg_milliseconds service_idle_time(const service *s)
{
    tg_milliseconds next_store = store_time(s->store) + TIME_STORED_EVERY;
    tg_milliseconds due = s->parked || s->needs_tick ? s->now
                          : *s->trouble              ? next_store
                                                     : INT64_MAX;
    for (const hosted_game *g = NULL; (g = next_cached_game(s, g));) {
        due = earlier(due, lacks_search(s, g) ? s->now : cache_expiry(s, g));
        if (g->alarm)
            due = earlier(due, earlier(g->alarm, next_store));
    }
    return due == INT64_MAX ? due : due > s->now ? due - s->now : 0;
}

/* A change that takes several turns may have had some of them in earlier rounds. */
static bool is_partway(const request *r)
{
    return r->done && strcmp(r->route->method, "POST") == 0;
}

/* With no problem of the commit's, the request that caused it has its reason already. */
static void refuse_as_taken_back(request *r, const char *problem)
{
    if (problem)
        refuse(&r->io, STATUS_NOT_STORED, "storage", "%s, so %s", problem,
               is_partway(r) ? "not all of this was done" : "nothing was changed");
    else if (r->io.status < STATUS_DAMAGED)
        refuse_as_busy(&r->io);
}

/* What the round did to its games never reached the store, so they are read back from there. */
static void take_back_round(service *s, const char *problem)
{
    for (task *t = s->answered; t; t = t->next)
        refuse_as_taken_back((request *)t, problem);
    for (request *r = s->open_requests; r; r = r->next_open)
        if (is_partway(r))
            refuse_as_taken_back(r, problem);
    json_object_clear(s->news);
    hosted_game *changed = s->changed_games;
    s->changed_games = NULL;
    for (hosted_game *g; (g = changed);) {
        changed = g->next_changed;
        if ((g = reload_game(s, g)))
            mark_changed(s, g);
        /* After a failure it is loaded when it is next needed. */
        take_out_of_memory();
        store_take_read_error(s->store);
    }
}

static void set_trouble(service *s, const char *problem)
{
    char line[TG_MESSAGE_SIZE];
    if (strcmp(s->trouble, problem) == 0)
        return;
    snprintf(s->trouble, sizeof s->trouble, "%s", problem);
    snprintf(line, sizeof line, "%s: no game can go on, and the clocks stand still", problem);
    s->options.warn(*problem ? line : "the disk can be written again");
    for (hosted_game *g = NULL; (g = next_cached_game(s, g));)
        mark_changed(s, g);
}

static void commit(service *s)
{
    const char *problem = store_commit(s->store, s->now);
    if (problem) {
        rewind_time(s);
        take_back_round(s, problem);
    }
    set_trouble(s, problem ? problem : "");
}

/* Without memory the game stays marked as changed, for the next round. */
static void publish_game(service *s, hosted_game *g)
{
    char *state = encode_json(json_game(s, g));
    set_alarm(s, g);
    update_search(s, g);
    if (take_out_of_memory()) {
        mark_changed(s, g);
        s->needs_tick = true;
    } else {
        publisher_publish(s->options.publisher, "game", g->id, state);
    }
    tg_free(state);
}

static void publish_changes(service *s)
{
    const char *id;
    json_t *news;
    json_object_foreach (s->news, id, news)
        publisher_publish(s->options.publisher, text_at(news, "kind"), id, text_at(news, "state"));
    json_object_clear(s->news);
    hosted_game *changed = s->changed_games;
    s->changed_games = NULL;
    for (hosted_game *g; (g = changed);) {
        changed = g->next_changed;
        g->has_changed = false;
        if (g->is_deleted)
            cache_remove(s, g);
        else
            publish_game(s, g);
    }
}

task *service_end_round(service *s)
{
    s->needs_tick = s->must_take_back;
    if (s->must_take_back) {
        store_roll_back(s->store);
        take_back_round(s, NULL);
    } else if (s->must_store_time || store_write_count(s->store)) {
        commit(s);
    }
    publish_changes(s);
    task *answered = s->answered;
    s->answered = NULL;
    s->must_store_time = s->must_take_back = false;
    return answered;
}

void service_close(service *s)
{
    tg_stop_raise(s->closing);
    for (request *r = s->open_requests; r; r = r->next_open)
        tg_stop_raise(r->stop);
    for (hosted_game *g = NULL; (g = next_cached_game(s, g));)
        cancel_search(g);
    retry_parked(s);
    s->must_store_time = true;
}
