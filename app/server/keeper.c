#include "server/keeper.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "platform/signals.h"
#include "platform/system.h"
#include "server/routes.h"
#include "server/thinking.h"
#include "server/view.h"

enum {
    LONGEST_ROUND = 3, /* milliseconds, after which it takes no further task */
    MOST_CHORES = 512, /* waiting, in each lane that no flag is for */
    CHORE_THREADS = 2,
    EVENTS_A_REQUEST = 5, /* a client's streams send at so many times its rate of requests */
    LEAST_EVENT_RATE = 1000,
    TICK = 100,             /* between looks at the clocks */
    TIME_KEPT_EVERY = 1000, /* so a crash gives the player to move at most this much back */
    IDLE_LIFE = 60000,      /* of a room in memory that nobody watches */
    ROOMS_AT_EASE = 200,    /* with more than these, that life is short */
    SHORT_IDLE_LIFE = 2000,
    SURPLUS_LIFE = 200 /* of one past its client's share of the memory, watched or not */
};

static void read_time(club *c)
{
    c->now = steady_now() - c->origin;
}

static void rewind_time(club *c)
{
    c->origin = steady_now() - store_time(c->store) - 1; /* an event's time is never 0 */
    read_time(c);
}

void keeper_begin(club *c, const server_options *options)
{
    c->options = options;
    c->store = store_open(options->database);
    c->streams = streams_new(fmax(EVENTS_A_REQUEST * options->rate, LEAST_EVENT_RATE));
    c->changed_studies = json_object();
    c->deleted_games = json_object();
    c->writes_paid_until = allocate(CLIENT_SLOTS, sizeof *c->writes_paid_until);
    c->room_bytes = allocate(1, sizeof *c->room_bytes);
    c->copied_bytes = allocate(1, sizeof *c->copied_bytes);
    tg_error err;
    require(tg_stop_new(&c->closing, &err), &err);
    rewind_time(c);
    queue_begin(&c->inbox, 1);
    tg_engine_options few = options->engine, one = options->engine;
    few.threads = CHORE_THREADS;
    one.threads = 1;
    lane_open(&c->thinking, &c->inbox, options->engine, options->max_thinking);
    lane_open(&c->playing, &c->inbox, few, MOST_CHORES);
    lane_open(&c->studying, &c->inbox, options->engine, options->max_thinking);
    lane_open(&c->chores, &c->inbox, few, MOST_CHORES);
    lane_open(&c->reading, &c->inbox, one, MOST_CHORES);
}

static void each_lane(club *c, void (*act)(lane *))
{
    lane *lanes[] = {&c->thinking, &c->playing, &c->studying, &c->chores, &c->reading};
    for (int i = 0; i < COUNT_OF(lanes); i++)
        act(lanes[i]);
}

static void each_room(club *c, void (*act)(club *, room *))
{
    for (int i = 0; i < ROOM_BUCKETS; i++)
        for (room *r = c->rooms[i], *next; r; r = next) {
            next = r->next;
            act(c, r);
        }
}

static void publish_game(club *c, const char *id, json_t *view)
{
    char *state = text_of_json(view);
    streams_publish(c->streams, "game", id, state);
    free(state);
}

static void publish_changes(club *c)
{
    const char *id;
    json_t *value;
    json_object_foreach (c->changed_studies, id, value)
        streams_publish(c->streams, "study", id, json_string_value(value));
    json_object_clear(c->changed_studies);
    json_object_foreach (c->deleted_games, id, value)
        publish_game(c, id, view_of_gone(id));
    json_object_clear(c->deleted_games);
    for (room *r; (r = c->changed);) {
        c->changed = r->next_changed;
        r->has_changed = false;
        publish_game(c, r->id, r->is_deleted ? view_of_gone(r->id) : view_of_room(c, r));
        if (r->is_deleted) {
            club_drop(c, r);
        } else {
            club_set_alarm(c, r);
            thinking_prompt(c, r);
        }
    }
}

/* A change that takes several turns may have had some of them in earlier rounds. */
static bool is_partway(const call *asker)
{
    return asker->done && strcmp(asker->route->method, "POST") == 0;
}

static void refuse_as_unstored(call *asker, const char *problem)
{
    refuse(asker, MHD_HTTP_INSUFFICIENT_STORAGE, "storage", "%s, so %s", problem,
           is_partway(asker) ? "not all of this was done" : "nothing was changed");
}

/* What the round did to its rooms never reached the disk, so they are read back from there. */
static void take_back_round(club *c, const char *problem)
{
    for (task *t = c->answered; t; t = t->next)
        refuse_as_unstored((call *)t, problem);
    for (call *asker = c->open_calls; asker; asker = asker->next_open)
        if (is_partway(asker))
            refuse_as_unstored(asker, problem);
    rewind_time(c);
    json_object_clear(c->changed_studies);
    json_object_clear(c->deleted_games);
    room *changed = c->changed;
    c->changed = NULL;
    for (room *r; (r = changed);) {
        tg_error err;
        client_id client = r->client;
        stored_game *stored = store_read_game(c->store, r->id);
        changed = r->next_changed;
        club_drop(c, r);
        if (stored && (r = room_of_stored(stored, NULL, &err))) {
            r->client = client;
            club_add(c, r);
            club_touch(c, r);
        }
        stored_game_free(stored);
    }
}

static void commit(club *c)
{
    const char *problem = store_commit(c->store, c->now);
    if (problem)
        take_back_round(c, problem);
    if (strcmp(c->trouble, problem ? problem : "") == 0)
        return;
    complain("%s%s", problem ? problem : "the disk can be written again",
             problem ? ": no game can go on, and the clocks stand still" : "");
    snprintf(c->trouble, sizeof c->trouble, "%s", problem ? problem : "");
    each_room(c, club_touch);
}

static void end_round(club *c)
{
    if (database_has_writes(store_database(c->store)))
        commit(c);
    publish_changes(c);
    for (task *t; (t = c->answered);) {
        c->answered = t->next;
        MHD_resume_connection(((call *)t)->connection);
    }
}

/* Returns whether there was anything to do. */
static bool run_round(club *c, tg_milliseconds patience)
{
    turn taken = queue_take(&c->inbox, patience);
    bool has_work = taken.task;
    read_time(c);
    for (tg_milliseconds end = steady_now() + LONGEST_ROUND; taken.task;) {
        taken.task->run(c, taken.task);
        queue_end_turn(&c->inbox, taken);
        taken = steady_now() < end ? queue_take(&c->inbox, 0) : (turn){0};
    }
    end_round(c);
    return has_work;
}

/* A game that leaves memory loses nothing, but nobody hears of its clock until it is next used. */
static void look_after(club *c, room *r)
{
    tg_milliseconds life = r->is_surplus                   ? SURPLUS_LIFE
                           : c->room_count > ROOMS_AT_EASE ? SHORT_IDLE_LIFE
                                                           : IDLE_LIFE;
    if (r->alarm && r->alarm <= c->now)
        club_check_clock(c, r);
    thinking_prompt(c, r);
    if (c->now - r->used < life || r->has_changed || r->thought || r->has_hint_coming)
        return;
    if (!r->is_surplus && streams_watch(c->streams, r->id))
        r->used = c->now;
    else
        club_drop(c, r);
}

static bool has_running_clock(const club *c)
{
    for (int i = 0; i < ROOM_BUCKETS; i++)
        for (const room *r = c->rooms[i]; r; r = r->next)
            if (r->alarm)
                return true;
    return false;
}

/* libmicrohttpd does not look at a connection that sleeps. */
static bool has_hung_up(const call *asker)
{
    char next;
    ssize_t size = recv(asker->socket, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return size == 0 || (size < 0 && (errno == ECONNRESET || errno == ETIMEDOUT));
}

static void tick(club *c)
{
    read_time(c);
    for (call *asker = c->open_calls; asker; asker = asker->next_open)
        if (has_hung_up(asker))
            tg_stop_raise(asker->stop);
    club_retry_parked(c);
    each_room(c, look_after);
    if (c->now - store_time(c->store) >= TIME_KEPT_EVERY && (*c->trouble || has_running_clock(c)))
        commit(c);
    end_round(c);
    streams_tick(c->streams);
}

static void stop_thinking(club *c, room *r)
{
    (void)c;
    thinking_cancel(r);
}

void keeper_run(club *c)
{
    for (tg_milliseconds next_tick = 0; !stop_signal();) {
        if (steady_now() >= next_tick) {
            tick(c);
            next_tick = steady_now() + TICK;
        }
        run_round(c, next_tick - steady_now());
    }
    queue_close(&c->inbox);
    tg_stop_raise(c->closing);
    for (call *asker = c->open_calls; asker; asker = asker->next_open)
        tg_stop_raise(asker->stop);
    each_room(c, stop_thinking);
    each_lane(c, lane_close);
    club_retry_parked(c);
    while (run_round(c, 0))
        continue;
    store_commit(c->store, c->now);
    streams_finish(c->streams);
}

void keeper_end(club *c)
{
    each_room(c, club_drop);
    each_lane(c, lane_end);
    json_decref(c->changed_studies);
    json_decref(c->deleted_games);
    free(c->writes_paid_until);
    free(c->room_bytes);
    free(c->copied_bytes);
    tg_stop_free(c->closing);
    queue_end(&c->inbox);
    streams_free(c->streams);
    store_close(c->store);
}
