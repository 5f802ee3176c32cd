#include "server/club.h"

#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"
#include "server/thinking.h"

enum {
    EVENT_BYTES = 40 /* in the database, without its detail */
};

static room **link_to(club *c, const char *id)
{
    room **link = &c->rooms[hash_of(id) % ROOM_BUCKETS];
    while (*link && strcmp((*link)->id, id) != 0)
        link = &(*link)->next;
    return link;
}

room *club_peek(club *c, const char *id)
{
    room *r = *link_to(c, id);
    return r && !r->is_deleted ? r : NULL;
}

bool club_knows(club *c, const char *id)
{
    return *link_to(c, id);
}

static void charge_memory(club *c, room *r, size_t size)
{
    tally_add(c->room_bytes, r->loader, (int64_t)size - r->charged);
    r->charged = (int64_t)size;
}

void club_add(club *c, room *r)
{
    r->loader = r->client;
    r->is_surplus = !tally_has_room(c->room_bytes, r->loader, BYTES_OF_ROOMS);
    charge_memory(c, r, room_size(r));
    *link_to(c, r->id) = r;
    c->room_count++;
    r->used = c->now;
}

void club_drop(club *c, room *r)
{
    thinking_cancel(r);
    charge_memory(c, r, 0);
    *link_to(c, r->id) = r->next;
    c->room_count--;
    room_free(r);
}

void club_delete_game(club *c, const char *id)
{
    room *r = club_peek(c, id);
    store_delete_game(c->store, id);
    if (r) {
        r->is_deleted = true;
        club_touch(c, r);
    } else {
        json_put(c->deleted_games, id, json_true());
    }
}

void club_touch(club *c, room *r)
{
    if (r->has_changed)
        return;
    r->has_changed = true;
    r->next_changed = c->changed;
    c->changed = r;
}

tg_status club_record(club *c, room *r, event e, tg_ruling *ruling, tg_error *err)
{
    e.time = e.time ? e.time : c->now;
    tg_status status = room_apply(r, &e, ruling, err);
    if (!status) {
        store_event(c->store, r, &e);
        holding_grow(store_database(c->store), r->id,
                     EVENT_BYTES + (e.detail ? strlen(e.detail) : 0));
        charge_memory(c, r, room_size(r));
        club_touch(c, r);
    }
    return status;
}

void club_note(club *c, room *r, event_kind kind, tg_colour colour)
{
    tg_error err;
    require(club_record(c, r, (event){kind, colour}, NULL, &err), &err);
}

void club_set_alarm(club *c, room *r)
{
    tg_colour mover = tg_game_to_move(game_of(r));
    tg_clock clock = tg_table_clock(r->table, mover, room_time(r, c->now));
    /* The computer's time is settled when it has moved. */
    bool is_due =
        room_is_timing(r, mover) && !r->paused_at && !(clock.expired && room_awaits_computer(r));
    r->alarm = is_due ? c->now + (clock.main ? clock.main : clock.period) : 0;
}

/* A pause begins with the latest event, since that is what has made it needed. */
static void check_pause(club *c, room *r)
{
    tg_error err;
    if (*c->trouble || room_needs_pause(r) == (r->paused_at != 0))
        return;
    event e = {r->paused_at ? EVENT_UNPAUSE : EVENT_PAUSE,
               .time = r->paused_at ? 0 : r->latest.time};
    require(club_record(c, r, e, NULL, &err), &err);
}

void club_check_clock(club *c, room *r)
{
    check_pause(c, r);
    if (r->alarm && r->alarm <= c->now && !*c->trouble)
        club_touch(c, r); /* a period has ended, if not the game */
    club_set_alarm(c, r);
    if (r->alarm == c->now && !*c->trouble)
        club_note(c, r, EVENT_FLAG, tg_game_to_move(game_of(r)));
}

void club_answer(club *c, call *asker)
{
    *asker->open_link = asker->next_open;
    if (asker->next_open)
        asker->next_open->open_link = asker->open_link;
    asker->task.next = c->answered;
    c->answered = &asker->task;
}

void club_retry(club *c, call *asker)
{
    asker->is_deferred = true;
    queue_put(&c->inbox, &asker->task);
}

void club_park(club *c, call *asker)
{
    asker->is_deferred = true;
    asker->task.next = c->parked;
    c->parked = &asker->task;
}

void club_retry_parked(club *c)
{
    for (task *t; (t = c->parked);) {
        c->parked = t->next;
        club_retry(c, (call *)t);
    }
}

bool club_defer(call *asker, lane *l, job *j)
{
    j->task.client = asker->task.client;
    j->stop = asker->stop;
    asker->is_deferred = lane_offer(l, j);
    if (!asker->is_deferred)
        refuse_as_busy(asker);
    return asker->is_deferred;
}

static void run_errand(job *j, tg_engine *engine)
{
    ((errand *)j)->engine = engine;
    ((errand *)j)->answer((errand *)j);
}

static void errand_free(errand *e)
{
    if (e->release)
        e->release(e);
    free(e);
}

static void finish_errand(club *c, task *t)
{
    errand *e = (errand *)t;
    e->asker->is_deferred = false;
    tally_add(c->copied_bytes, t->client, -(int64_t)e->copied);
    if (!e->job.is_done)
        refuse_as_busy(e->asker);
    if (e->finish && e->asker->status < MHD_HTTP_BAD_REQUEST)
        e->finish(e, c);
    if (!e->asker->is_deferred)
        club_answer(c, e->asker);
    errand_free(e);
}

void send_errand(lane *l, errand *e)
{
    e->job.task.run = finish_errand;
    e->job.work = run_errand;
    e->options = &l->engine;
    if (club_defer(e->asker, l, &e->job))
        tally_add(e->asker->club->copied_bytes, e->job.task.client, (int64_t)e->copied);
    else
        errand_free(e);
}
